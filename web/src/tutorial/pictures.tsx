/** The cards that are only looked at. Their text says all that they show. */
import { Icon } from "../art/Icon";
import { placeOf } from "../board/places";
import { Glyph } from "../board/symbols";
import { t } from "../i18n/messages";
import { exampleCells, HOLES, SHAPE, valuesOf } from "./example";
import type { CardProps } from "./practice";
import { SmallBoard } from "./SmallBoard";

const [FIRST, SECOND] = HOLES;
const SHOWN_UNITS = [
  ["row", 1],
  ["column", 2],
  ["box", 0],
] as const;

export function RulePicture({ symbols }: CardProps) {
  return (
    <div class="unit-pictures">
      {SHOWN_UNITS.map(([unit, index]) => {
        const inUnit = (cell: number) => placeOf(SHAPE, cell)[unit] === index;
        return (
          <SmallBoard
            key={unit}
            symbols={symbols}
            cells={exampleCells(symbols).map((value, cell) => (inUnit(cell) ? value : 0))}
            classOf={(cell) => (inUnit(cell) ? "" : "aside")}
          />
        );
      })}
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
