// biome-ignore-all lint/a11y/useSemanticElements: a table cannot lay out the gaps between boxes

import type { BoardData } from "../engine/types";
import { t } from "../i18n/messages";
import { listOf } from "../i18n/phrases";
import { Icon } from "../ui/art/Icon";
import { type NotePaint, Notes } from "./Notes";
import { layersOf, type Seating } from "./seating";
import { Glyph, type Symbols, symbolName } from "./symbols";
import { withSurroundings } from "./variants/names";

/** Something shown on a cell for a moment. Its value is never the cell's `data-value`. */
export interface Flash {
  kind: "placed" | "miss" | "spy" | "hint" | "aim";
  value: number;
  /** A new key restarts the animation. */
  key: number;
}

/**
 * A wrong placement, a cell that holds the same value in one of its units, or either of two that clash there or
 * `repeat` in a cage. A `sum` that cannot be met is shown on the cage, and only heard on its cells.
 */
export type Fault = "wrong" | "conflict" | "clash" | "repeat" | "sum";

export const markOf = (fault: Fault | undefined) =>
  fault && fault !== "sum" && (fault === "wrong" ? "wrong" : "conflict");

/** What an expert adds to a cell beside its notes. */
export interface Markings {
  corners: readonly number[];
  paint: number;
  notePaints: readonly NotePaint[];
}

interface Props {
  cell: number;
  board: BoardData;
  row: number;
  column: number;
  value: number;
  symbols: Symbols;
  class: string;
  given: boolean;
  tabStop: boolean;
  selected: boolean | undefined;
  flash: Flash | undefined;
  fault: Fault | undefined;
  notes: readonly number[];
  markings?: Markings | undefined;
  seating: Seating;
  /** The value that is highlighted among pictured notes. */
  lit: number;
  /** The one value whose notes are drawn, if there is such a filter. */
  only: number;
}

type Content = Pick<Props, "row" | "column" | "value" | "symbols" | "given" | "fault" | "notes" | "markings">;

const namesOf = (symbols: Symbols, values: readonly number[]) =>
  listOf(values.map((value) => symbolName(symbols, value)));

function plainLabel({ row, column, value, symbols, given, fault, notes }: Content): string {
  const place = { row: row + 1, column: column + 1 };
  if (value) {
    const cell = t(given ? "cell-given" : "cell-filled", { ...place, symbol: symbolName(symbols, value) });
    return fault ? t(`cell-${fault}`, { cell }) : cell;
  }
  if (notes.length === 0) return t("cell-empty", place);
  return t("cell-noted", { ...place, notes: namesOf(symbols, notes) });
}

export function labelOf(content: Content): string {
  const { symbols, markings } = content;
  let cell = plainLabel(content);
  if (!markings) return cell;
  const { corners, paint, notePaints } = markings;
  if (corners.length > 0) cell = t("cell-cornered", { cell, notes: namesOf(symbols, corners) });
  for (const [value, its] of notePaints) {
    const colour = symbolName("colours", its);
    cell = t("cell-note-painted", { cell, symbol: symbolName(symbols, value), colour });
  }
  return paint ? t("cell-painted", { cell, colour: symbolName("colours", paint) }) : cell;
}

function pencilled({ symbols, board, notes, markings, seating, lit, only }: Props) {
  const corners = markings?.corners ?? [];
  const shared = { symbols, size: board.size, caged: board.cages.length > 0, paints: markings?.notePaints };
  if (only) {
    const shows = notes.includes(only) || corners.includes(only);
    return shows && <Notes {...shared} notes={[only]} seating="alone" />;
  }
  return layersOf(notes, corners, seating).map(([its, marks]) => (
    <Notes key={its} {...shared} notes={marks} lit={lit} seating={its} />
  ));
}

export function Cell(props: Props) {
  const { cell, value, symbols, tabStop, flash, notes, markings } = props;
  const fault = markOf(props.fault);
  const isLayered = symbols === "colours" || (symbols === "cats" && notes.length > 0);
  const flat = !isLayered && !flash && !fault && !markings?.corners.length;
  return (
    <div
      role="gridcell"
      class={flat ? `${props.class} flat` : props.class}
      data-cell={cell}
      data-value={value}
      aria-label={withSurroundings(labelOf(props), props.board, cell)}
      aria-selected={props.selected}
      tabIndex={tabStop ? 0 : -1}
    >
      {value > 0 ? <Glyph symbols={symbols} value={value} /> : pencilled(props)}
      {fault && <Icon name={fault === "wrong" ? "close" : "alert"} class="fault" />}
      {flash && (
        <span key={flash.key} class={`flash ${flash.kind}`} aria-hidden="true">
          {flash.value > 0 && <Glyph symbols={symbols} value={flash.value} preview />}
        </span>
      )}
    </div>
  );
}
