import type { BoardData, UnitData } from "../../engine/types";
import { outline } from "../reasoning/outline";
import { CELL, Plane } from "../reasoning/plane";
import { wallsOf } from "../walls";
import { dashed, shapeOf } from "./cages";
import { isShaded } from "./shading";

/** Whether a board has more to it than cells and the gaps between boxes. */
export const hasLines = (board: BoardData) =>
  board.cages.length > 0 || board.units.some(isShaded) || wallsOf(board).areIrregular;

function between(plane: Plane, one: number, other: number): number[] {
  const [from, to] = [plane.centre(one), plane.centre(other)];
  return from.map((length, axis) => (length + to[axis]) / 2);
}

function wallPath(plane: Plane, board: BoardData): string {
  const pieces = wallsOf(board).pieces.map(([before, after]) => {
    const [x, y] = between(plane, before, after);
    return after === before + 1 ? `M${x} ${y - CELL / 2}v${CELL}` : `M${x - CELL / 2} ${y}h${CELL}`;
  });
  return pieces.join("");
}

/** All that is drawn over a variant's cells for good: walls, the edges of windows and diagonals, cages and sums. */
export function Lines({ board }: { board: BoardData }) {
  const plane = new Plane(board);
  const cages = board.cages.filter(({ cells }) => cells.length > 0).map((it) => shapeOf(plane, board, it));
  const drawUnit = ({ kind, cells }: UnitData, index: number) => (
    <path key={index} class={`edge-of-${kind}`} d={outline(plane, board, cells, 0)} />
  );
  return (
    <svg class="lines" viewBox={`0 0 ${plane.side} ${plane.side}`} aria-hidden="true">
      {board.units.filter(isShaded).map(drawUnit)}
      <path class="walls" d={wallPath(plane, board)} />
      {cages.map((shape, cage) => (
        <g key={cage} class="cage">
          <path d={dashed(shape)} />
          <text x={shape.sum.x} y={shape.sum.y}>
            {shape.sum.text}
          </text>
        </g>
      ))}
    </svg>
  );
}
