import type { ComponentChildren } from "preact";
import { placeOf, spokenPlace } from "../../board/places";
import { Glyph, type Symbols, symbolName } from "../../board/symbols";
import { t } from "../../i18n/messages";
import { classes } from "../../ui/classes";
import { HOLES, SHAPE } from "./example";

interface Props {
  symbols: Symbols;
  cells: readonly number[];
  classOf?(cell: number): string;
  /** Drawn on a cell, over its value. */
  markOf?(cell: number): ComponentChildren;
  /** Without it the board is only a picture. */
  onTap?(cell: number): void;
}

const { size, box_width } = SHAPE;
const LINES = Array.from({ length: size }, (_, index) => index);

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size };

function steer(event: KeyboardEvent): void {
  const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
  const from = buttons.indexOf(event.target as HTMLButtonElement);
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  buttons[from + step]?.focus();
}

/** Looks like the game's board, but has none of the roles and attributes that describe a live game. */
export function SmallBoard({ symbols, cells, classOf, markOf, onTap }: Props) {
  const drawCell = (cell: number) => {
    const value = cells[cell] ?? 0;
    const { row, column } = placeOf(SHAPE, cell);
    const look = classes(
      "cell",
      row % box_width ? "bottom" : "top",
      column % box_width ? "right" : "left",
      value ? "filled" : "empty",
      classOf?.(cell),
    );
    const content = [value > 0 && <Glyph key="glyph" symbols={symbols} value={value} />, markOf?.(cell)];
    if (!onTap) return <span class={look}>{content}</span>;
    const place = spokenPlace(SHAPE, cell);
    const symbol = value ? symbolName(symbols, value) : "";
    return (
      <button
        type="button"
        class={look}
        aria-label={t(value ? "cell-filled" : "cell-empty", { ...place, symbol })}
        tabIndex={HOLES.some((hole) => hole === cell) ? 0 : -1}
        onClick={() => onTap(cell)}
      >
        {content}
      </button>
    );
  };

  return (
    <fieldset
      class={`small-board board size-${size} unmarked ${symbols}`}
      aria-label={t("tutor-board")}
      aria-hidden={!onTap}
      onKeyDown={steer}
    >
      <div class="board-grid">
        {LINES.map((row) => (
          <div key={row} class={classes("board-row", row % box_width === 0 && "band-start")}>
            {LINES.map((column) => drawCell(row * size + column))}
          </div>
        ))}
      </div>
    </fieldset>
  );
}
