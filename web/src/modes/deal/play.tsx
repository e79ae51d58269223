import { useMemo } from "preact/hooks";
import { Board } from "../../board/Board";
import type { Flash } from "../../board/Cell";
import { placeOf } from "../../board/places";
import { markedGivens, symbolsOf } from "../../board/symbols";
import { gameOf } from "../../engine/catalogue";
import type { DealView } from "../../engine/types";
import { t } from "../../i18n/messages";
import type { Session } from "../../model/session";
import { Cat } from "../../ui/art/Cat";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import type { Novelty, Play } from "../mode";
import { useGameKeys } from "../parts/useGameKeys";
import { CatsButton } from "./CatGuide";
import { DealController, needsAim, piecePrompt, valueInHand } from "./controller";
import { DealHud } from "./DealHud";
import { dealStatus } from "./status";

export const KEYS = { hint: ["H"] };

export function DealBoard({ controller }: { controller: DealController }) {
  const view = controller.session.view.value;
  const aim = controller.aim.value;
  const ripple = controller.ripple.value;
  const inHand = valueInHand(view) ?? 0;
  const aimed = aim === null ? null : placeOf(view, aim);
  const rippled = ripple && placeOf(view, ripple.cell);

  const flashOf = (cell: number): Flash | undefined =>
    cell === aim ? { kind: "aim", value: inHand, key: 0 } : controller.flashes.at(cell);
  const classOf = (cell: number) => {
    if (controller.flashes.at(cell)?.kind === "placed")
      return view.cells[cell] === inHand ? "fresh alike" : "fresh";
    if (inHand > 0 && view.cells[cell] === inHand) return "alike";
    const place = aimed && placeOf(view, cell);
    return place && (place.row === aimed.row || place.column === aimed.column) ? "tinted" : "";
  };

  return (
    <Board
      board={controller.session.board}
      symbols={symbolsOf(view)}
      cells={view.cells}
      givens={markedGivens(view)}
      cursor={controller.cursor.value}
      classOf={classOf}
      flashOf={flashOf}
      onTap={(cell, pointer) => controller.tap(cell, pointer)}
      onCursor={(cell) => {
        controller.cursor.value = cell;
      }}
    >
      {rippled && (
        <div key={ripple.at} class="ripple" style={`--row:${rippled.row};--column:${rippled.column}`} />
      )}
    </Board>
  );
}

function hasCats(view: DealView): boolean {
  const info = gameOf(view)?.levels.find(({ level }) => level === view.level);
  return info !== undefined && "cat_within" in info && info.cat_within !== null;
}

export function specialCat({ piece, piece_number }: DealView): Novelty | null {
  if (!piece || !("cat" in piece)) return null;
  const { cat } = piece;
  return { topic: cat, turn: piece_number, picture: <Cat id={cat} mood="happy" />, text: t(`meet-${cat}`) };
}

export function usePlay(session: Session<DealView>): Play {
  const controller = useMemo(() => new DealController(session), [session]);
  const view = session.view.value;
  const aim = controller.aim.value;
  const idle = session.status.value !== "playing";
  const hint = () => session.act({ type: "hint" });
  const dropAim = () => {
    controller.aim.value = null;
  };
  useGameKeys(session, controller.cursor, KEYS, {
    tap: () => controller.tap(controller.cursor.peek(), ""),
    hint,
    move: dropAim,
    escape: dropAim,
    inHand: () => valueInHand(session.view.peek()),
    status: () => dealStatus(session.view.peek()),
  });

  const tools = (
    <>
      {hasCats(view) && <CatsButton class={classes(needsAim(view) && "beside-drop")} />}
      {view.can_hint && (
        <Button
          look="tool"
          icon="hint"
          label={t("hint")}
          badge="∞"
          data-action="hint"
          aria-disabled={idle}
          onClick={hint}
        />
      )}
      {needsAim(view) && (
        <Button
          look="primary"
          class={classes("drop", aim === null && "unaimed")}
          icon="paw"
          label={t("drop")}
          data-action="drop"
          disabled={aim === null}
          onClick={() => aim !== null && controller.drop(aim)}
        />
      )}
    </>
  );

  return {
    remarks: controller.remarks,
    prompt: aim === null ? piecePrompt(view) : t("prompt-aimed"),
    hud: <DealHud controller={controller} />,
    board: <DealBoard controller={controller} />,
    tools,
    novelty: specialCat(view),
  };
}
