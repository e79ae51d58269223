/** The cards on which the player tries a move. */
import { useSignal } from "@preact/signals";
import { Glyph, type Symbols, symbolName } from "../../board/symbols";
import { t } from "../../i18n/messages";
import { announce } from "../../ui/announcer";
import { Icon } from "../../ui/art/Icon";
import { Button } from "../../ui/Button";
import type { Tone } from "../../ui/remarks";
import { exampleCells, HOLES, valuesOf } from "./example";
import { SmallBoard } from "./SmallBoard";

export interface CardProps {
  symbols: Symbols;
  say(text: string, tone: Tone): void;
  onDone(): void;
}

function usePractice({ symbols, say, onDone }: CardProps) {
  const holes = useSignal<readonly number[]>(HOLES);
  const tried = useSignal({ cell: -1, value: 0, key: 0 });
  const solved = exampleCells(symbols);

  /** Returns whether the value was right. */
  const place = (cell: number, value: number): boolean => {
    const right = solved[cell] === value;
    tried.value = { cell, value, key: tried.value.key + 1 };
    if (right) holes.value = holes.value.filter((hole) => hole !== cell);
    if (!right) say(t("tutor-wrong", { symbol: symbolName(symbols, value) }), "bad");
    else if (holes.value.length > 0) say(t("tutor-right"), "good");
    else onDone();
    return right;
  };
  const markOf = (cell: number) => {
    const { cell: at, value, key } = tried.value;
    if (cell !== at) return null;
    const right = solved[cell] === value;
    return (
      <span key={key} class={right ? "flash placed" : "flash miss"}>
        {!right && <Glyph symbols={symbols} value={value} />}
      </span>
    );
  };
  const wanted = holes.value.map((hole) => solved[hole] as number);
  return { cells: exampleCells(symbols, holes.value), wanted, place, markOf };
}

export function DealPractice(props: CardProps) {
  const { symbols } = props;
  const { cells, wanted, place, markOf } = usePractice(props);
  const [piece, following] = wanted;
  const pieceLabel = (value: number) => t("piece-label", { symbol: symbolName(symbols, value) });
  const tap = (cell: number) => {
    if (piece && !cells[cell] && place(cell, piece) && following) announce(pieceLabel(following));
  };
  return (
    <>
      <div class="card-side">
        {piece ? (
          <span key={piece} class="practice-piece" role="img" aria-label={pieceLabel(piece)}>
            <Glyph symbols={symbols} value={piece} />
          </span>
        ) : (
          <span class="practice-piece">
            <Icon name="trophy" />
          </span>
        )}
      </div>
      <SmallBoard symbols={symbols} cells={cells} markOf={markOf} onTap={tap} />
    </>
  );
}

export function FreePractice(props: CardProps) {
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

export function UndoPractice({ symbols, onDone }: CardProps) {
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
