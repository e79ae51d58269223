/** The player's games. Of the copies of one game, those stand whose moves are in no other. */
import { computed } from "@preact/signals";
import { parsed } from "../storage/checked";
import { wholeLog } from "./chunks";
import { type Copy, idIn, kept } from "./copies";
import { isSamePuzzle, type Source, shelfOf } from "./source";

type Played = Pick<Copy, "head" | "end" | "chunk" | "tail">;

/** Saves of version 1 took an erased note out of the log and counted it, so a later log may lack that many notes. */
function continuesDespiteErasing(later: string, earlier: string): boolean {
  type Save = { puzzle?: string; erased?: number; log?: unknown[] } | undefined;
  const [long, short] = [parsed(later), parsed(earlier)] as Save[];
  if (!Array.isArray(long?.log) || !Array.isArray(short?.log) || long.puzzle !== short.puzzle) return false;
  let [erased, next] = [Number(long.erased ?? 0) - Number(short.erased ?? 0), 0];
  for (const entry of short.log.map(String)) {
    if (entry === String(long.log[next])) next++;
    else if (entry.includes(",note,")) erased--;
    else return false;
  }
  return erased >= 0;
}

/** Whether every move of one copy is in the other too, so that dropping it loses nothing. */
export function contains(later: Played, earlier: Played): boolean {
  const [long, short] = [wholeLog(later), wholeLog(earlier)];
  if (long === null || short === null) return false;
  if (later.head === earlier.head) return long.startsWith(short);
  return continuesDespiteErasing(later.head + long + later.end, earlier.head + short + earlier.end);
}

export const latestFirst = (one: Copy, other: Copy) =>
  other.order - one.order || (one.key < other.key ? -1 : 1);
const furthestFirst = (one: Copy, other: Copy) =>
  other.card.moves - one.card.moves || other.card.ms - one.card.ms || latestFirst(one, other);

export interface Game extends Copy {
  /** The copies that this one has left behind. */
  older: Copy[];
}

/** The latest first. A game that was played on in two ways is here twice, and counts once. */
export const games = computed(() => {
  const byId = new Map<string, Game[]>();
  for (const copy of [...kept.value.copies].sort(furthestFirst)) {
    const ways = byId.get(copy.id) ?? [];
    const heir = ways.find((way) => contains(way, copy));
    if (heir) heir.older.push(copy);
    else byId.set(copy.id, [...ways, { ...copy, older: [] }]);
  }
  return [...byId.values()].flat().sort(latestFirst);
});

export const hasMoves = ({ card }: Copy) => card.moves > 0;

/** Whether another game of a puzzle has shown more of its solution than this one, or than a new one. */
export function isKnownElsewhere(source: Source, own: Copy | undefined): boolean {
  const showsMore = ({ card, record }: Copy) =>
    card.moves > (own?.card.moves ?? 0) || card.status === "won" || record?.coached;
  return games
    .peek()
    .some((game) => game.id !== own?.id && showsMore(game) && isSamePuzzle(game.source, source));
}

/** The game that a copy has since become. */
export function gameAt(key: string): Game | undefined {
  const ways = games.value.filter(({ id }) => id === idIn(key));
  return ways.find((way) => [way, ...way.older].some((copy) => copy.key === key)) ?? ways[0];
}

export const latestOn = (shelf: string) => games.value.find(({ source }) => shelfOf(source) === shelf);

/** The latest game of these shelves that is worth going back to. Older ones wait in My games. */
export function gameToContinue(...shelves: string[]): Game | undefined {
  const latest = shelves.flatMap((shelf) => latestOn(shelf) ?? []);
  return latest.filter(({ card }) => card.winnable).sort(latestFirst)[0];
}

/** The same among all shelves. A game that was only looked at never hides one that was played. */
function inProgress(among: Game[]): Game | undefined {
  const shelves = new Set<string>();
  const latest = among.filter(({ source, card }) => {
    const shelf = shelfOf(source);
    return !shelves.has(shelf) && shelves.add(shelf) && card.winnable;
  });
  return latest.find(hasMoves) ?? latest[0];
}

export const gameInProgress = () => inProgress(games.value.filter(({ source }) => !source.run));
export const runInProgress = () => inProgress(games.value.filter(({ source }) => source.run));

/** The unfinished game that Reset or a new game took the place of. */
export function gameToBringBack(shelf: string, current: Game | undefined): Game | undefined {
  return games.value.find(
    (game) => game !== current && game.card.winnable && hasMoves(game) && shelfOf(game.source) === shelf,
  );
}
