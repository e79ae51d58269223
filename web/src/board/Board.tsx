import type { ComponentChildren, ComponentProps, VNode } from "preact";
import { useId, useMemo } from "preact/hooks";
import type { BoardData } from "../engine/types";
import { t } from "../i18n/messages";
import { classes } from "../ui/classes";
import { lastPointer } from "../ui/input/modality";
import { Cell, type Fault, type Flash, type Markings, markOf } from "./Cell";
import { Grid } from "./Grid";
import { LitNotes } from "./LitNotes";
import { placeOf } from "./places";
import type { Seating } from "./seating";
import type { Symbols } from "./symbols";
import { hasPictures } from "./ValueName";
import "./flashes.css";
import "./marks.css";
import "./paints.css";

/** What made a tap: a pointer's type, or "" for a key or a screen reader. */
export type Pointer = "mouse" | "touch" | "pen" | "";

interface Props {
  board: BoardData;
  symbols: Symbols;
  cells: readonly number[];
  /** Non-zero where a cell is marked as given; null when givens look like any other cell. */
  givens: readonly number[] | null;
  notes?: readonly (readonly number[])[];
  seating?: Seating;
  /** The value that is highlighted among the notes. */
  lit?: number | null;
  /** Draws no notes but those of the lit value. */
  onlyLit?: boolean;
  /** Given where several cells can be selected. */
  selection?: ReadonlySet<number>;
  markingsOf?(cell: number): Markings | undefined;
  /** Listeners for what is more than a tap. */
  gestures?: Omit<ComponentProps<"div">, "class">;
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

export function cellAt({ target }: Pick<Event, "target">): number | null {
  const element = (target as Element | null)?.closest<HTMLElement>("[data-cell]");
  return element ? Number(element.dataset.cell) : null;
}

/** Draws what it is given and reports taps. */
export function Board(props: Props) {
  const { board, symbols, cells, givens, cursor, seating = "own" } = props;
  const pictured = hasPictures(symbols);
  const helpId = useId();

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
  const drawn = useMemo<{ look: unknown[]; node: VNode }[]>(() => [], [board, symbols, seating]);
  const drawCell = (cell: number, frame: string) => {
    const value = cells[cell] ?? 0;
    const given = Boolean(givens?.[cell]);
    const fault = props.faultOf?.(cell);
    const flash = props.flashOf?.(cell);
    const extra = props.classOf?.(cell);
    const notes = props.notes?.[cell] ?? NO_NOTES;
    const tabStop = cell === cursor;
    const selected = props.selection?.has(cell);
    const markings = props.markingsOf?.(cell);
    const wanted = props.lit ?? 0;
    const lit = pictured && (notes.includes(wanted) || markings?.corners.includes(wanted)) ? wanted : 0;
    const only = props.onlyLit && !value ? wanted : 0;
    const look: unknown[] = [value, given, fault, extra, tabStop, selected, lit, only];
    look.push(flash?.kind, flash?.value, flash?.key, markings && JSON.stringify(markings), ...notes);
    const last = drawn[cell];
    if (last?.look.length === look.length && last.look.every((part, at) => part === look[at]))
      return last.node;
    const state = classes(
      value ? "filled" : "empty",
      given && "given",
      markOf(fault),
      markings?.paint ? `painted paint-${markings.paint}` : "",
      extra,
    );
    const node = (
      <Cell
        key={cell}
        {...{ cell, ...placeOf(board, cell), value, symbols, given, fault, flash, tabStop, selected }}
        {...{ board, notes, markings, seating, lit, only }}
        class={`${frame} ${state}`}
      />
    );
    drawn[cell] = { look, node };
    return node;
  };

  return (
    <Grid
      board={board}
      class={classes(symbols, !givens && "unmarked")}
      role="grid"
      aria-describedby={helpId}
      aria-multiselectable={props.selection && true}
      {...props.gestures}
      drawCell={drawCell}
      onClick={onClick}
      onFocusIn={onFocus}
    >
      <span id={helpId} hidden>
        {t("board-help")}
      </span>
      {!!props.lit && props.notes && !pictured && !props.onlyLit && (
        <LitNotes
          {...{ board, symbols, seating }}
          value={props.lit}
          notes={props.notes}
          markingsOf={props.markingsOf}
        />
      )}
      {props.children}
    </Grid>
  );
}
