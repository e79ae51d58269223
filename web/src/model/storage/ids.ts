const spelt = (parts: Iterable<number>) =>
  [...parts].map((part) => (part >>> 0).toString(36).padStart(7, "0")).join("");

export function uniqueId(): string {
  return spelt(crypto.getRandomValues(new Uint32Array(2)));
}

/** A name that every tab gives the same text. */
export function digest(text: string): string {
  let [one, other] = [0x811c9dc5, text.length];
  for (let index = 0; index < text.length; index++) {
    one = Math.imul(one ^ text.charCodeAt(index), 0x01000193);
    other = Math.imul(other ^ (other >>> 15) ^ one, 0x2c1b3c6d);
  }
  return spelt([one, other]);
}
