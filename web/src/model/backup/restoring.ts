/** A restore only ever adds. The whole file is checked first, and one that is refused changes nothing. */

import { batch } from "@preact/signals";
import { type Earnings, entriesBeyond, risesTo } from "../earned";
import { sweepChunks } from "../games/chunks";
import { claim } from "../games/claims";
import { GAME, saveOf, Writer } from "../games/copies";
import { contains, type Game, games } from "../games/games";
import { type Admitted, admit } from "../games/loading";
import { migrated } from "../games/migration";
import { tidy } from "../games/tidying";
import { STAGES } from "../path";
import { Problem } from "../problem";
import { isFurther } from "../record";
import { packsOf, recordsById } from "../records";
import { changeSettings, type Settings, settings, settingsIn } from "../settings";
import { attempt, put, stored, storedNames } from "../storage/store";
import { type Aside, type Backup, damagedAt, readBackup } from "./file";

export interface Restored {
  /** Games that were not here, and games that were here with fewer moves. */
  added: number;
  advanced: number;
  records: number;
  /** It has raised something that was earned, such as the progress in a lesson. */
  hasEarned: boolean;
  /** Of that: the Path's stars, prizes, and techniques whose practice went further. */
  stars: number;
  prizes: number;
  practice: number;
  /** Finished games that there was no room for. Their records are among the others. */
  leftOut: number;
  damaged: number;
  /** The backup's choices, where they differ. They are applied unasked only if nothing was played here yet. */
  choices: Partial<Settings>;
  areChoicesApplied: boolean;
}

export interface RestoreOptions {
  signal: AbortSignal;
  onProgress(fraction: number): void;
}

const waysOf = (id: string): Game[] => games.peek().filter((game) => game.id === id);
const asPlayed = ({ entry, log }: Admitted) => ({ ...entry, chunk: "", tail: log });

async function replayed(backup: Backup, { signal, onProgress }: RestoreOptions) {
  const admitted: Admitted[] = [];
  const refused: Aside[] = [];
  for (const [index, game] of backup.games.entries()) {
    if (signal.aborted) throw new Error("The restore was cancelled.");
    onProgress(index / backup.games.length);
    if (waysOf(game.id).some((way) => saveOf(way) === game.save)) continue;
    const found = await admit(game);
    if (typeof found !== "string") admitted.push(found);
    else if (!("refuseAt" in game.otherwise)) refused.push(game.otherwise);
    else throw found === "newer" ? new Problem("backup-newer") : damagedAt(game.otherwise.refuseAt);
  }
  if (signal.aborted) throw new Error("The restore was cancelled.");
  return { admitted, refused };
}

/** Those with a move that is neither here nor in another of them, the latest first. */
function newsAmong(admitted: Admitted[]): Admitted[] {
  const news: Admitted[] = [];
  for (const game of admitted.sort((one, other) => other.entry.card.moves - one.entry.card.moves)) {
    const known = [...waysOf(game.id), ...news.filter(({ id }) => id === game.id).map(asPlayed)];
    // Timers can end a game without a move.
    const isKnown = known.some(
      (way) =>
        contains(way, asPlayed(game)) &&
        (way.card.moves > game.entry.card.moves || way.card.ms >= game.entry.card.ms),
    );
    if (game.entry.card.moves > 0 && !isKnown) news.push(game);
  }
  return news.sort((one, other) => other.entry.order - one.entry.order);
}

/** Stores all of these or none. Every name is a new one, so taking back is only removing. */
function putAll(texts: [name: string, text: string][], news: Admitted[]): boolean {
  const added: string[] = [];
  const isDone = attempt(() => {
    for (const [name, text] of texts.filter(([name]) => stored(name) === null)) {
      added.push(name);
      put(name, text);
    }
    for (const { id, entry, log } of news) {
      const writer = new Writer(id, log);
      added.push(GAME + writer.key);
      writer.put(entry);
    }
  });
  if (isDone) return true;
  attempt(() => {
    for (const name of added) put(name, null);
    for (const { id } of news) sweepChunks(storedNames(`${GAME}${id}:`), id);
  });
  return false;
}

/** What the player has been taught stays taught, wherever that was. */
function takeSettings(found: Backup["settings"], isNewcomer: boolean): Partial<Settings> {
  const ours: Record<string, unknown> = settings.peek();
  const differing = Object.entries(found ? settingsIn(found) : {}).filter(([name, it]) => it !== ours[name]);
  const choices = differing.filter(([name]) => !name.startsWith("seen-"));
  const taught = differing.filter(([name, seen]) => name.startsWith("seen-") && seen);
  const taken = isNewcomer ? [...taught, ...choices] : taught;
  if (taken.length > 0) changeSettings(Object.fromEntries(taken));
  return Object.fromEntries(choices);
}

/** A test's stars are left out, as they are on the map. */
function gainsFrom(earnings: Earnings): Pick<Restored, "stars" | "prizes" | "practice"> {
  const rises = risesTo(earnings).map(([key, rise]) => ({
    kind: key.split("/")[0],
    id: key.split("/")[1],
    rise,
  }));
  const countOf = (kind: string) => new Set(rises.filter((it) => it.kind === kind).map(({ id }) => id)).size;
  const stars = rises.filter(({ kind, id }) => kind === "path" && STAGES.some((stage) => stage.id === id));
  return {
    stars: stars.reduce((sum, { rise }) => sum + rise, 0),
    prizes: countOf("prize"),
    practice: countOf("drill"),
  };
}

export async function restoreBackup(text: string, options: RestoreOptions): Promise<Restored> {
  const backup = readBackup(text);
  await migrated();
  const { admitted, refused } = await replayed(backup, options);

  return batch(() => {
    const known = recordsById.peek();
    const isNewcomer = known.size === 0 && games.peek().length === 0;
    const records = backup.records.filter((record) => isFurther(record, known.get(record.id)));
    const news = newsAmong(admitted);
    const advancing = news.filter((game) => waysOf(game.id).some((way) => contains(asPlayed(game), way)));
    const damaged = refused.filter(({ name }) => stored(name) === null).length;

    const asides = [...backup.aside, ...refused].map(({ name, text }): [string, string] => [name, text]);
    const unfinished = news.filter(({ entry }) => entry.card.status === "playing");
    const earned = entriesBeyond(backup.earned);
    const gains = gainsFrom(backup.earned);
    if (!putAll([...packsOf(records), ...earned, ...asides], unfinished)) throw new Problem("backup-no-room");
    const leftOut = news.filter((game) => !unfinished.includes(game) && !putAll([], [game]));

    // A tab that has one of these open should go on from the further state.
    const advanced = advancing.filter((game) => !leftOut.includes(game));
    for (const { id } of advanced) claim(id);
    tidy();
    return {
      added: news.length - leftOut.length - advanced.length,
      advanced: advanced.length,
      records: new Set(records.map(({ id }) => id).filter((id) => !known.has(id))).size,
      hasEarned: earned.length > 0,
      ...gains,
      leftOut: leftOut.length,
      damaged,
      choices: takeSettings(backup.settings, isNewcomer),
      areChoicesApplied: isNewcomer,
    };
  });
}
