import type { ComponentChildren } from "preact";
import { Grid } from "../../../board/Grid";
import { spokenPlace } from "../../../board/places";
import { Glyph, type Symbols, symbolName } from "../../../board/symbols";
import type { BoardData } from "../../../engine/types";
import { t } from "../../../i18n/messages";
import { classes } from "../../../ui/classes";
import { BOARD, HOLES } from "./example";
import "./practice.css";

interface Props {
  /** Only a picture may be on another board than the example's. */
  board?: BoardData;
  symbols: Symbols;
  cells: readonly number[];
  classOf?(cell: number): string;
  /** Drawn on a cell, over its value. */
  markOf?(cell: number): ComponentChildren;
  /** Without it the board is only a picture. */
  onTap?(cell: number): void;
}

const { size } = BOARD;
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
export function SmallBoard({ board = BOARD, symbols, cells, classOf, markOf, onTap }: Props) {
  const drawCell = (cell: number, frame: string) => {
    const value = cells[cell] ?? 0;
    const look = classes(frame, value ? "filled" : "empty", classOf?.(cell));
    const content = [value > 0 && <Glyph key="glyph" symbols={symbols} value={value} />, markOf?.(cell)];
    if (!onTap) return <span class={look}>{content}</span>;
    const place = spokenPlace(BOARD, cell);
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
    <Grid
      board={board}
      class={`small-board unmarked ${symbols}`}
      role="group"
      aria-label={t("tutor-board")}
      aria-hidden={!onTap}
      drawCell={drawCell}
      onKeyDown={steer}
    />
  );
}
