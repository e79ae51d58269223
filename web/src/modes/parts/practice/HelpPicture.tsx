import { Notes } from "../../../board/Notes";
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
    const [one, , , other] = valuesOf(symbols);
    return <Notes symbols={symbols} size={4} notes={[one, other]} seating="packed" />;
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
