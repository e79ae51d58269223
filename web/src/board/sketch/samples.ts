/** Boards for pictures. They are no real puzzles. */
import type { BoardFacts } from "../../engine/types";

/** By size, a letter for each cell's region or cage. */
const SHAPES: Record<string, Record<number, string>> = {
  jigsaw: {
    6: "aaaabbaabbbcdddcbcdedcccdeeeffeeffff",
    9: "aaabbccccaaaabbcdceabbbfcdceabbffcddeeefffdddeegffhhidgegfhhhidgeghhiiiigggghhiii",
  },
  killer: {
    6: "abbcddabcccefffggehhiiijkkllijmmlnnj",
    9: "aabccdefgahbcidefgjhbkillmnjopkqlrmnsopkqtrmnssukvtrwwsxuvvyyzwAxxBvyzzCADDBBEEzC",
  },
};

/** The cells that share each letter, in the order of the letters' first use. */
export function groupsIn(letters: string): number[][] {
  const cellsOf = (letter: string) => [...letters].flatMap((other, cell) => (other === letter ? cell : []));
  return [...new Set(letters)].map(cellsOf);
}

export const shapeOf = (variant: string, size: number): string => SHAPES[variant]?.[size] ?? "";

/** `turns` gives the same board another look. */
export function sampleBoard(variant: string, size: number, turns = 0): BoardFacts {
  let letters = [...shapeOf(variant, size)];
  for (let turn = 0; turn < turns; turn++) {
    const before = letters;
    letters = before.map((_, cell) => before[(size - 1 - (cell % size)) * size + Math.floor(cell / size)]);
  }
  if (variant === "jigsaw") return { variant, regions: letters.map((letter) => letter.charCodeAt(0)) };
  return { variant, cages: groupsIn(letters.join("")).map((cells) => ({ cells, sum: 0 })) };
}
