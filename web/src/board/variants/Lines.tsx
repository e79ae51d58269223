import type { BoardData, UnitData } from "../../engine/types";
import { outline } from "../reasoning/outline";
import { CELL, Plane } from "../reasoning/plane";
import { wallsOf } from "../walls";
import { dashed, shapeOf } from "./cages";
import { isShaded } from "./shading";

/** How far a diagonal's stitch reaches into a cell: short of the notes, and shorter still of a sum. */
const STITCH = { plain: 11, caged: 3.5 };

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

/** Joins a diagonal's cells at their corners. A whole line would cross out their digits. */
function stitches(plane: Plane, { size, cages }: BoardData, { cells }: UnitData): string {
  const reach = cages.length > 0 ? STITCH.caged : STITCH.plain;
  const strokes = cells.slice(1).map((cell, before) => {
    const slant = cell - cells[before] - size;
    const [x, y] = between(plane, cells[before], cell);
    return Math.abs(slant) === 1
      ? `M${x - slant * reach} ${y - reach}l${2 * slant * reach} ${2 * reach}`
      : "";
  });
  return strokes.join("");
}

/** All that is drawn over a variant's cells for good: walls, the edges of windows and diagonals, cages and sums. */
export function Lines({ board }: { board: BoardData }) {
  const plane = new Plane(board);
  const cages = board.cages.filter(({ cells }) => cells.length > 0).map((it) => shapeOf(plane, board, it));
  const drawUnit = (unit: UnitData, index: number) => {
    if (unit.kind === "diagonal")
      return <path key={index} class="stitches" d={stitches(plane, board, unit)} />;
    return <path key={index} class="pane" d={outline(plane, board, unit.cells, 0)} />;
  };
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
