import { useLayoutEffect } from "preact/hooks";
import type { BoardData } from "../../engine/types";
import type { Symbols } from "../symbols";
import { ValueName } from "../ValueName";
import { pointedCell } from "./spotlight";
import { type Phrase, phrasesOf, type Saying, spokenLine } from "./wording";
import "./reasons.css";

export interface Wording {
  board: BoardData;
  symbols: Symbols;
}

function CellName({ cell, text }: { cell: number; text: string }) {
  const point = () => {
    pointedCell.value = cell;
  };
  const leave = () => {
    if (pointedCell.peek() === cell) pointedCell.value = null;
  };
  useLayoutEffect(() => leave, [cell]);
  // A finger leaves as it lifts, so its light stays until the next. Keys light a link's cells together.
  return (
    <span
      class="cell-name"
      onPointerEnter={point}
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && leave()}
    >
      {text}
    </span>
  );
}

function shown({ text, cell, value }: Phrase, symbols: Symbols) {
  if (cell !== undefined) return <CellName cell={cell} text={text} />;
  return value === undefined ? text : <ValueName symbols={symbols} value={value} text={text} />;
}

/** One line: colours and cats with their pictures, and cells that light up, or are spelt out for a screen reader. */
export function Sentence({ line, board, symbols }: Wording & { line: Saying }) {
  const phrases = phrasesOf(line, board, symbols);
  const seen = phrases.map((phrase) => shown(phrase, symbols));
  const heard = spokenLine(line, board, symbols);
  if (phrases.map(({ text }) => text).join("") === heard) return <>{seen}</>;
  return (
    <>
      <span aria-hidden="true">{seen}</span>
      <span class="spoken-only">{heard}</span>
    </>
  );
}
