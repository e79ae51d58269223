import { useComputed } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { symbolName, symbolsOf } from "../../board/symbols";
import type { PaperAction, PaperView } from "../../engine/types";
import { t } from "../../i18n/messages";
import { sentence } from "../../i18n/phrases";
import type { Session } from "../../model/session";
import { settings } from "../../model/settings";
import { Button } from "../../ui/Button";
import { rescueFocus } from "../../ui/focus";
import type { Play } from "../mode";
import { CoachPanel } from "../parts/coach/CoachPanel";
import { useOutsideTaps } from "../parts/useOutsideTaps";
import { Combinations } from "./Combinations";
import { breakage } from "./cages";
import { ERASER, PaperController } from "./controller";
import { usePaperKeys } from "./keys";
import { PaperBoard } from "./PaperBoard";
import { PaperPad } from "./PaperPad";
import { PaperTools } from "./PaperTools";
import { mayZoom } from "./room";
import "./paper.css";

/** After this many moves, a player needs no word on how to make one. */
const GUIDED_MOVES = 6;
/** Up to this many, the line above the tools then says what their help costs. */
const WARNED_MOVES = 10;

/** What the next tap would do. */
function promptOf(controller: PaperController): string {
  const { session, selection } = controller;
  const view = session.view.value;
  const symbols = symbolsOf(view);
  const pen = controller.pen.value;
  const inHand = controller.inHand.value;
  const selected = selection.cells.value.size;
  if (view.status !== "playing") return "";
  const cages = view.broken_cages;
  const broken = cages.find((cage) => cage === controller.cage.value) ?? cages[0];
  if (broken !== undefined) return breakage(view, session.board, broken);
  if (view.full_but_wrong) return t("prompt-full-wrong");
  if (inHand === ERASER) return t("prompt-erase");
  if (controller.filter.value === "one" && !controller.highlighted.value) return t("prompt-filter");
  if (selected > 1) return t("prompt-several", { cells: selected });
  if (pen !== "place" && pen !== "note") return sentence(`paper-mode-${pen}`);
  const isAtStake = !view.coached && !view.imported;
  if (isAtStake && view.moves >= GUIDED_MOVES && view.moves < WARNED_MOVES) return t("prompt-help-costs");
  if (inHand) return t("prompt-pick-cell", { mode: pen, symbol: symbolName(symbols, inHand) });
  const isEntry = [...selection.cells.value].some((cell) => !controller.isSettled(cell, view));
  if (!isEntry) return t("prompt-pick-either", { mode: pen, symbols });
  if (pen === "note" || controller.forChildren) return t("prompt-pick-value", { mode: pen, symbols });
  return view.moves < GUIDED_MOVES ? t("prompt-long-press") : "";
}

/** Where the next tap belongs, as a class, for a child who cannot read the prompt. */
function beckoning(controller: PaperController): string {
  if (!controller.forChildren) return "";
  if (controller.inHand.value) return "beckons-cell";
  const cell = controller.selection.single.value;
  return cell === null || controller.isSettled(cell, controller.session.view.value) ? "" : "beckons-pad";
}

/** Shares the message line, so it gives way to whatever else is said there. */
function WayBack({ controller }: { controller: PaperController }) {
  const { session, coach, remarks } = controller;
  const isOffered = useComputed(
    () =>
      session.view.value.wrong.length > 0 &&
      session.status.value === "playing" &&
      !coach.talk.value &&
      !remarks.current.value,
  ).value;
  useLayoutEffect(() => (isOffered ? () => queueMicrotask(() => rescueFocus()) : undefined), [isOffered]);
  if (!isOffered) return null;
  return (
    <Button
      class="way-out"
      icon="undo"
      label={t("paper-rewind")}
      data-action="rewind"
      onClick={() => controller.ask({ type: "rewind" })}
    />
  );
}

/** With `opening`, a new game is set up by that and not by the player's last options. */
export function usePlay(
  session: Session<PaperView>,
  opening?: readonly PaperAction[],
  forChildren = false,
): Play {
  const controller = useMemo(() => new PaperController(session, opening, forChildren), [session]);
  const { coach, remarks } = controller;
  const talk = session.status.value === "playing" && coach.talk.value;
  useLayoutEffect(() => () => coach.close(), [controller]);
  useLayoutEffect(() => controller.preferences.follow(), [controller]);
  useOutsideTaps(controller);
  usePaperKeys(controller);

  // Each follows its own signals, and the same nodes keep the frame from drawing them again.
  const parts = useMemo(
    () => ({
      board: <PaperBoard controller={controller} />,
      palette: (
        <>
          <PaperPad controller={controller} />
          {session.board.cages.length > 0 && <Combinations controller={controller} />}
          {!forChildren && <WayBack controller={controller} />}
        </>
      ),
      tools: <PaperTools controller={controller} />,
    }),
    [controller],
  );
  return {
    ...parts,
    zoom: mayZoom(session.board) ? controller.zoom : null,
    remarks,
    prompt: useComputed(() => promptOf(controller)).value,
    look: useComputed(() => beckoning(controller)).value,
    hidesClock: !settings.value.clock,
    panel: talk && <CoachPanel coach={coach} talk={talk} session={session} />,
  };
}
