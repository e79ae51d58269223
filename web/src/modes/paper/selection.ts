import { computed, signal } from "@preact/signals";
import type { PaperView } from "../../engine/types";

/** The cells that the next entry goes into. The cursor stays where it was when they are cleared. */
export class Selection {
  readonly cursor = signal(0);
  readonly cells = signal<ReadonlySet<number>>(new Set());
  /** Whether a plain tap adds a cell, for a screen with no Shift key. */
  readonly gathers = signal(false);
  readonly single = computed(() => {
    const cells = this.cells.value;
    return cells.size === 1 ? ([...cells][0] as number) : null;
  });

  get list(): number[] {
    return [...this.cells.peek()];
  }

  set(cells: Iterable<number>): void {
    this.cells.value = new Set(cells);
  }

  add(...cells: number[]): void {
    if (cells.some((cell) => !this.cells.peek().has(cell))) this.set([...this.list, ...cells]);
  }

  toggle(cell: number): void {
    if (this.cells.peek().has(cell)) this.set(this.list.filter((other) => other !== cell));
    else this.add(cell);
  }
}

/** The cells with the same digit as this one, else the same colour, else all its marks. Else the bare ones. */
export function cellsLike({ cells, paints, notes, corners }: PaperView, model: number): number[] {
  const covers = (marks: number[][], cell: number) =>
    marks[model].every((mark) => marks[cell].includes(mark));
  const isMarked = (cell: number) => notes[cell].length + corners[cell].length > 0;
  const isAlike = (cell: number) => {
    if (cells[model]) return cells[cell] === cells[model];
    if (paints[model]) return paints[cell] === paints[model];
    if (cells[cell]) return false;
    return isMarked(model) ? covers(notes, cell) && covers(corners, cell) : !isMarked(cell);
  };
  return [...cells.keys()].filter(isAlike);
}
