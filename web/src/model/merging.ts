/** Which games a slot holds once a backup's have joined its own. */
import { RECORD, readRecord } from "./records";
import type { Saved } from "./slots";

export interface SlotGames {
  current: Saved | null;
  previous: Saved | null;
}

const isOver = ({ id, status }: Saved) =>
  status !== "playing" || (readRecord(RECORD + id)?.status ?? "playing") !== "playing";

function isFurther(one: Saved, other: Saved): boolean {
  const lead = Number(one.status !== "playing") - Number(other.status !== "playing");
  return (lead || one.moves - other.moves || one.ms - other.ms) > 0;
}

/** Whether every move of one game is in the other too, so that dropping it loses nothing. */
function isPartOf(one: Saved, other: Saved): boolean {
  const moves = ({ save }: Saved) => /"log":\[(.*)\]/.exec(save)?.[1] ?? save;
  return one.id === other.id && moves(other).startsWith(moves(one));
}

/** The backup's game in progress comes first. Played games for which the slot has no room are `surplus`. */
export function mergeGames(ours: SlotGames, theirs: SlotGames): SlotGames & { surplus: Saved[] } {
  const all = [theirs.current, ours.current, ours.previous, theirs.previous].filter(
    (saved) => saved !== null,
  );
  const furthestOf = (saved: Saved) =>
    all.reduce((best, other) => (other.id === best.id && isFurther(other, best) ? other : best), saved);
  // One game that was played on in two places counts as two.
  const forks = all.filter((saved) => !isPartOf(saved, furthestOf(saved)));
  const games = [
    ...new Map([...all.map(furthestOf), ...forks].map((saved) => [saved.id + saved.save, saved])).values(),
  ];

  const played = games.filter((saved) => saved.moves > 0 && !isOver(saved));
  const current = played[0] ?? (ours.current && furthestOf(ours.current)) ?? games[0] ?? null;
  return { current, previous: played[1] ?? null, surplus: played.slice(2) };
}
