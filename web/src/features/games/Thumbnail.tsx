import { colourStyle, symbolsOf } from "../../board/symbols";
import type { Game } from "../../model/games/games";
import { presetOf } from "../../model/games/source";
import "./thumbnail.css";

const CELL = 10;
const WALL = 3;

/** A board at a glance: one path for each look that a cell can have, whatever the board's size. */
export function Thumbnail({ game: { source, card } }: { game: Game }) {
  const { size, box_width, box_height } = presetOf(source);
  const isColoured = symbolsOf({ ...source, imported: Boolean(source.puzzle) }) === "colours";
  const offset = (index: number, box: number) => index * CELL + Math.floor(index / box) * WALL + 1;
  const paths = new Map<string | number, string>();
  for (let cell = 0; cell < size ** 2; cell++) {
    const letter = card.picture[cell] ?? ".";
    const filled = isColoured ? letter.charCodeAt(0) % 32 : letter < "a" ? "clue" : "placed";
    const look = letter === "." ? "empty" : filled;
    const square = `M${offset(cell % size, box_width)} ${offset(Math.floor(cell / size), box_height)}h8v8h-8z`;
    paths.set(look, (paths.get(look) ?? "") + square);
  }
  const [width, height] = [box_width, box_height].map((box) => offset(size - 1, box) + CELL - 1);
  return (
    <svg class="thumbnail" viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
      {[...paths].map(([look, path]) =>
        typeof look === "number" ? (
          <path key={look} class="coloured" style={colourStyle(look)} d={path} />
        ) : (
          <path key={look} class={look} d={path} />
        ),
      )}
    </svg>
  );
}
