import { SEED_LIMIT } from "../engine/catalogue";
import { Problem } from "./problem";

const ASCII_SPACE = " \t\n\r\f\v";
const NUMBER = /^(?:[0-9]+|0x[0-9a-f]+)$/;

// String.trim would also drop Unicode spaces, which Python's side keeps.
function trimAscii(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && ASCII_SPACE.includes(text.charAt(start))) start++;
  while (end > start && ASCII_SPACE.includes(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

/** The host's half of reading a seed: MicroPython has no Unicode tables. Empty means "a fresh one". */
export function normaliseSeed(text: string): string {
  const seed = trimAscii(text).toLowerCase().normalize("NFC");
  if ([...seed].length > SEED_LIMIT) throw new Problem("problem-seed-long", { limit: SEED_LIMIT });
  if (/\p{Surrogate}/u.test(seed)) throw new Problem("problem-seed-broken");
  return seed;
}

/** Whether two normalised seeds are spellings of one seed, as 0x10 and 16 are. */
export function sameSeed(one: string, other: string): boolean {
  if (one === other) return true;
  return NUMBER.test(one) && NUMBER.test(other) && BigInt(one) === BigInt(other) && BigInt(one) < 2n ** 64n;
}

export function randomSeed(): string {
  return String(crypto.getRandomValues(new BigUint64Array(1))[0]);
}
