/** Drawing cages. One takes every cell that is touched until it has a sum; the next cell then begins another. */
import { computed, signal } from "@preact/signals";
import type { Cage } from "../../../engine/types";
import { typedSymbol } from "../../../ui/input/keys";
import { changeDrawing, drawing } from "../draft";
import { cursor, sayCell, type Tool } from "../sheet";

/** False once the player has turned away from a cage that has no sum. */
const isGrowing = signal(true);
/** The cages as the latest digit left them, for as long as a further digit would join it. */
const typedInto = signal("");

const cageAt = (cell: number) => drawing.value.cages.find(({ cells }) => cells.includes(cell));

/** The cage that was changed last stands last. */
const growing = computed(() => {
  const [last] = drawing.value.cages.slice(-1);
  return isGrowing.value && last?.sum === 0 ? last : undefined;
});

/** The cage that a typed sum goes to. */
export const inHand = computed(() => growing.value ?? cageAt(cursor.value));

const typingState = () => JSON.stringify([cursor.value, drawing.value.cages]);
const isTyping = computed(() => typedInto.value === typingState());

/** Until then nothing is said against it: a 1 may yet become 17. */
export const isUnsettled = computed(() => {
  const { size } = drawing.value;
  return growing.value !== undefined || (isTyping.value && mayGrow(inHand.value?.sum ?? 0, size));
});

/** Only how long a sum can be. Whether a cage can have it is for the engine to say. */
const mayGrow = (sum: number, size: number) => sum * 10 <= (size * (size + 1)) / 2;

/** Puts a cage in the place of another, taking its cells from any that had them. */
function replace(old: Cage | undefined, cage: Cage, amends = false): void {
  const others = drawing
    .peek()
    .cages.filter((other) => other !== old)
    .map(({ cells, sum }) => ({ cells: cells.filter((cell) => !cage.cells.includes(cell)), sum }));
  isGrowing.value = true;
  changeDrawing({ cages: [...others, cage].filter(({ cells }) => cells.length > 0) }, amends);
}

function add(cage: Cage | undefined, cells: number[], amends = false): void {
  replace(cage, { cells: [...new Set([...(cage?.cells ?? []), ...cells])], sum: cage?.sum ?? 0 }, amends);
}

export function enterDigit(digit: number): void {
  const cage = inHand.peek();
  const continues = cage !== undefined && isTyping.peek() && mayGrow(cage.sum, drawing.peek().size);
  const cells = cage?.cells ?? [cursor.peek()];
  replace(cage, { cells, sum: (continues ? cage.sum * 10 : 0) + digit }, continues);
  if (!cells.includes(cursor.peek())) cursor.value = cells[0];
  typedInto.value = typingState();
  sayCell();
}

/** Leaves the cage in hand as it is, for the first cell with no cage, or else the first with no sum. */
export function nextCage(): void {
  const cells = [...drawing.peek().regions.keys()];
  isGrowing.value = false;
  typedInto.value = "";
  cursor.value = cells.find((it) => !cageAt(it)) ?? cells.find((it) => !cageAt(it)?.sum) ?? cursor.peek();
}

/** The cell at which the drag began, and whether it has changed anything yet. */
let stroke = { start: 0, takes: false, hasDrawn: false };

export const cageTool: Tool = {
  tap(cell) {
    const [open, cage] = [growing.peek(), cageAt(cell)];
    cursor.value = cell;
    typedInto.value = "";
    if (!cage) add(open, [cell]);
    else if (cage === open) replace(cage, { cells: cage.cells.filter((it) => it !== cell), sum: 0 });
    else if (!cage.sum) replace(cage, cage, true);
    else isGrowing.value = false;
    sayCell();
  },
  /** A new cage leaves its neighbours alone, as fingers slip. One that is dragged out takes their cells. */
  drag(from, to, isFirst) {
    if (isFirst) stroke = { start: from, takes: Boolean(cageAt(from)?.sum), hasDrawn: false };
    const cage = cageAt(stroke.start) ?? growing.peek();
    const fresh = [stroke.start, to].filter((it) => (stroke.takes ? cageAt(it) !== cage : !cageAt(it)));
    if (fresh.length > 0) {
      add(cage, fresh, stroke.hasDrawn);
      stroke.hasDrawn = true;
    }
    cursor.value = to;
    if (cageAt(to) !== cageAt(stroke.start))
      cursor.value = cageAt(from) === cageAt(stroke.start) ? from : stroke.start;
  },
  /** First the sum, so that taps change the cage's cells again, and then the cage. */
  erase() {
    const cage = inHand.peek();
    if (!cage?.sum) return cageTool.remove();
    replace(cage, { ...cage, sum: 0 });
    sayCell();
  },
  remove() {
    if (inHand.peek()) replace(inHand.peek(), { cells: [], sum: 0 });
    isGrowing.value = false;
    sayCell();
  },
  type(event) {
    const numeral = typedSymbol(event)?.numeral;
    if (numeral !== undefined && numeral < 10) enterDigit(numeral);
    else if (event.key === "Enter") nextCage();
    else return false;
    return true;
  },
};
