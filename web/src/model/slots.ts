/** A slot holds a game, the game that it replaced, and the token of the tab that may write to it. */
import type { Level, View } from "../engine/types";
import { isStatus } from "./records";
import { isCount, isText, oneOf, shaped } from "./storage/shapes";
import { protect, read, readChecked, setAside, uniqueId, write } from "./storage/store";

/** The engine's save, with what the screens show of it before the engine is asked. */
export interface Saved {
  id: string;
  address: string;
  level: Level;
  seed: string;
  generator: number;
  status: View["status"];
  moves: number;
  ms: number;
  save: string;
}

export const CURRENT = "game:";
export const PREVIOUS = "previous:";
const OWNER = "owner:";

export const isSaved = shaped<Saved>({
  id: isText,
  address: (address) => typeof address === "string" && /^#\/[a-z]+[/?]./.test(address),
  level: oneOf(["easy", "medium", "hard", "extreme"]),
  seed: isText,
  generator: isCount,
  status: isStatus,
  moves: isCount,
  ms: isCount,
  save: isText,
});

export function savedOf(id: string, address: string, view: View, save: string): Saved {
  const { level, seed, generator, status, moves, elapsed_ms: ms } = view;
  return { id, address, level, seed, generator, status, moves, ms, save };
}

/** What to keep as the previous game when `leaving` is replaced. An untouched game never pushes out a played one. */
function keptOnReplacing(leaving: Saved | null, previous: Saved | null): Saved | null {
  if (leaving?.status !== "playing") return previous;
  return leaving.moves > 0 || !previous?.moves ? leaving : previous;
}

const lastWritten = new Map<string, string>();

export class Slot {
  constructor(readonly name: string) {}

  current(): Saved | null {
    return readChecked(CURRENT + this.name, isSaved, "save-damaged");
  }

  previous(): Saved | null {
    return readChecked(PREVIOUS + this.name, isSaved, "save-damaged");
  }

  /** Takes the slot from whichever tab had it. The answer says whether it is still ours. */
  claim(): () => boolean {
    const token = uniqueId();
    write(OWNER + this.name, token);
    return () => (read(OWNER + this.name) ?? token) === token;
  }

  keep(saved: Saved): void {
    lastWritten.set(this.name, saved.save);
    write(CURRENT + this.name, JSON.stringify(saved));
  }

  wroteHere({ save }: Saved): boolean {
    return lastWritten.get(this.name) === save;
  }

  makeRoom(): void {
    const leaving = this.current();
    const kept = keptOnReplacing(leaving, this.previous());
    // With no room for the copy, the stored original must stay, and the new game lives in memory.
    if (!this.keepPrevious(kept) && kept === leaving) protect(CURRENT + this.name);
  }

  /** The game that gives way is kept in turn, if it was played at all. */
  bringBack(): void {
    const [current, previous] = [this.current(), this.previous()];
    if (!previous) return;
    write(CURRENT + this.name, JSON.stringify(previous));
    this.keepPrevious(current?.status === "playing" && current.moves > 0 ? current : null);
  }

  clear(): void {
    for (const part of [CURRENT, PREVIOUS, OWNER]) write(part + this.name, null);
  }

  setAside(notice: string): void {
    setAside(CURRENT + this.name, notice);
  }

  private keepPrevious(saved: Saved | null): boolean {
    return write(PREVIOUS + this.name, saved && JSON.stringify(saved));
  }
}
