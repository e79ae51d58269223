/** Everything that the browser remembers, as one file. */
import { type Earnings, earnings, isEarnings } from "../earned";
import { GAME, isMoment, saveOf } from "../games/copies";
import { games, hasMoves } from "../games/games";
import type { Outside } from "../games/loading";
import { gameOfVersion1, mayHoldGame } from "../games/migration";
import { Problem } from "../problem";
import { type GameRecord, isRecord } from "../record";
import { records } from "../records";
import { settings } from "../settings";
import { ASIDE, asideName, parsed } from "../storage/checked";
import { type Check, isCount, isObject, isText, optional, shaped } from "../storage/shapes";
import { names, read } from "../storage/store";

const FORMAT = "ninelives-backup";
const VERSION = 2;
export const LIMIT_MEGABYTES = 20;

/** A text that could not be used, under the name that it is set aside by. */
export interface Aside {
  name: string;
  text: string;
}

export interface Backup {
  settings?: Record<string, unknown> | undefined;
  records: GameRecord[];
  earned: Earnings;
  /** `otherwise` says what becomes of a game whose save the engine refuses. */
  games: (Outside & { otherwise: Aside | { refuseAt: string } })[];
  aside: Aside[];
}

const isGame = shaped<Outside>({
  id: isText,
  save: isText,
  played: isMoment,
  order: isMoment,
  daily: optional(isText),
  code: optional(isText),
  lesson: optional(isText),
  stage: optional(isText),
});
const isAside = shaped<Aside>({
  name: (name) => isText(name) && String(name).startsWith(ASIDE),
  text: isText,
});

const aside = (name: string, text: string): Aside => ({ name: asideName(name, text), text });

export const damagedAt = (name: string) => new Problem("backup-damaged", { name: name.slice(0, 40) });

export function writeBackup(): string {
  const played = games.peek().filter(hasMoves);
  const file = {
    format: FORMAT,
    version: VERSION,
    settings: settings.peek(),
    records: records.peek(),
    earned: earnings.peek(),
    games: played.map((game): Outside => {
      const { id, played, order, source } = game;
      const save = saveOf(game) ?? read(GAME + game.key) ?? "";
      const { daily, code, lesson, stage } = source;
      return { id, played, order, daily, code, lesson, stage, save };
    }),
    aside: names(ASIDE).map((name) => ({ name, text: read(name) ?? "" })),
  };
  return JSON.stringify(file);
}

function readVersion2(file: Record<string, unknown>): Backup {
  function list<Item>(name: string, fits: Check): Item[] {
    const items = file[name];
    if (!Array.isArray(items)) throw damagedAt(name);
    const fault = items.findIndex((item) => !fits(item));
    if (fault >= 0) throw damagedAt(`${name} ${fault + 1}`);
    return items;
  }
  if (!isObject(file.settings)) throw damagedAt("settings");
  const { earned = {} } = file;
  if (!isEarnings(earned)) throw damagedAt("earned");
  // Saves are not replayed when a backup is made, so one bad save must not cost all the others.
  const games = list<Outside>("games", isGame).map((game) => ({
    ...game,
    otherwise: aside("backup", JSON.stringify(game)),
  }));
  return {
    settings: file.settings,
    records: list("records", isRecord),
    earned,
    games,
    aside: list("aside", isAside),
  };
}

/** Version 1 lists entries of the storage, and only saves that it had replayed. */
function readVersion1({ entries }: Record<string, unknown>): Backup {
  if (!isObject(entries)) throw damagedAt("entries");
  const backup: Backup = { records: [], earned: {}, games: [], aside: [] };
  for (const [name, data] of Object.entries(entries)) {
    const record = name.startsWith("played:") &&
      isObject(data) && { ...data, id: name.slice("played:".length) };
    if (name === "settings" && isObject(data)) backup.settings = data;
    else if (isRecord(record)) backup.records.push(record);
    else if (name.startsWith("aside:")) {
      if (typeof data !== "string") throw damagedAt(name);
      const [game, otherwise] = [gameOfVersion1(name, parsed(data)), aside(`1:${name}`, data)];
      if (game) backup.games.push({ ...game, otherwise });
      else backup.aside.push(otherwise);
    } else {
      const game = mayHoldGame(name) && gameOfVersion1(name, data);
      if (!game) throw damagedAt(name);
      backup.games.push({ ...game, otherwise: { refuseAt: name } });
    }
  }
  return backup;
}

export function readBackup(text: string): Backup {
  const file = parsed(text);
  if (!isObject(file) || file.format !== FORMAT || !isCount(file.version))
    throw new Problem("backup-not-one");
  if ((file.version as number) > VERSION) throw new Problem("backup-newer");
  return file.version === VERSION ? readVersion2(file) : readVersion1(file);
}
