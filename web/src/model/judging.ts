/** Hands the engine what the player has done, and keeps the prizes that it finds deserved. */
import { batch } from "@preact/signals";
import { request } from "../engine/client";
import type { Deeds, Prize, PrizeId } from "../engine/types";
import { earnings } from "./earned";
import { FAMILIES, lessonsOf } from "./families";
import type { KeptGame } from "./keptGame";
import { givePrize, hasPrize } from "./prizes";
import type { GameRecord } from "./record";
import { records, recordsById } from "./records";

/** Thousands of records say only a few different things. */
const distinct = <Item>(items: Item[]) => [...new Map(items.map((it) => [JSON.stringify(it), it])).values()];

const wasKnown = ({ replayed, retried, daily, run }: GameRecord) =>
  Boolean(replayed || retried) || ((daily ?? run)?.attempt ?? 1) > 1;

function deeds(): Deeds {
  const all = records.peek();
  const won = all.filter(({ status }) => status === "won");
  const terms = (record: GameRecord) => ({ relaxed: Boolean(record.relaxed), known: wasKnown(record) });
  return {
    wins: distinct(
      won.map((it) => ({ game: it.game, level: it.level, helped: Boolean(it.coached), ...terms(it) })),
    ),
    runs: all.flatMap((it) => (it.run ? { boards: it.run.boards, score: it.run.score, ...terms(it) } : [])),
    days: new Set(won.flatMap(({ daily }) => daily?.date ?? [])).size,
    earned: earnings.peek(),
    families: FAMILIES.map(lessonsOf),
  };
}

function atHand({ id, source, session }: KeptGame) {
  const record = recordsById.peek().get(id);
  const { code, lesson, stage } = source;
  return {
    game: session.game,
    known: Boolean(record && wasKnown(record)),
    own: !(code || lesson || stage),
    code,
  };
}

export interface Verdict {
  standing: Prize[];
  /** Those that no tab held before. */
  fresh: PrizeId[];
}

/** An open game can prove more than its record does. */
export async function judge(game: KeptGame | null): Promise<Verdict> {
  const standing = await request("prizes", { ...deeds(), ...(game && atHand(game)) });
  const fresh = standing.filter(({ id, have, need }) => have >= need && !hasPrize(id)).map(({ id }) => id);
  batch(() => fresh.forEach(givePrize));
  return { standing, fresh };
}
