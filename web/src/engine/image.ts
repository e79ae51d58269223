/** What build/image.ts changed in a fresh interpreter's memory: runs of bytes, each behind its address and length. */

/** An image fits only an interpreter that was started with these. */
export const HEAP = { heapsize: 4 << 20, pystack: 16 << 10 };

const HEADER = 8;
/** A run ends where this many bytes have not changed. */
const GAP = 256;
/** The C stack lies below the data, and holds nothing between calls. */
const STACK = 1 << 16;

export function packImage(before: Uint8Array, after: Uint8Array): Uint8Array {
  if (after.length !== before.length) throw new Error("The preloaded modules have outgrown the heap.");
  const image = new Uint8Array(after.length);
  const view = new DataView(image.buffer);
  let length = 0;
  for (let start = STACK; start < after.length; start++) {
    if (after[start] === before[start]) continue;
    let end = start + 1;
    for (let at = end; at < end + GAP; at++) if (after[at] !== before[at]) end = at + 1;
    view.setUint32(length, start);
    view.setUint32(length + 4, end - start);
    image.set(after.subarray(start, end), length + HEADER);
    length += HEADER + end - start;
    start = end;
  }
  return image.slice(0, length);
}

export function restoreImage(image: Uint8Array, memory: Uint8Array): void {
  const view = new DataView(image.buffer, image.byteOffset);
  for (let at = 0; at < image.length; ) {
    const end = at + HEADER + view.getUint32(at + 4);
    memory.set(image.subarray(at + HEADER, end), view.getUint32(at));
    at = end;
  }
}
