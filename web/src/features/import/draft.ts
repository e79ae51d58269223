/** The puzzle being entered. Each size keeps one of its own, so changing size loses nothing. */
import { computed, signal } from "@preact/signals";
import { readChecked } from "../../model/storage/checked";
import { listOf, optional, shaped } from "../../model/storage/shapes";
import { write } from "../../model/storage/store";
import { blankDrawing, type Drawing, isDrawing } from "./drawing";
import { emptyLine, isLine, sizeOf } from "./lines";

const DRAFT = "1:draft";
const FIRST_SIZE = 9;

interface Drafts {
  /** One puzzle line for each size that has been used, the showing one first. */
  puzzles: string[];
  /** For the sizes that have been given other rules. */
  drawings?: Drawing[];
}

const isDrafts = shaped<Drafts>({ puzzles: listOf(isLine), drawings: optional(listOf(isDrawing)) });
const stored = (): Drafts => readChecked(DRAFT, isDrafts, "import-draft-damaged") ?? { puzzles: [] };

/** The drafts before this one, the latest last. */
export const earlier = signal<readonly Drafts[]>([]);

export const draft = computed(() => stored().puzzles[0] ?? emptyLine(FIRST_SIZE));
const size = computed(() => sizeOf(draft.value));
const blank = computed(() => blankDrawing(size.value));
export const drawing = computed(() => stored().drawings?.find((it) => it.size === size.value) ?? blank.value);

interface Change {
  line?: string;
  /** Null leaves the usual board. */
  drawn?: Drawing | null;
  /** Undo takes it back together with the change before. */
  amends?: boolean;
}

export function changeDraft({ line = draft.peek(), drawn, amends = false }: Change): void {
  const before = stored();
  const others = before.drawings?.filter((it) => drawn === undefined || it.size !== sizeOf(line)) ?? [];
  const drawings = drawn ? [...others, drawn] : others;
  const isSame = JSON.stringify(drawings) === JSON.stringify(before.drawings ?? []);
  if (isSame && line === draft.peek()) return;
  if (!amends) earlier.value = [...earlier.peek(), before];
  const puzzles = [line, ...before.puzzles.filter((other) => other.length !== line.length)];
  write(DRAFT, JSON.stringify(drawings.length > 0 ? { puzzles, drawings } : { puzzles }));
}

export function changeDrawing(part: Partial<Drawing>, amends = false): void {
  changeDraft({ drawn: { ...drawing.peek(), ...part }, amends });
}

export function chooseSize(size: number): void {
  changeDraft({ line: stored().puzzles.find((line) => sizeOf(line) === size) ?? emptyLine(size) });
}

export function undoDraft(): void {
  const [before] = earlier.peek().slice(-1);
  if (!before) return;
  earlier.value = earlier.peek().slice(0, -1);
  write(DRAFT, JSON.stringify(before));
}
