/** The engine's lines in words: values by their symbols' names, cells and units as a player counts them. */

import type { BoardData, Line, LineArg, Told } from "../../engine/types";
import { t } from "../../i18n/messages";
import { listOf, sentence } from "../../i18n/phrases";
import { spokenPlace } from "../places";
import { type Symbols, symbolName } from "../symbols";

/** A stretch of a sentence, and the cell or the value that it names. */
export interface Phrase {
  text: string;
  cell?: number;
  value?: number;
}

/** A line of the engine's, or one of the page's own, whose arguments may already be words. */
export interface Saying {
  id: string;
  args: Record<string, LineArg | string>;
}

const IN_A_SENTENCE = { and: true };
/** Names pass through the translation between characters that no language uses. */
const NAME = /\uE000(cell|value)(\d+):(.*?)\uE001/;
const tagged = (kind: "cell" | "value", number: number, text: string) =>
  `\uE000${kind}${number}:${text}\uE001`;

/** Arithmetic that is kept on one line. */
const SHORT_SUM = /^[\d +\u2212]{3,20} = \d+$/;

/** The lines that name a cell and have a form for children, which points at the picture instead. */
const FOR_KIDS = ["clash", "blocked", "peers-hold", "place", "link-peers"].map((id) => `tell-${id}`);

/** A child is told no technique's name and no “r4c3”. */
export const isForKids = (symbols: Symbols) => symbols === "cats";

function argText(
  arg: LineArg | string,
  board: BoardData,
  symbols: Symbols,
  inFull: boolean,
): string | number {
  const cellText = (cell: number) =>
    tagged("cell", cell, t(inFull ? "cell-spoken" : "cell-name", spokenPlace(board, cell)));
  const valueText = (value: number) => tagged("value", value, symbolName(symbols, value));
  const unitText = (unit: number, form = "unit") => {
    const { kind, number } = board.units[unit];
    return t(`${form}-${kind}`, { number: number + 1 });
  };
  if (typeof arg !== "object") return SHORT_SUM.test(String(arg)) ? String(arg).replace(/ /g, "\u00a0") : arg;
  if ("technique" in arg) return t(`technique-${arg.technique}`);
  if ("cell" in arg) return cellText(arg.cell);
  if ("cells" in arg) return listOf(arg.cells.map(cellText), IN_A_SENTENCE);
  if ("value" in arg) return valueText(arg.value);
  if ("values" in arg) return listOf(arg.values.map(valueText), IN_A_SENTENCE);
  if ("units" in arg)
    return listOf(
      arg.units.map((unit) => unitText(unit)),
      IN_A_SENTENCE,
    );
  return "unit" in arg ? unitText(arg.unit) : unitText(arg.in_unit, "in-unit");
}

/** A cage's combinations are a choice, except where all of them are ruled out. */
function waysText(listed: string, id: string): string {
  const ways = listed.split(", ");
  if (ways.length < 2 || id === "tell-cage-lacks") return listOf(ways, IN_A_SENTENCE);
  return t("list-or", { head: listOf(ways.slice(0, -1)), last: ways[ways.length - 1] });
}

/** `spoken` says “row 4, column 5” where the eye gets “r4c5”. */
export function phrasesOf(
  { id, args }: Saying,
  board: BoardData,
  symbols: Symbols,
  spoken = false,
): Phrase[] {
  const kids = isForKids(symbols);
  const worded = Object.entries(args).map(([name, arg]) => [
    name,
    name === "ways" ? waysText(String(arg), id) : argText(arg, board, symbols, spoken || kids),
  ]);
  const pointing = kids && !spoken && FOR_KIDS.includes(id);
  const forKids =
    id === "tell-blocked" && board.variant !== "classic" ? "kids-tell-blocked-variant" : `kids-${id}`;
  const parts = t(pointing ? forKids : id, Object.fromEntries(worded)).split(NAME);
  const phrases: Phrase[] = [];
  for (let at = 0; at < parts.length; at += 4) {
    const [plain, kind, number, text] = parts.slice(at, at + 4);
    if (plain) phrases.push({ text: plain });
    if (kind) phrases.push({ text, [kind]: Number(number) });
  }
  // A sentence may start with the name of a colour or a unit, but a cell's short name keeps its case.
  phrases[0].text = phrases[0].text.replace(/^\p{Ll}(?!\d)/u, (first) =>
    first.toLocaleUpperCase(document.documentElement.lang),
  );
  return phrases;
}

export function spokenLine(line: Saying, board: BoardData, symbols: Symbols): string {
  return phrasesOf(line, board, symbols, true)
    .map(({ text }) => text)
    .join("");
}

/** Where the conclusion starts: it is the last line, with any that this only adds to. */
export function conclusionAt(lines: Line[]): number {
  let at = lines.length - 1;
  while (lines[at].id === "tell-remove-also") at--;
  return at;
}

/** More would be minutes of speech, with the conclusion last. */
const MOST_SPOKEN_LINES = 30;

/** A step for a screen reader: the technique's name, then its lines, or of too many the first and the conclusion. */
export function spokenStep(step: Told, board: BoardData, symbols: Symbols): string[] {
  const say = (line: Line) => spokenLine(line, board, symbols);
  const end = conclusionAt(step.lines);
  const argument =
    end > MOST_SPOKEN_LINES ? [say(step.lines[0]), t("reasons-long")] : step.lines.slice(0, end).map(say);
  const lines = [...argument, ...step.lines.slice(end).map(say)];
  return isForKids(symbols) ? lines : [sentence(`technique-${step.technique}`), ...lines];
}

/** A message about a value in a cell, as a line. */
export function lineAbout(id: string, board: BoardData, cell: number, value: number): Line {
  return { id, args: { symbol: { value }, ...spokenPlace(board, cell) } };
}
