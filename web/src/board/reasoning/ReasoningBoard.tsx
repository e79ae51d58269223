// biome-ignore-all lint/a11y/useSemanticElements: a table cannot lay out the gaps between boxes

import { useSignal } from "@preact/signals";
import type { BoardData, Position, Told } from "../../engine/types";
import { t } from "../../i18n/messages";
import { Icon } from "../../ui/art/Icon";
import { classes } from "../../ui/classes";
import { tryFocus } from "../../ui/focus";
import { pressOf } from "../../ui/input/keys";
import { moved } from "../../ui/input/moves";
import { labelOf } from "../Cell";
import { Grid } from "../Grid";
import { Notes } from "../Notes";
import { placeOf } from "../places";
import { Glyph, type Symbols } from "../symbols";
import { withSurroundings } from "../variants/names";
import type { Drawing } from "./drawing";
import { drawingOf, type Reveal } from "./drawingOf";
import { Evidence } from "./Evidence";
import "../marks.css";

interface Props {
  board: BoardData;
  symbols: Symbols;
  /** Its candidates show as notes, until the whole step is drawn with just those that it needs. */
  position: Position;
  /** Non-zero where a cell is marked as given. */
  givens?: readonly number[] | null;
  step?: Told | undefined;
  reveal: Reveal;
  /** Drawn in the place of the step. */
  instead?: Drawing | undefined;
  marks?: Record<number, "wrong" | "latest"> | undefined;
  onTap?: ((cell: number) => void) | undefined;
}

/** A board for anything but the live game: a table to read, or with `onTap` a group of buttons. */
export function ReasoningBoard(props: Props) {
  const { board, symbols, position, givens, step, reveal, instead, marks, onTap } = props;
  const { size } = board;
  const { cells } = position;
  const cursor = useSignal(0);
  const drawing = instead ?? (step && drawingOf(board, { position, step }, reveal));

  const onKeyDown = (event: KeyboardEvent) => {
    const press = pressOf(event);
    if (press?.group !== "move") return;
    event.preventDefault();
    event.stopPropagation();
    const cell = moved({ size, cells }, cursor.peek(), press.command, press.key);
    tryFocus((event.currentTarget as Element).querySelectorAll(".cell")[cell] ?? null);
  };

  const drawCell = (cell: number, frame: string) => {
    const value = cells[cell] ?? 0;
    const notes = value ? [] : (position.candidates[cell] ?? board.marks?.[cell] ?? []);
    const fault = marks?.[cell] === "wrong" ? "wrong" : undefined;
    const given = Boolean(givens?.[cell]);
    const label = labelOf({ ...placeOf(board, cell), value, symbols, given, fault: undefined, notes });
    // A killer starts with every candidate everywhere, and they would bury its sums.
    const isOpen = board.cages.length > 0 && notes.length === size;
    const state = classes(
      value ? "filled" : "empty",
      given && "given",
      marks?.[cell],
      drawing?.classOf(cell),
    );
    const shared = {
      class: `${frame} ${state}`,
      "aria-label": withSurroundings(fault ? t("cell-wrong", { cell: label }) : label, board, cell),
      children: [
        value > 0 && <Glyph key="value" symbols={symbols} value={value} />,
        notes.length > 0 && !isOpen && (
          <Notes
            key="notes"
            symbols={symbols}
            size={board.size}
            notes={notes}
            caged={board.cages.length > 0}
          />
        ),
        fault && <Icon key="fault" name="close" class="fault" />,
      ],
    };
    if (!onTap) return <div key={cell} role="cell" {...shared} />;
    return (
      <button
        key={cell}
        type="button"
        tabIndex={cell === cursor.value % cells.length ? 0 : -1}
        onFocus={() => {
          cursor.value = cell;
        }}
        onClick={() => onTap(cell)}
        {...shared}
      />
    );
  };

  return (
    <Grid
      board={board}
      class={classes("reasoning-board", !givens && "unmarked", symbols)}
      role={onTap ? "group" : "table"}
      drawCell={drawCell}
      onKeyDown={onKeyDown}
    >
      {drawing && <Evidence {...{ board, symbols, drawing, cells }} />}
    </Grid>
  );
}
