import { useLayoutEffect, useMemo } from "preact/hooks";
import { Board } from "../../board/Board";
import type { Fault } from "../../board/Cell";
import { placeOf } from "../../board/places";
import { markedGivens, symbolName, symbolsOf } from "../../board/symbols";
import { CoachPanel } from "../../coach/CoachPanel";
import { drawingFor, STAGES } from "../../coach/coach";
import type { FreeView } from "../../engine/types";
import type { Session } from "../../game/session";
import { t } from "../../i18n/messages";
import { useGameKeys } from "../../input/useGameKeys";
import { Evidence } from "../../reasoning/Evidence";
import { freeStatus } from "../../speech/status";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { GameFrame } from "../play/GameFrame";
import { FreeTable } from "./freeTable";
import { Palette } from "./Palette";
import { StuckDialog } from "./StuckDialog";
import "./free.css";

const CONTROLS = ".stage > *, .palette, .coach-panel, .dialog-layer, button, a, input";

function FreeBoard({ table }: { table: FreeTable }) {
  const view = table.session.view.value;
  const focused = table.focused.value;
  const centre = focused === null ? null : placeOf(view, focused);
  const { highlighted } = table;
  const talk = table.coach.talk.value;
  const drawing = useMemo(() => drawingFor(talk, view), [talk]);

  const classOf = (cell: number) => {
    const { row, column, box } = placeOf(view, cell);
    return classes(
      cell === focused && "focused",
      view.cells[cell] === highlighted && "alike",
      (row === centre?.row || column === centre?.column || box === centre?.box) && "tinted",
      table.flashes.at(cell)?.kind === "placed" && "fresh",
      drawing?.classOf(cell),
    );
  };
  const faultOf = (cell: number): Fault | undefined => {
    if (view.wrong.includes(cell)) return "wrong";
    return view.conflicts.includes(cell) ? "conflict" : undefined;
  };

  return (
    <Board
      shape={view}
      symbols={symbolsOf(view)}
      cells={view.cells}
      givens={markedGivens(view)}
      notes={view.notes}
      cursor={table.cursor.value}
      classOf={classOf}
      faultOf={faultOf}
      flashOf={(cell) => table.flashes.at(cell)}
      onTap={(cell, _, click) => table.accepts(`cell ${cell}`, click) && table.tapCell(cell)}
      onCursor={(cell) => {
        table.cursor.value = cell;
      }}
    >
      {drawing && <Evidence shape={view} symbols={symbolsOf(view)} drawing={drawing} cells={view.cells} />}
    </Board>
  );
}

function FreeTools({ table }: { table: FreeTable }) {
  const view = table.session.view.value;
  const idle = table.session.status.value !== "playing";
  const taps = 1 + (STAGES as readonly string[]).indexOf(table.coach.talk.value?.stage ?? "");
  return (
    <>
      <Button
        look="tool"
        icon="undo"
        label={t("undo")}
        badge={view.undos_left ?? "∞"}
        class={classes(!view.can_undo && "spent")}
        data-action="undo"
        aria-disabled={idle}
        onClick={(click) => (view.undos_left === null || table.accepts("undo", click)) && table.undo()}
      />
      <Button
        look="tool"
        icon="notes"
        label={t("notes")}
        data-action="notes"
        aria-pressed={table.noting.value}
        aria-disabled={idle}
        onClick={(click) => table.accepts("notes", click) && table.toggleNoting()}
      />
      <Button
        look="tool"
        icon="hint"
        label={t("hint")}
        badge={view.hints_left}
        class={classes(view.hints_left === 0 && "spent")}
        data-action="hint"
        aria-disabled={idle}
        onClick={(click) => table.accepts("hint", click) && table.hint()}
      />
      <Button
        look="tool"
        icon="coach"
        label={t("coach")}
        badge={taps > 0 ? `${taps}/${STAGES.length}` : undefined}
        data-action="coach"
        aria-disabled={idle}
        onClick={() => !idle && table.coach.tap()}
      />
    </>
  );
}

/** What the next tap would do. */
function promptOf(table: FreeTable): string {
  const view = table.session.view.value;
  const selected = table.selected.value;
  const focused = table.focused.value;
  const symbols = symbolsOf(view);
  const mode = table.noting.value ? "note" : "place";
  if (view.status !== "playing") return "";
  if (view.stuck) return t("prompt-stuck");
  if (focused !== null && !view.cells[focused]) return t("prompt-pick-value", { mode, symbols });
  if (selected !== null) return t("prompt-pick-cell", { mode, symbol: symbolName(symbols, selected) });
  return view.wrong.length > 0 ? t("prompt-undo") : t("prompt-pick-either", { mode, symbols });
}

function useOutsideTaps(table: FreeTable): void {
  useLayoutEffect(() => {
    // Not the document, to which iOS sends no click from plain background.
    const app = document.getElementById("app") as HTMLElement;
    const onClick = ({ target }: MouseEvent) => {
      if (!(target as Element).closest(CONTROLS)) table.clear();
    };
    app.addEventListener("click", onClick, true);
    return () => app.removeEventListener("click", onClick, true);
  }, [table]);
}

export function FreeGame({ session }: { session: Session<FreeView> }) {
  const table = useMemo(() => new FreeTable(session), [session]);
  const playOn = () => {
    table.offersWayOut.value = false;
  };
  const talk = session.status.value === "playing" && table.coach.talk.value;
  useLayoutEffect(() => () => table.coach.close(), [table]);
  useOutsideTaps(table);
  useGameKeys(session, table.cursor, {
    move: () => table.followCursor(),
    tap: () => table.tapCell(table.cursor.peek(), true),
    value: (typed) => table.type(typed),
    undo: () => table.undo(),
    hint: () => table.hint(),
    coach: () => table.coach.tap(),
    notes: () => table.toggleNoting(true),
    escape: () => table.coach.close() || table.clear(true),
    inHand: () => table.selected.peek(),
    status: () => freeStatus(session.view.peek(), table.selected.peek(), table.noting.peek()),
  });

  return (
    <GameFrame
      session={session}
      remarks={table.remarks}
      prompt={promptOf(table)}
      board={<FreeBoard table={table} />}
      below={<Palette table={table} />}
      panel={talk && <CoachPanel coach={table.coach} talk={talk} view={session.view.value} />}
      tools={<FreeTools table={table} />}
      verdict={table.offersWayOut.value && <StuckDialog view={session.view.value} onClose={playOn} />}
    />
  );
}
