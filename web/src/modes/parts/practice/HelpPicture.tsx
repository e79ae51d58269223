import { Glyph } from "../../../board/symbols";
import { t } from "../../../i18n/messages";
import { Icon } from "../../../ui/art/Icon";
import type { CardProps } from "./card";
import { exampleCells, HOLES, valuesOf } from "./example";
import { SmallBoard } from "./SmallBoard";

const [FIRST, SECOND] = HOLES;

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
