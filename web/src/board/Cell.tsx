// biome-ignore-all lint/a11y/useSemanticElements: a table cannot lay out the gaps between boxes

import { t } from "../i18n/messages";
import { listOf } from "../i18n/phrases";
import { Icon } from "../ui/art/Icon";
import { Glyph, type Symbols, symbolName } from "./symbols";

/** Something shown on a cell for a moment. Its value is never the cell's `data-value`. */
export interface Flash {
  kind: "placed" | "miss" | "spy" | "hint" | "aim";
  value: number;
  /** A new key restarts the animation. */
  key: number;
}

/** A wrong placement, or a cell that holds the same value in one of its units. */
export type Fault = "wrong" | "conflict";

interface Props {
  cell: number;
  row: number;
  column: number;
  value: number;
  symbols: Symbols;
  class: string;
  given: boolean;
  tabStop: boolean;
  flash: Flash | undefined;
  fault: Fault | undefined;
  notes: readonly number[];
}

type Content = Pick<Props, "row" | "column" | "value" | "symbols" | "given" | "fault" | "notes">;

export function labelOf({ row, column, value, symbols, given, fault, notes }: Content): string {
  const place = { row: row + 1, column: column + 1 };
  if (value) {
    const cell = t(given ? "cell-given" : "cell-filled", { ...place, symbol: symbolName(symbols, value) });
    return fault ? t(`cell-${fault}`, { cell }) : cell;
  }
  if (notes.length === 0) return t("cell-empty", place);
  return t("cell-noted", { ...place, notes: listOf(notes.map((note) => symbolName(symbols, note))) });
}

/** Each value has its own spot, so a mark can be read by its place as well. */
export function Notes({ symbols, notes }: Pick<Props, "symbols" | "notes">) {
  return (
    <span class="notes" aria-hidden="true">
      {Array.from({ length: Math.max(...notes) }, (_, index) => (
        <span key={index}>
          {notes.includes(index + 1) && <Glyph symbols={symbols} value={index + 1} preview />}
        </span>
      ))}
    </span>
  );
}

export function Cell(props: Props) {
  const { cell, value, symbols, tabStop, flash, fault, notes } = props;
  const flat = symbols !== "colours" && !flash && !fault && notes.length === 0;
  return (
    <div
      role="gridcell"
      class={flat ? `${props.class} flat` : props.class}
      data-cell={cell}
      data-value={value}
      aria-label={labelOf(props)}
      tabIndex={tabStop ? 0 : -1}
    >
      {value > 0 && <Glyph symbols={symbols} value={value} />}
      {value === 0 && notes.length > 0 && <Notes symbols={symbols} notes={notes} />}
      {fault && <Icon name={fault === "wrong" ? "close" : "alert"} class="fault" />}
      {flash && (
        <span key={flash.key} class={`flash ${flash.kind}`} aria-hidden="true">
          {flash.value > 0 && <Glyph symbols={symbols} value={flash.value} preview />}
        </span>
      )}
    </div>
  );
}
