/** Puzzle lines: one character for each cell, and a dot for an empty one. */
import { GAMES } from "../../engine/catalogue";

export const SIZES = [...new Set(GAMES.map(({ size }) => size))].sort((one, other) => one - other);

export const sizeOf = (line: string) => Math.sqrt(line.length);
export const sizeText = (size: number) => `${size}×${size}`;
export const emptyLine = (size: number) => ".".repeat(size ** 2);
export const clueCount = (line: string) => line.replaceAll(".", "").length;

const alphabetOf = (size: number) => (size === 16 ? ".0123456789ABCDEF" : ".123456789ABC".slice(0, size + 1));

export function valuesOf(line: string): number[] {
  const alphabet = alphabetOf(sizeOf(line));
  return [...line].map((symbol) => alphabet.indexOf(symbol));
}

export function withValue(line: string, cell: number, value: number): string {
  return line.slice(0, cell) + alphabetOf(sizeOf(line))[value] + line.slice(cell + 1);
}

export function isLine(data: unknown): boolean {
  return typeof data === "string" && SIZES.includes(sizeOf(data)) && !valuesOf(data).includes(-1);
}
