import type { CardProps } from "../../modes/parts/practice/card";
import { exampleCells } from "../../modes/parts/practice/example";
import { SmallBoard } from "../../modes/parts/practice/SmallBoard";

/** The cells in none of the three units that tutorial.css draws a loop around. */
const OUTSIDE_LOOPS = [2, 6, 8, 9, 10];

export function RulePicture({ symbols }: CardProps) {
  return (
    <div class="unit-picture">
      <SmallBoard
        symbols={symbols}
        cells={exampleCells(symbols, OUTSIDE_LOOPS)}
        classOf={(cell) => (OUTSIDE_LOOPS.includes(cell) ? "aside" : "")}
      />
      <i class="loop-row" />
      <i class="loop-column" />
      <i class="loop-box" />
    </div>
  );
}
