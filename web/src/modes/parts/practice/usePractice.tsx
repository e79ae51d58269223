import { useSignal } from "@preact/signals";
import { Glyph, symbolName } from "../../../board/symbols";
import { t } from "../../../i18n/messages";
import type { CardProps } from "./card";
import { exampleCells, HOLES } from "./example";

/** The example's holes, for a card on which the player fills them. */
export function usePractice({ symbols, say, onDone }: CardProps) {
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
