import { useSignal } from "@preact/signals";
import { Glyph, symbolName } from "../../board/symbols";
import { t } from "../../i18n/messages";
import { Icon } from "../../ui/art/Icon";
import { Button } from "../../ui/Button";
import type { Card, CardProps } from "../parts/practice/card";
import { exampleCells, HOLES, valuesOf } from "../parts/practice/example";
import { SmallBoard } from "../parts/practice/SmallBoard";
import { usePractice } from "../parts/practice/usePractice";

const [FIRST, SECOND] = HOLES;

function FreePractice(props: CardProps) {
  const { symbols } = props;
  const { cells, place, markOf } = usePractice(props);
  const selected = useSignal<number | null>(null);
  const focused = useSignal<number | null>(null);

  const choose = (cell: number | null, value: number | null) => {
    const complete = cell !== null && value !== null;
    const right = complete && place(cell, value);
    focused.value = complete ? null : cell;
    selected.value = right ? null : value;
    if (cell !== null && value === null)
      props.say(t("prompt-pick-value", { mode: "place", symbols }), "plain");
  };
  return (
    <>
      <fieldset class="card-side" aria-label={t("palette-label")}>
        {valuesOf(symbols).map((value) => (
          <button
            key={value}
            type="button"
            class="practice-swatch pressable"
            aria-label={symbolName(symbols, value)}
            aria-pressed={selected.value === value}
            onClick={() => choose(focused.value, selected.value === value ? null : value)}
          >
            <Glyph symbols={symbols} value={value} />
          </button>
        ))}
      </fieldset>
      <SmallBoard
        symbols={symbols}
        cells={cells}
        classOf={(cell) => (cell === focused.value ? "focused" : "")}
        markOf={markOf}
        onTap={(cell) => cells[cell] || choose(cell, selected.value)}
      />
    </>
  );
}

function UndoPractice({ symbols, onDone }: CardProps) {
  const undone = useSignal(false);
  const [wrong] = HOLES;
  const cells = exampleCells(symbols, HOLES);
  if (!undone.value) cells[wrong] = cells[wrong + 1] as number;
  const isWrong = (cell: number) => cell === wrong && !undone.value;
  const undo = () => {
    undone.value = true;
    onDone();
  };
  return (
    <>
      <SmallBoard
        symbols={symbols}
        cells={cells}
        classOf={(cell) => (isWrong(cell) ? "wrong" : "")}
        markOf={(cell) => isWrong(cell) && <Icon name="close" class="fault" />}
      />
      <div class="card-side">
        <Button look="tool" icon="undo" label={t("undo")} disabled={undone.value} onClick={undo} />
      </div>
    </>
  );
}

function HelpPicture({ symbols }: CardProps) {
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

export const CARDS: readonly Card[] = [
  { text: "tutor-free-try", Picture: FreePractice, practice: true },
  { text: "tutor-free-undo", Picture: UndoPractice, practice: true },
  { text: "tutor-free-help", Picture: HelpPicture },
];
