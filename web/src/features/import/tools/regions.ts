/** Painting regions. A full one hands the brush on, and the last is whatever is left. */
import { computed, signal } from "@preact/signals";
import { t } from "../../../i18n/messages";
import { announce } from "../../../ui/announcer";
import { typedValue } from "../../../ui/input/keys";
import { changeDrawing, drawing } from "../draft";
import { UNPAINTED } from "../drawing";
import { advance, cursor, sayCell, type Tool } from "../sheet";

const countsOf = (regions: number[], size: number) =>
  [...Array(size).keys()].map((region) => regions.filter((it) => it === region).length);

export const counts = computed(() => countsOf(drawing.value.regions, drawing.value.size));

/** The region that the player chose on the pad, until it is painted full. */
export const picked = signal<number | null>(null);

export const brush = computed(() => {
  const { size } = drawing.value;
  if (picked.value !== null && picked.value < size) return picked.value;
  const unfinished = counts.value.findIndex((count) => count < size);
  return Math.max(0, unfinished);
});

export const regionLabel = (region: number) =>
  t("import-region", { number: region + 1, count: counts.value[region], needed: drawing.value.size });

/** False if they were that region's already. */
function paint(cells: number[], region: number, amends = false): boolean {
  const { size, regions: before } = drawing.peek();
  if (cells.every((cell) => before[cell] === region)) return false;
  let regions = before.map((old, cell) => (cells.includes(cell) ? region : old));
  const after = countsOf(regions, size);
  const last = after.indexOf(0);
  if (region !== UNPAINTED && last >= 0 && after.every((count, it) => it === last || count === size))
    regions = regions.map((old) => (old === UNPAINTED ? last : old));
  changeDrawing({ regions }, amends);
  if (after[region] === size) {
    announce(`${regionLabel(region)}.`);
    picked.value = null;
  }
  return true;
}

let stroke = { region: 0, hasDrawn: false };

function unpaint(): void {
  paint([cursor.peek()], UNPAINTED);
  sayCell();
}

export const regionTool: Tool = {
  tap(cell) {
    const region = drawing.peek().regions[cell] === brush.peek() ? UNPAINTED : brush.peek();
    cursor.value = cell;
    paint([cell], region);
    sayCell();
  },
  /** A drag from a region goes on with it. Others keep their cells, as fingers slip: a tap takes one. */
  drag(from, to, isFirst) {
    const { regions } = drawing.peek();
    if (isFirst)
      stroke = { region: regions[from] === UNPAINTED ? brush.peek() : regions[from], hasDrawn: false };
    const cells = [from, to].filter((cell) => regions[cell] === UNPAINTED);
    cursor.value = to;
    if (paint(cells, stroke.region, stroke.hasDrawn)) stroke.hasDrawn = true;
  },
  erase() {
    if (drawing.peek().regions[cursor.peek()] === UNPAINTED) cursor.value = Math.max(0, cursor.peek() - 1);
    unpaint();
  },
  remove: unpaint,
  type(event) {
    const typed = typedValue(event, drawing.peek().size);
    if (!typed) return false;
    paint([cursor.peek()], typed.value - 1);
    sayCell();
    advance();
    return true;
  },
};
