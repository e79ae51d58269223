import type { GameId, GameInfo } from "../engine/catalogue";
import { Glyph, ownSymbolsOf } from "./symbols";
import "./game-art.css";

/** One box of each game, as its emblem. */
const EMBLEMS: Partial<Record<GameId, number[]>> = {
  kids: [1, 2, 3, 4],
  classic: [4, 0, 7, 0, 9, 0, 2, 0, 5],
  hex: [13, 0, 4, 0, 0, 11, 0, 8, 1, 0, 16, 0, 0, 10, 0, 15],
  colours: [3, 8, 2, 7, 0, 9, 6, 1, 4],
};

export function GameArt({ game }: { game: GameInfo }) {
  const symbols = ownSymbolsOf(game);
  const emblem = EMBLEMS[game.family] ?? [];
  return (
    <span class={`game-art ${symbols}`} style={`--across:${Math.sqrt(emblem.length)}`} aria-hidden="true">
      {emblem.map((value, index) => (
        <span key={index}>{value > 0 && <Glyph symbols={symbols} value={value} />}</span>
      ))}
    </span>
  );
}
