/** Everything that takes a game out of storage. Its record always stays. */

import { batch } from "@preact/signals";
import { notify } from "../notices";
import { isFurther } from "../record";
import { packRecords } from "../records";
import { setAside } from "../storage/checked";
import { uniqueId } from "../storage/ids";
import {
  attempt,
  isWaiting,
  put,
  storedNames,
  storeUnsaved,
  whenFull,
  write,
  writeBy,
} from "../storage/store";
import { sweepChunks, wholeLog } from "./chunks";
import { claim } from "./claims";
import { type Copy, GAME, originals, Writer } from "./copies";
import { type Game, games, hasMoves } from "./games";

/** Games with no move are kept only so that a reload or Continue finds them. */
const MOST_UNTOUCHED = 20;

/** A stub is shorter than the copy that it replaces, so it fits in the fullest storage. */
function stubOf({ record }: Copy, heir?: Copy): string | null {
  return record && isFurther(record, heir?.record) ? JSON.stringify({ record }) : null;
}

function dropNow(copy: Copy, heir?: Copy): void {
  originals.get(copy.key)?.();
  put(GAME + copy.key, stubOf(copy, heir));
  if (copy.chunk) sweepChunks(storedNames(`${GAME}${copy.id}:`), copy.id);
}

/** The oldest copy first, or a tab that died half-way would bring back an earlier state. */
const copiesOf = (game: Game) => [game, ...game.older].reverse();
const isStored = (game: Game) => copiesOf(game).every(({ key }) => !isWaiting(GAME + key));

/** Returns the way to undo it. */
export function removeGame(game: Game): () => void {
  const { id, key, older, chunk, tail, ...entry } = game;
  const log = wholeLog({ chunk, tail }) ?? "";
  // A tab that has it open would write it again.
  claim(id);
  batch(() => {
    for (const copy of copiesOf(game)) {
      writeBy(
        GAME + copy.key,
        () => stubOf(copy),
        () => dropNow(copy),
      );
    }
  });
  return () => new Writer(id, log).write(entry);
}

export function setGameAside(game: Game): void {
  write(`${GAME}${game.id}:${uniqueId()}`, stubOf(game));
  setAside(GAME + game.key, "save-damaged");
}

/** Drops what is no longer needed. Nothing depends on its getting through. */
export function tidy(): void {
  attempt(() => {
    const safe = games.peek().filter(isStored);
    for (const game of safe) for (const copy of game.older) dropNow(copy, game);
    for (const game of safe.filter((game) => !hasMoves(game)).slice(MOST_UNTOUCHED)) dropNow(game);
    packRecords();
  });
  storeUnsaved();
}

let hasSwept = false;
let hasTold = false;

function makeRoom(): boolean {
  if (!hasSwept) {
    // A tab that died between two writes may have left chunks behind.
    hasSwept = true;
    return attempt(() => sweepChunks(storedNames(GAME)));
  }
  const finished = games.peek().filter((game) => game.card.status !== "playing" && isStored(game));
  const oldest = finished.pop();
  if (!oldest || !attempt(() => copiesOf(oldest).map((copy) => dropNow(copy)))) return false;
  if (!hasTold) notify({ id: "storage-made-room" });
  hasTold = true;
  return true;
}

whenFull(makeRoom);
