/**
 * Whoever writes a game writes a copy of its own, so no tab can overwrite what another has played. Readers merge them.
 * A copy holds its game's record too, so that one write stores both.
 */

import { computed } from "@preact/signals";
import type { BoardFacts, Snapshot, View } from "../../engine/types";
import { type GameRecord, isRecord, isStatus } from "../record";
import { readChecked } from "../storage/checked";
import { uniqueId } from "../storage/ids";
import { isCount, isFlag, isObject, isText, optional, shaped } from "../storage/shapes";
import { names, put, stored, writeBy } from "../storage/store";
import { type Chunked, putChunks, wholeLog } from "./chunks";
import { hasBoard } from "./heads";
import { isSource, type Source } from "./source";

export const GAME = "2:game:";

/** What screens show of a game without asking the engine. */
export interface Card {
  status: GameRecord["status"];
  winnable: boolean;
  moves: number;
  ms: number;
  filled: number;
  total: number;
  /** A character for each cell: a dot if it is empty, else its value's letter, which is a capital for a clue. */
  picture: string;
  /** How far a run has come. The rest of its card speaks of its present board. */
  run?: RunStanding | undefined;
}

export interface RunStanding {
  stage: number;
  score: number;
  lives: number;
  board: BoardFacts;
}

export interface Dates {
  /** When it was last played, by the device's clock, or 0 if that is unknown. */
  played: number;
  /** The same, but never behind the game played before, whatever the clock does. */
  order: number;
}

/** All of a copy but its log. The engine's save is `head`, the log and `end`. */
export interface Entry extends Dates {
  source: Source;
  card: Card;
  record?: GameRecord | undefined;
  head: string;
  end: string;
}

export interface Copy extends Entry, Chunked {
  id: string;
  /** The game's id and the writer's. */
  key: string;
}

/** What is left of a copy that has been removed. */
export interface Stub {
  record: GameRecord;
}

/** The latest that a date can be. */
export const isMoment = (data: unknown) => isCount(data) && (data as number) < Date.UTC(9999, 0);

const isEntry = shaped<Entry & Chunked>({
  source: isSource,
  card: shaped<Card>({
    status: isStatus,
    winnable: isFlag,
    moves: isCount,
    ms: isCount,
    filled: isCount,
    total: isCount,
    picture: isText,
    run: optional(shaped<RunStanding>({ stage: isCount, score: isCount, lives: isCount, board: hasBoard })),
  }),
  played: isMoment,
  order: isMoment,
  record: optional(isRecord),
  head: isText,
  end: isText,
  chunk: isText,
  tail: isText,
});
const isStub = (data: unknown) => isObject(data) && Object.keys(data).length === 1 && isRecord(data.record);
const isKept = (data: unknown): data is (Entry & Chunked) | Stub => isEntry(data) || isStub(data);

export const idIn = (key: string) => key.slice(0, key.lastIndexOf(":"));

export const kept = computed(() => {
  const copies: Copy[] = [];
  const stubs = new Map<string, Stub>();
  for (const name of names(GAME)) {
    const found = readChecked(name, isKept, "save-damaged");
    const key = name.slice(GAME.length);
    if (found && "head" in found) copies.push({ ...found, key, id: idIn(key) });
    else if (found) stubs.set(name, found);
  }
  return { copies, stubs };
});

export function cardOf({ view, summary }: Pick<Snapshot, "view" | "summary">): Card {
  const { status, winnable, filled, total, elapsed_ms: ms } = summary;
  const letters = view.cells.map((value, cell) => (value ? value + (view.clues[cell] ? 64 : 96) : 46));
  const picture = String.fromCharCode(...letters);
  return { status, winnable, moves: view.moves, ms, filled, total, picture, run: standingOf(view) };
}

function standingOf(view: View): RunStanding | undefined {
  if (!("stage" in view)) return undefined;
  const { stage, score, lives, variant, regions } = view;
  return { stage, score, lives, board: { variant, regions } };
}

/** The engine's save, or null if part of it is gone. */
export function saveOf(copy: Copy): string | null {
  const log = wholeLog(copy);
  return log === null ? null : copy.head + log + copy.end;
}

/** By a copy's key, how to remove what it was migrated from. That waits until the copy is stored, or removed itself. */
export const originals = new Map<string, () => void>();

/** Writes one new copy, again and again as its game goes on. */
export class Writer {
  readonly key: string;
  private readonly name: string;
  /** The text that the browser last took, and the log in terms of the chunks that it leads to. */
  private written: string | null = null;
  private rest: Chunked;

  constructor(
    private readonly id: string,
    private log: string,
  ) {
    this.key = `${id}:${uniqueId()}`;
    this.name = GAME + this.key;
    this.rest = { chunk: "", tail: log };
  }

  append(entries: string): void {
    const more = this.log && entries ? `,${entries}` : entries;
    this.log += more;
    this.rest.tail += more;
  }

  /** Stores now, or throws. */
  put(entry: Entry): void {
    // Once another tab has removed the copy, nothing holds its chunks in place.
    const isIntact = stored(this.name) === this.written && (!this.rest.chunk || stored(this.rest.chunk));
    if (!isIntact) this.rest = { chunk: "", tail: this.log };
    const rest = putChunks(this.id, this.rest);
    const text = JSON.stringify({ ...rest, ...entry });
    put(this.name, text);
    [this.written, this.rest] = [text, rest];
  }

  /** Stores as soon as it can. */
  write(entry: Entry): void {
    const whole = () => JSON.stringify({ chunk: "", tail: this.log, ...entry });
    writeBy(this.name, whole, () => {
      this.put(entry);
      originals.get(this.key)?.();
    });
  }
}
