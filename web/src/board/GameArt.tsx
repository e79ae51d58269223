import { type GameId, type GameInfo, MAIN_GAMES } from "../engine/catalogue";
import { Icon } from "../ui/art/Icon";
import { Glyph, ownSymbolsOf } from "./symbols";
import { VariantArt } from "./VariantArt";
import "./game-art.css";

/** One box of each family, as its emblem. A list in place of a value stands for a cell's notes. */
const EMBLEMS: Partial<Record<GameId, (number | number[])[]>> = {
  sudoku: [5, [1, 2], 8, 3, 7, 0, [2, 6], 9, 0],
  kids: [1, 2, 3, 4],
  classic: [4, 7, 0, 0, 9, 0, 2, 0, 5],
  hex: [13, 0, 4, 0, 0, 11, 0, 8, 1, 0, 16, 0, 0, 10, 0, 15],
  colours: [3, 8, 2, 7, 0, 9, 6, 1, 4],
};

function Pencil() {
  return (
    <svg class="art-pencil" viewBox="0 0 40 40" aria-hidden="true">
      <g transform="rotate(40 20 20)" stroke="#33275a" stroke-width="1.3" stroke-linejoin="round">
        <path d="M15.5 5V1q0-3 3-3h3q3 0 3 3v4z" fill="#ff9db8" />
        <path d="M15.5 5h9v3.5h-9z" fill="#e4e1f0" />
        <path d="M15.5 8.5h9V32h-9z" fill="#ffcb4d" />
        <path d="M15.5 32h9L20 42z" fill="#ffe9cf" />
        <path d="M18.5 38.5h3L20 42z" fill="#33275a" />
        <path d="M20 11.5V29" stroke="#d9930d" stroke-linecap="round" />
      </g>
    </svg>
  );
}

function Lives() {
  return (
    <span class="art-lives">
      <Icon name="heart" />
      <Icon name="heart" />
      <Icon name="heart" />
    </span>
  );
}

/** Two games have nine digits, so each shows what it is played with. */
const PROPS: Partial<Record<GameId, typeof Pencil>> = { sudoku: Pencil, classic: Lives };

export function GameArt({ game }: { game: GameInfo }) {
  if (game.variant !== "classic") return <VariantArt variant={game.variant} />;
  const main = MAIN_GAMES.find(({ id }) => id === game.family) ?? game;
  const symbols = ownSymbolsOf(main);
  const emblem = EMBLEMS[main.id] ?? [];
  const Prop = PROPS[main.id];
  return (
    <span
      class={`game-art of-${main.id} ${symbols}`}
      style={`--across:${Math.sqrt(emblem.length)}`}
      aria-hidden="true"
    >
      {emblem.map((value, index) =>
        Array.isArray(value) ? (
          <span key={index} data-art-notes={value.join(" ")} />
        ) : (
          <span key={index}>{value > 0 && <Glyph symbols={symbols} value={value} />}</span>
        ),
      )}
      {Prop && <Prop />}
    </span>
  );
}
