/** Reads what build/pack.ts wrote: a length, and then the answers to the model's questions in an arithmetic code. */
import { fromBase64 } from "../engine/base64.ts";
import { CERTAIN, predictor } from "./model.ts";

export const LENGTH_BYTES = 4;
/** The range is widened whenever it falls below this. Small, so that no number needs more than 31 bits. */
export const NARROW = 1 << 22;

/** Gives a text by its number. It unpacks no further than it is asked to. */
export function unpacker(base64: string): (number: number) => string {
  const packed = fromBase64(base64);
  const texts: string[] = [];
  const decoder = new TextDecoder();
  const bytes = new Uint8Array(new DataView(packed.buffer).getUint32(0));
  let read = LENGTH_BYTES;
  let written = 0;
  let range = 1;
  let value = 0;
  let next: (() => number) | undefined = predictor(bytes.length, (_, chance) => {
    for (; range < NARROW; range <<= 8) value = (value << 8) | packed[read++];
    const bound = ((range / CERTAIN) | 0) * chance;
    const isRight = value < bound;
    range = isRight ? bound : range - bound;
    if (!isRight) value -= bound;
    return isRight;
  });
  return (number) => {
    while (next && texts.length <= number) {
      const start = written;
      do bytes[written] = next();
      while (bytes[written++]);
      texts.push(decoder.decode(bytes.subarray(start, written - 1)));
      // The model takes some fifty times the memory of the texts.
      if (written === bytes.length) next = undefined;
    }
    return texts[number];
  };
}
