// biome-ignore-all lint/a11y/useSemanticElements: a table cannot lay out the gaps between boxes
// biome-ignore-all lint/a11y/useKeyWithClickEvents: keys are read in one place, input/useGameKeys.ts
// biome-ignore-all lint/a11y/useFocusableInteractive: cells take the focus, rows do not
import type { ComponentChildren, VNode } from "preact";
import { useId, useMemo } from "preact/hooks";
import type { Shape } from "../engine/types";
import { t } from "../i18n/messages";
import { classes } from "../ui/classes";
import { lastPointer } from "../ui/input/modality";
import { Cell, type Fault, type Flash } from "./Cell";
import { boardStyle, boxEdges, rowClass } from "./frame";
import type { Symbols } from "./symbols";
import "./board.css";
import "./flashes.css";
import "./marks.css";

/** What made a tap: a pointer's type, or "" for a key or a screen reader. */
export type Pointer = "mouse" | "touch" | "pen" | "";

interface Props {
  shape: Shape;
  symbols: Symbols;
  cells: readonly number[];
  /** Non-zero where a cell is marked as given; null when givens look like any other cell. */
  givens: readonly number[] | null;
  notes?: readonly (readonly number[])[];
  /** The cell that holds the board's one tab stop. */
  cursor: number;
  classOf?(cell: number): string;
  faultOf?(cell: number): Fault | undefined;
  flashOf?(cell: number): Flash | undefined;
  onTap(cell: number, pointer: Pointer, click: MouseEvent): void;
  onCursor(cell: number): void;
  /** Drawn over the cells. */
  children?: ComponentChildren;
}

const NO_NOTES: readonly number[] = [];

function cellAt({ target }: Event): number | null {
  const element = (target as Element).closest<HTMLElement>("[data-cell]");
  return element ? Number(element.dataset.cell) : null;
}

/** Draws what it is given and reports taps. */
export function Board(props: Props) {
  const { shape, symbols, cells, givens, cursor } = props;
  const { size } = shape;
  const helpId = useId();
  const lines = Array.from({ length: size }, (_, index) => index);

  // A click, not a pointer event: the browser sends none after a scroll or a pinch.
  const onClick = (event: MouseEvent) => {
    const cell = cellAt(event);
    if (cell !== null) props.onTap(cell, event.detail === 0 ? "" : (lastPointer() as Pointer), event);
  };
  const onFocus = (event: FocusEvent) => {
    const cell = cellAt(event);
    if (cell !== null) props.onCursor(cell);
  };

  // Preact skips a node that it has seen before, so a tap redraws the few cells that changed and not all 256.
  const drawn = useMemo<{ look: string; node: VNode }[]>(() => [], [size, symbols]);
  const drawCell = (row: number, column: number) => {
    const cell = row * size + column;
    const value = cells[cell] ?? 0;
    const given = Boolean(givens?.[cell]);
    const fault = props.faultOf?.(cell);
    const flash = props.flashOf?.(cell);
    const extra = props.classOf?.(cell);
    const notes = props.notes?.[cell] ?? NO_NOTES;
    const tabStop = cell === cursor;
    const look = `${value} ${given} ${fault} ${extra} ${notes} ${tabStop} ${flash && Object.values(flash)}`;
    const last = drawn[cell];
    if (last?.look === look) return last.node;
    const state = classes(value ? "filled" : "empty", given && "given", fault, extra);
    const node = (
      <Cell
        key={cell}
        {...{ cell, row, column, value, symbols, given, fault, flash, notes, tabStop }}
        class={`cell ${boxEdges(shape, row, column)} ${state}`}
      />
    );
    drawn[cell] = { look, node };
    return node;
  };

  return (
    <div class={classes(`board size-${size}`, symbols, !givens && "unmarked")} style={boardStyle(shape)}>
      <div
        role="grid"
        class="board-grid"
        aria-label={t("board-label", { size })}
        aria-describedby={helpId}
        onClick={onClick}
        onFocusIn={onFocus}
      >
        {lines.map((row) => (
          <div key={row} role="row" style={`--wave:${row / size}`} class={rowClass(shape, row)}>
            {lines.map((column) => drawCell(row, column))}
          </div>
        ))}
      </div>
      <span id={helpId} hidden>
        {t("board-help")}
      </span>
      {props.children}
    </div>
  );
}
