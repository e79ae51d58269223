/** What build/image.ts changed in a fresh interpreter's memory: blocks, each behind its number. */

/** An image fits only an interpreter that was started with these. */
export const HEAP = { heapsize: 4 << 20, pystack: 16 << 10 };

const NUMBER = 2;
const BLOCK = 512;

export function packImage(before: Uint8Array, after: Uint8Array): Uint8Array {
  if (after.length !== before.length) throw new Error("The preloaded modules have outgrown the heap.");
  const bytes: number[] = [];
  for (let at = 0; at < after.length; at++) {
    if (after[at] === before[at]) continue;
    const block = Math.floor(at / BLOCK);
    bytes.push(block >> 8, block & 255, ...after.subarray(block * BLOCK, (block + 1) * BLOCK));
    at = (block + 1) * BLOCK - 1;
  }
  return Uint8Array.from(bytes);
}

export function restoreImage(image: Uint8Array, memory: Uint8Array): void {
  for (let at = 0; at < image.length; at += NUMBER + BLOCK)
    memory.set(image.subarray(at + NUMBER, at + NUMBER + BLOCK), ((image[at] << 8) | image[at + 1]) * BLOCK);
}
