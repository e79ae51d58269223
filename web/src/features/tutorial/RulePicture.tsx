import type { Symbols } from "../../board/symbols";
import { boardOf } from "../../engine/catalogue";
import type { CardProps } from "../../modes/parts/practice/card";
import { BOARD, exampleCells } from "../../modes/parts/practice/example";
import { SmallBoard } from "../../modes/parts/practice/SmallBoard";

const SIX_BY_SIX = [..."123456456123231564564231312645645312"].map(Number);

/** The smallest board whose boxes have the shape of this game's: square, or wider than high. */
function exampleFor(size: number, symbols: Symbols) {
  if (Number.isInteger(Math.sqrt(size))) return { board: BOARD, cells: exampleCells(symbols), wide: 2 };
  return { board: boardOf(6), cells: SIX_BY_SIX, wide: 3 };
}

/** The last row, the last column and the first box, each in a loop. */
export function RulePicture({ symbols, size }: CardProps) {
  const { board, cells, wide } = exampleFor(size, symbols);
  const last = board.size - 1;
  const isInLoop = (cell: number) => {
    const [row, column] = [Math.floor(cell / board.size), cell % board.size];
    return row === last || column === last || (row < 2 && column < wide);
  };
  return (
    <div class="unit-picture" style={`--line:${100 / board.size}%`}>
      <SmallBoard
        board={board}
        symbols={symbols}
        cells={cells.map((value, cell) => (isInLoop(cell) ? value : 0))}
        classOf={(cell) => (isInLoop(cell) ? "" : "aside")}
      />
      <i class="loop-row" />
      <i class="loop-column" />
      <i class="loop-box" />
    </div>
  );
}
