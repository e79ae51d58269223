/** The pictures that teach the first stages. Each is one move on a board that shows nothing else. */
import type { Stage } from "../../model/path";

export interface Scene {
  /** The id of the message that says it in words. */
  text: string;
  /** Row by row, with a dot for an empty cell. */
  cells: string;
  gap: number;
  /** What goes into the gap: its value, or its notes. */
  answers: number[];
  /** The kinds of the gap's units that are lit. */
  looks: string[];
  /** Each is a cell that holds the answer, and then the cells that it rules out, the furthest last. */
  barred?: number[][];
  /** What the gap shows until it is filled. */
  notes?: number[];
  noting?: true;
}

const blank = (rows: number, size: number) => ".".repeat(rows * size);

const scene = (card: string, looks: string, cells: string, gap: number, ...answers: number[]): Scene => ({
  text: `path-card-${card}`,
  looks: looks.split(" "),
  cells,
  gap,
  answers,
});

/** By the id of a stage, where its card does not say which size or unit is meant, and otherwise by that of the card. */
const SCENES: Record<string, Scene[]> = {
  row: [scene("row", "row", ".... .... 34.2 ....", 10, 1)],
  column: [scene("column", "column", ".2.. .4.. .1.. ....", 13, 3)],
  box: [scene("box", "box", ".... .... ..43 ...1", 14, 2)],
  cross: [scene("cross", "row column", ".1.. .... .... 3..2", 13, 4)],
  "crossing-box": [scene("cross-box", "row column box", ".4.. .... 1... ...2", 13, 3)],
  "six-last": [scene("box", "box", `${blank(4, 6)} 512... 4.3...`, 31, 6)],
  "six-crossing": [scene("cross", "row column", "..2... ...... ..3... ...... ...... 1..4.6", 32, 5)],
  "only-place": [
    {
      ...scene("only-place", "box", "...... 5..... ...... ...... ....5. .2....", 32, 5),
      barred: [
        [28, 26, 25, 24],
        [6, 30],
      ],
    },
  ],
  "six-place-in-line": [
    {
      ...scene("only-place", "row", ".6.... ...... ...6.. ...... ...... 3.1..2", 34, 6),
      barred: [
        [1, 31],
        [15, 33],
      ],
    },
  ],
  digits: [scene("digits", "row", `${blank(7, 9)} 4921.5836 ${blank(1, 9)}`, 67, 7)],
  notes: [
    { ...scene("notes", "row", ".... .... .... 4..1", 14, 2, 3), noting: true },
    { ...scene("last-note", "column", "..2. .... .... 4..1", 14, 3), notes: [2, 3] },
  ],
};

export const scenesOf = ({ id, teaches }: Stage): Scene[] => SCENES[id] ?? SCENES[teaches?.id ?? ""] ?? [];
