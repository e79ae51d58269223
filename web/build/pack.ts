/** Packs texts a quarter smaller than deflate does, for src/packing/unpack.ts. */
import { CERTAIN, predictor } from "../src/packing/model.ts";
import { LENGTH_BYTES, NARROW } from "../src/packing/unpack.ts";

/** In base64. */
export function pack(texts: string[]): string {
  if (texts.some((text) => text.includes("\0"))) throw new Error("A text to be packed holds a NUL.");
  const bytes = Buffer.from(texts.map((text) => `${text}\0`).join(""));
  /** The low end of the range, as digits to the base 256. */
  const low: number[] = [];
  let range = 1;
  let coming: number;
  const next = predictor(bytes.length, (byte, chance) => {
    for (; range < NARROW; range <<= 8) low.push(0);
    const bound = ((range / CERTAIN) | 0) * chance;
    const isRight = byte === coming;
    range = isRight ? bound : range - bound;
    for (let carry = isRight ? 0 : bound, at = low.length - 1; carry; carry >>= 8, at--) {
      carry += low[at];
      low[at] = carry & 255;
    }
    return isRight;
  });
  for (coming of bytes) next();
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32BE(bytes.length);
  return Buffer.concat([length, Buffer.from(low)]).toString("base64");
}
