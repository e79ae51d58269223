/** The cards that are only looked at. Their text says all that they show. */

import { Glyph } from "../../board/symbols";
import { t } from "../../i18n/messages";
import { Icon } from "../../ui/art/Icon";
import { exampleCells, HOLES, valuesOf } from "./example";
import type { CardProps } from "./practice";
import { SmallBoard } from "./SmallBoard";

const [FIRST, SECOND] = HOLES;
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

export function LivesPicture({ symbols }: CardProps) {
  const misplaced = exampleCells(symbols)[SECOND] as number;
  const miss = (
    <span class="flash miss">
      <Glyph symbols={symbols} value={misplaced} />
    </span>
  );
  return (
    <>
      <SmallBoard
        symbols={symbols}
        cells={exampleCells(symbols, HOLES)}
        markOf={(cell) => cell === FIRST && miss}
      />
      <div class="card-side hearts">
        <Icon name="heart" class="full" />
        <Icon name="heart" class="full" />
        <Icon name="heart-broken" class="lost" />
      </div>
    </>
  );
}

export function HelpPicture({ symbols }: CardProps) {
  const markOf = (cell: number) => {
    if (cell === SECOND) return <Icon name="hint" class="hinted" />;
    if (cell !== FIRST) return null;
    return (
      <span class="notes">
        {valuesOf(symbols).map((value, index) => (
          <span key={value}>{index % 3 === 0 && <Glyph symbols={symbols} value={value} />}</span>
        ))}
      </span>
    );
  };
  return (
    <>
      <SmallBoard symbols={symbols} cells={exampleCells(symbols, [0, 4, FIRST, 6, 13])} markOf={markOf} />
      <div class="card-side" aria-hidden="true">
        {(["notes", "hint"] as const).map((tool) => (
          <span key={tool} class="tool-picture">
            <Icon name={tool} />
            {t(tool)}
          </span>
        ))}
      </div>
    </>
  );
}
