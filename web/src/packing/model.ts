/**
 * Predicts a text by partial matching (PPM): what followed the last few bytes before is offered first, one byte at a
 * time. The build packs with it and the page unpacks with it, so it keeps to arithmetic that all engines round alike.
 */

/** A chance is a whole number below this. */
export const CERTAIN = 4096;
/** Says whether `byte` comes next, which is as likely as `chance`. */
export type Asker = (byte: number, chance: number) => boolean;

const LONGEST = 6;
/** Log-odds are whole numbers, in steps of 1/256, from -8 to 8. */
const EVEN = 2048;
const E_TO_A_STEP = 1.0039138893383475;
/** What an offer loses for the chance of a byte never seen there. */
const DOUBT = 200;
const COUNTS = 1024;
const TABLE = 1 << 14;

const chanceOf = new Int16Array(2 * EVEN);
const logOf = new Int16Array(COUNTS);

function fillTables(): void {
  for (let step = 0, odds = 1 / 2981, count = 0; step < 2 * EVEN; step++, odds *= E_TO_A_STEP) {
    chanceOf[step] = (CERTAIN * odds) / (1 + odds);
    while (count < COUNTS && count + 1 <= odds) logOf[count++] = step - EVEN;
  }
}

const log = (count: number) => logOf[count < COUNTS ? count : COUNTS - 1];

/** A node of the tree stands for a string. These are its fields. */
const BYTE = 0;
const COUNT = 1;
/** The counts of its children. */
const TOTAL = 2;
const CHILD = 3;
const SIBLING = 4;
/** The same string without its first byte. */
const SUFFIX = 5;
/** How likely its last byte seemed when it was first met. */
const BIRTH = 6;
const FIELDS = 7;
const ROOT = FIELDS;

/** Each call of the result finds the next of `length` bytes. */
export function predictor(length: number, ask: Asker): () => number {
  if (!chanceOf[0]) fillTables();
  let tree = new Int32Array((length + 512) * FIELDS);
  let used = ROOT;
  /** Learnt corrections to the odds that the counts give, in four tables. */
  const learnt = new Int32Array(4 * TABLE);
  const refusedAt = new Int32Array(256);
  const passed = new Int32Array(LONGEST + 1);
  let position = 0;
  let longest = ROOT;
  let longestOrder = 0;
  /** A bit for each of the last bytes: whether the first offer was right. */
  let hits = 0;
  let lastChance = 0;

  function add(parent: number, byte: number, suffix: number): number {
    used += FIELDS;
    tree[used + BYTE] = byte;
    tree[used + COUNT] = 1;
    tree[used + SUFFIX] = suffix;
    tree[used + BIRTH] = lastChance >> 9;
    tree[used + SIBLING] = tree[parent + CHILD];
    tree[parent + CHILD] = used;
    tree[parent + TOTAL]++;
    return used;
  }
  for (let byte = 255; byte >= 0; byte--) add(ROOT, byte, ROOT);

  function halveCounts(context: number): void {
    for (let node = tree[context + CHILD]; node; node = tree[node + SIBLING]) {
      const half = tree[node + COUNT] >> 1;
      tree[node + COUNT] -= half;
      tree[context + TOTAL] -= half;
    }
  }

  /** Offers the children that no longer context has offered. Gives the right one, or 0. */
  function search(context: number, order: number, refusedBefore: number): number {
    let refused = refusedBefore;
    let rest = tree[context + TOTAL];
    if (refused)
      for (let node = tree[context + CHILD]; node; node = tree[node + SIBLING])
        if (refusedAt[tree[node + BYTE]] === position) rest -= tree[node + COUNT];
    const shorter = log(tree[tree[context + SUFFIX] + TOTAL]);
    for (let node = tree[context + CHILD], before = 0; rest; before = node, node = tree[node + SIBLING]) {
      const byte = tree[node + BYTE];
      if (refusedAt[byte] === position) continue;
      rest -= tree[node + COUNT];
      const own = log(tree[node + COUNT]);
      const others = log(rest);
      const rivalled = rest ? 1 : 0;
      const state = (order * 2 + refused) << 10;
      const rarity = (shorter - log(tree[tree[node + SUFFIX] + COUNT])) >> 6;
      const byCounts = state + ((own >> 7) << 5) + ((others + 127) >> 7);
      const byRarity = TABLE + state + (rarity << 1) + rivalled;
      const byBirth = 2 * TABLE + state + (tree[node + BIRTH] << 5) + ((own >> 7) << 1) + rivalled;
      const byByte = 3 * TABLE + ((refused ? 0 : 1 + (hits & 3)) << 9) + (before ? 256 : 0) + byte;
      const correction = learnt[byCounts] + learnt[byRarity] + learnt[byBirth] + learnt[byByte];
      const odds = EVEN + own - others + (correction >> 8) - DOUBT;
      const chance = chanceOf[odds < 0 ? 0 : odds < 2 * EVEN ? odds : 2 * EVEN - 1];
      const isRight = ask(byte, chance);
      const error = (isRight ? CERTAIN : 0) - chance;
      learnt[byCounts] += error;
      learnt[byRarity] += error;
      learnt[byBirth] += error;
      learnt[byByte] += error;
      if (isRight) {
        lastChance = chance;
        if (before) {
          tree[before + SIBLING] = tree[node + SIBLING];
          tree[node + SIBLING] = tree[context + CHILD];
          tree[context + CHILD] = node;
        }
        return node;
      }
      refusedAt[byte] = position;
      refused = 1;
    }
    return 0;
  }

  return () => {
    if (used + (LONGEST + 2) * FIELDS > tree.length) {
      const full = tree;
      tree = new Int32Array(2 * full.length);
      tree.set(full);
    }
    position++;
    let context = longest;
    let order = longestOrder;
    let node = 0;
    let refused = 0;
    for (; ; order--) {
      if (tree[context + CHILD]) {
        node = search(context, order, refused);
        if (node) break;
        refused = 1;
      }
      if (!order) throw new Error("A packed text is damaged.");
      passed[order] = context;
      context = tree[context + SUFFIX];
    }
    hits = (hits << 1) | (1 - refused);
    tree[node + COUNT]++;
    if (++tree[context + TOTAL] >= COUNTS) halveCounts(context);
    const byte = tree[node + BYTE];
    while (order < longestOrder) node = add(passed[++order], byte, node);
    if (longestOrder < LONGEST) longestOrder++;
    else node = tree[node + SUFFIX];
    longest = node;
    return byte;
  };
}
