/** Hands a text or a file to the engine's reader. A collection stays for as long as the page is open. */
import { computed, signal } from "@preact/signals";
import { request } from "../../engine/client";
import type { Found } from "../../engine/types";
import { type Message, words } from "../../i18n/messages";
import { messageOf, Problem } from "../../model/problem";
import { decodeText } from "../../ui/textFiles";
import { changeDraft } from "./draft";
import { drawingOf } from "./drawing";
import { SIZES, sizeOf, sizeText } from "./lines";
import { asBinary } from "./signatures";

const LIMIT_MEGABYTES = 2;
/** The engine gets so much at a time, and never half a surrogate pair. */
const PIECE = /.{1,4096}/gsu;

export const collection = signal<readonly Found[]>([]);
/** The entry that was put on the board last. */
export const chosen = signal<Found | null>(null);
export const isChoosing = signal(false);
/** From 0 to 1 while something is being read. */
export const progress = signal<number | null>(null);
export const isReading = computed(() => progress.value !== null);
export const refusal = signal<Message | null>(null);

let reading: AbortController | undefined;

export function stopReading(): void {
  reading?.abort();
  progress.value = refusal.value = null;
  isChoosing.value = false;
}

export function choose(found: Found): void {
  stopReading();
  chosen.value = found;
  const { puzzle: line, facts } = found;
  if (line) changeDraft({ line, drawn: facts ? drawingOf(sizeOf(line), facts) : null });
}

/** The reader knows more sizes than the page can play. */
function playable(found: Found): Found {
  if (!found.puzzle || SIZES.includes(sizeOf(found.puzzle))) return found;
  const args = { size: sizeText(sizeOf(found.puzzle)), choices: SIZES.map(sizeText).join(", ") };
  return { line: found.line, puzzle: null, problem: { id: "import-other-size", args } };
}

async function entriesOf(whole: string, signal: AbortSignal): Promise<Found[]> {
  const pieces = whole.match(PIECE) ?? [];
  const entries: Found[] = [];
  // An answer holds only so many, so the asking goes on after the last piece.
  for (let index = 0; ; index++) {
    const args = { text: pieces[index] ?? "", continues: index > 0, more: index < pieces.length - 1 };
    const found = await request("read", args, { signal });
    if (index >= pieces.length && found.length === 0) return entries;
    entries.push(...found.map(playable));
    progress.value = Math.min(1, (index + 1) / pieces.length);
  }
}

/** A binary file is refused, unless it holds a puzzle in plain text. */
async function entriesIn(source: Blob, signal: AbortSignal): Promise<Found[]> {
  const head = (bytes: number) =>
    source
      .slice(0, bytes)
      .arrayBuffer()
      .catch(({ name }: Error) => {
        throw new Problem("error-file", { path: (source as File).name, reason: name });
      });
  const binary = await asBinary(head);
  const isTooBig = source.size > LIMIT_MEGABYTES * 1e6;
  if (binary && (isTooBig || !binary.mayHoldPuzzle)) throw new Problem(binary.refusal);
  if (isTooBig) throw new Problem("import-too-big", { megabytes: LIMIT_MEGABYTES });
  const entries = await entriesOf(decodeText(await head(source.size)).replace(/\r\n?/g, "\n"), signal);
  if (binary && !entries.some((entry) => entry.puzzle)) throw new Problem(binary.refusal);
  return entries;
}

/** Nothing on the board changes unless a puzzle is found. */
export async function bring(source: File | string): Promise<void> {
  stopReading();
  reading = new AbortController();
  const { signal } = reading;
  progress.value = 0;
  try {
    // A Blob also mends half a surrogate pair, which MicroPython cannot take.
    const entries = await entriesIn(typeof source === "string" ? new Blob([source]) : source, signal);
    const [first] = entries;
    stopReading();
    if (!first) refusal.value = { id: "error-no-puzzles" };
    else if (entries.length > 1) {
      collection.value = entries;
      chosen.value = null;
      isChoosing.value = true;
    } else if (first.puzzle) choose(first);
    else refusal.value = onLine(first);
  } catch (error) {
    if (signal.aborted) return;
    progress.value = null;
    refusal.value = messageOf(error);
  }
}

export function onLine({ line, problem }: Found): Message {
  return { id: "error-on-line", args: { line: String(line), reason: problem ? words(problem) : "" } };
}
