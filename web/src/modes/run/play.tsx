import { useLayoutEffect, useMemo } from "preact/hooks";
import type { RunView } from "../../engine/types";
import type { Session } from "../../model/session";
import { typedValue } from "../../ui/input/keys";
import { piecePrompt, valueInHand } from "../deal/controller";
import { DealBoard, specialCat } from "../deal/play";
import type { Play } from "../mode";
import { useGameKeys } from "../parts/useGameKeys";
import { RunController, type Sheet } from "./controller";
import { GiftTools } from "./Gifts";
import { RUN_KEYS } from "./keys";
import { RunHud } from "./RunHud";
import { runStatus } from "./words";

export function useRunPlay(session: Session<RunView>): Play & { controller: RunController } {
  const controller = useMemo(() => new RunController(session), [session]);
  useLayoutEffect(() => () => controller.close(), [controller]);
  const view = session.view.value;
  const open = (sheet: Sheet) => () => controller.open(sheet);
  useGameKeys(session, controller.cursor, RUN_KEYS, {
    tap: () => controller.tap(controller.cursor.peek(), ""),
    move: () => {},
    escape: () => {},
    entry: (event: KeyboardEvent) => {
      const typed = typedValue(event, session.view.peek().offers.length);
      return typed && (() => void controller.choose(typed.value - 1));
    },
    keep: () => controller.use("keep"),
    "call-joker": () => controller.use("joker"),
    "call-spy": () => controller.use("spy"),
    gifts: open("gifts"),
    tally: open("tally"),
    inHand: () => valueInHand(session.view.peek()),
    status: () => runStatus(session.view.peek()),
  });

  return {
    remarks: controller.remarks,
    prompt: piecePrompt(view),
    hud: <RunHud controller={controller} />,
    board: <DealBoard key={view.stage} controller={controller} />,
    tools: <GiftTools controller={controller} />,
    novelty: specialCat(view),
    controller,
  };
}
