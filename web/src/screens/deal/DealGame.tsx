import { useMemo } from "preact/hooks";
import { Board } from "../../board/Board";
import type { Flash } from "../../board/Cell";
import { placeOf } from "../../board/places";
import { markedGivens, symbolsOf } from "../../board/symbols";
import type { DealView } from "../../engine/types";
import type { Session } from "../../game/session";
import { t } from "../../i18n/messages";
import { useGameKeys } from "../../input/useGameKeys";
import { dealStatus } from "../../speech/status";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { GameFrame } from "../play/GameFrame";
import { DealHud } from "./DealHud";
import { DealTable, needsAim, piecePrompt, valueInHand } from "./dealTable";

function DealBoard({ table }: { table: DealTable }) {
  const view = table.session.view.value;
  const aim = table.aim.value;
  const ripple = table.ripple.value;
  const inHand = valueInHand(view) ?? 0;
  const aimed = aim === null ? null : placeOf(view, aim);
  const rippled = ripple && placeOf(view, ripple.cell);

  const flashOf = (cell: number): Flash | undefined =>
    cell === aim ? { kind: "aim", value: inHand, key: 0 } : table.flashes.at(cell);
  const classOf = (cell: number) => {
    if (table.flashes.at(cell)?.kind === "placed")
      return view.cells[cell] === inHand ? "fresh alike" : "fresh";
    if (inHand > 0 && view.cells[cell] === inHand) return "alike";
    const place = aimed && placeOf(view, cell);
    return place && (place.row === aimed.row || place.column === aimed.column) ? "tinted" : "";
  };

  return (
    <Board
      shape={view}
      symbols={symbolsOf(view)}
      cells={view.cells}
      givens={markedGivens(view)}
      cursor={table.cursor.value}
      classOf={classOf}
      flashOf={flashOf}
      onTap={(cell, pointer) => table.tap(cell, pointer)}
      onCursor={(cell) => {
        table.cursor.value = cell;
      }}
    >
      {rippled && (
        <div key={ripple.at} class="ripple" style={`--row:${rippled.row};--column:${rippled.column}`} />
      )}
    </Board>
  );
}

export function DealGame({ session }: { session: Session<DealView> }) {
  const table = useMemo(() => new DealTable(session), [session]);
  const view = session.view.value;
  const aim = table.aim.value;
  const idle = session.status.value !== "playing";
  const hint = () => session.act({ type: "hint" });
  const dropAim = () => {
    table.aim.value = null;
  };
  useGameKeys(session, table.cursor, {
    tap: () => table.tap(table.cursor.peek(), ""),
    hint,
    move: dropAim,
    escape: dropAim,
    inHand: () => valueInHand(session.view.peek()),
    status: () => dealStatus(session.view.peek()),
  });

  const tools = (
    <>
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
          onClick={() => aim !== null && table.drop(aim)}
        />
      )}
    </>
  );

  return (
    <GameFrame
      session={session}
      remarks={table.remarks}
      prompt={aim === null ? piecePrompt(view) : t("prompt-aimed")}
      above={<DealHud table={table} />}
      board={<DealBoard table={table} />}
      tools={tools}
    />
  );
}
