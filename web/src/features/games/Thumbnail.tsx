import { useMemo } from "preact/hooks";
import { Sketch } from "../../board/sketch/Sketch";
import { symbolsOf } from "../../board/symbols";
import type { Game } from "../../model/games/games";
import { boardIn } from "../../model/games/heads";
import { presetOf } from "../../model/games/source";
import "./thumbnail.css";

export function Thumbnail({ game: { source, card, head } }: { game: Game }) {
  const size = card.run ? Math.sqrt(card.picture.length) : source.size;
  const isColoured = symbolsOf({ ...source, size, imported: Boolean(source.puzzle) }) === "colours";
  const facts = useMemo(() => boardIn(head, source.variant), [head]);
  const lookOf = (cell: number) => {
    const letter = card.picture[cell] ?? ".";
    if (letter === ".") return "empty";
    return isColoured ? letter.charCodeAt(0) % 32 : letter < "a" ? "clue" : "placed";
  };
  return (
    <Sketch
      class="thumbnail"
      shape={presetOf({ ...source, size }) ?? presetOf(source)}
      facts={card.run?.board ?? facts}
      lookOf={lookOf}
    />
  );
}
