/** The clues being entered. Each size keeps a board of its own, so changing size loses nothing. */
import { computed, signal } from "@preact/signals";
import { readChecked } from "../../model/storage/checked";
import { listOf, shaped } from "../../model/storage/shapes";
import { write } from "../../model/storage/store";
import { emptyLine, isLine, sizeOf } from "./lines";

const DRAFT = "1:draft";
const FIRST_SIZE = 9;

/** One puzzle line for each size that has been used, the showing one first. */
const isDraft = shaped<{ puzzles: string[] }>({ puzzles: listOf(isLine) });
const stored = () => readChecked(DRAFT, isDraft, "import-draft-damaged")?.puzzles ?? [];

/** The drafts before this one, the latest last. */
export const earlier = signal<readonly string[][]>([]);

export const draft = computed(() => stored()[0] ?? emptyLine(FIRST_SIZE));

function keep(puzzles: string[]): void {
  write(DRAFT, JSON.stringify({ puzzles }));
}

export function changeDraft(line: string): void {
  if (line === draft.peek()) return;
  const before = stored();
  earlier.value = [...earlier.peek(), before];
  keep([line, ...before.filter((other) => other.length !== line.length)]);
}

export function chooseSize(size: number): void {
  changeDraft(stored().find((line) => sizeOf(line) === size) ?? emptyLine(size));
}

export function undoDraft(): void {
  const [before] = earlier.peek().slice(-1);
  if (!before) return;
  earlier.value = earlier.peek().slice(0, -1);
  keep(before);
}
