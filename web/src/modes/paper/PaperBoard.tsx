import { useMemo } from "preact/hooks";
import { Board } from "../../board/Board";
import { unitsAt } from "../../board/places";
import { Evidence } from "../../board/reasoning/Evidence";
import type { Seating } from "../../board/seating";
import { symbolsOf } from "../../board/symbols";
import { CageLights } from "../../board/variants/CageLights";
import type { BoardData } from "../../engine/types";
import { settings } from "../../model/settings";
import { classes } from "../../ui/classes";
import { secondTapGuard } from "../../ui/input/doubleTap";
import { useDrawing } from "../parts/coach/coach";
import type { PaperController } from "./controller";
import { addsToSelection, gesturesOf } from "./gestures";
import { faultIn, markingsIn } from "./marks";
import { isCramped, mayZoom } from "./room";

function seatingFor(board: BoardData): Seating {
  if (isCramped(board)) return "packed";
  return settings.value.centreNotes ? "centre" : "own";
}

export function PaperBoard({ controller }: { controller: PaperController }) {
  const { session, selection } = controller;
  const { board } = session;
  const view = session.view.value;
  const selected = selection.cells.value;
  const single = selection.single.value;
  const highlighted = controller.highlighted.value;
  const filter = controller.filter.value;
  const talk = controller.coach.talk.value;
  const isLarge = () => mayZoom(board) && controller.zoom.isOn.value;
  // On a magnified board a finger scrolls, unless it is asked to select.
  const fingersDrag = () => (settings.value.expert && !isLarge()) || selection.gathers.value;
  const touch = mayZoom(board) ? "touch-action:none" : "touch-action:pinch-zoom";
  const drawing = useDrawing(talk, board);
  const gestures = useMemo(() => gesturesOf(controller, fingersDrag), [controller]);
  const repeats = useMemo(() => secondTapGuard(), []);
  const around = useMemo(
    () => new Set(single === null || drawing ? [] : unitsAt(board, single).flatMap(({ cells }) => cells)),
    [single, drawing],
  );

  const classOf = (cell: number) =>
    classes(
      selected.has(cell) && (cell === single ? "focused" : "picked"),
      view.cells[cell] === highlighted && !drawing && "alike",
      filter ? controller.isFound(view, cell) && "found" : around.has(cell) && "tinted",
      drawing?.classOf(cell),
    );
  const onTap = (cell: number, click: MouseEvent) => {
    // The second half of a double tap would take back what the first has entered.
    const isEcho = controller.inHand.peek() !== null && repeats(cell, click);
    if (session.status.peek() === "playing" && !isEcho) controller.tapCell(cell, addsToSelection(click));
  };

  return (
    <Board
      board={board}
      symbols={symbolsOf(view)}
      cells={view.cells}
      givens={view.clues}
      notes={view.notes}
      seating={seatingFor(board)}
      lit={drawing ? null : highlighted}
      onlyLit={filter === "one"}
      selection={selected}
      cursor={selection.cursor.value}
      classOf={classOf}
      markingsOf={markingsIn(view)}
      faultOf={(cell) => faultIn(view, board, cell)}
      flashOf={(cell) => controller.flashes.at(cell)}
      gestures={{ ...gestures, style: fingersDrag() ? touch : "" }}
      onTap={(cell, _, click) => onTap(cell, click)}
      onCursor={(cell) => {
        selection.cursor.value = cell;
      }}
    >
      {board.cages.length > 0 && (
        <CageLights board={board} chosen={drawing ? -1 : controller.cage.value} broken={view.broken_cages} />
      )}
      {drawing && <Evidence board={board} symbols={symbolsOf(view)} drawing={drawing} cells={view.cells} />}
    </Board>
  );
}
