import { request } from "../../engine/client";
import { games } from "../../model/games/games";
import { importedSource } from "../../model/games/source";
import { type Stage, starsOf } from "../../model/path";
import { messageOf } from "../../model/problem";
import { addressOf } from "../../routing/addresses";
import { go, settleRoute, visit } from "../../routing/router";

/** The stage's latest game, unless that is over. */
export function gameOfStage({ id }: Stage) {
  const latest = games.value.find(({ source }) => source.stage === id);
  return latest?.card.status === "playing" ? latest : undefined;
}

/** Goes on with the stage's game, or begins one. It takes this screen's place, so Back leads to the map. */
export function playStage(stage: Stage): void {
  const kept = gameOfStage(stage);
  if (kept) {
    go(addressOf(kept.source), { replace: true, intent: { key: kept.key } });
    return;
  }
  const arrival = visit.peek().number;
  // A second go gets the puzzle in disguise, so that stars cannot be won from memory.
  request("stage_puzzle", { stage: stage.id, number: starsOf(stage) && Date.now() })
    .then(({ puzzle, board_code: board }) => {
      if (visit.peek().number !== arrival) return;
      const source = { ...importedSource("paper", puzzle, undefined, { board }), stage: stage.id };
      go(addressOf(source), { replace: true, intent: "fresh" });
    })
    .catch((error) => settleRoute(arrival, { screen: "problem", message: messageOf(error) }));
}
