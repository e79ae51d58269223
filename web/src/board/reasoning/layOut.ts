/** Where the candidates of a drawing stand, and how large. Lengths are hundredths of a cell. */
import type { Mark } from "./drawing";
import type { Plane, Point } from "./plane";

interface Seating {
  offsets: Point[];
  marked: number;
  quiet: number;
}

/**
 * Notes are too small to carry an argument on a phone, so a few candidates share out their whole cell.
 * A lone one keeps to a corner too: in the middle it would pass for a placed value.
 */
// biome-ignore format: a table
const SEATINGS: Seating[] = [
  { offsets: [[-19, -19]], marked: 54, quiet: 36 },
  { offsets: [[-21, -21], [21, 21]], marked: 52, quiet: 40 },
  { offsets: [[-24, -22], [24, -22], [0, 23]], marked: 48, quiet: 38 },
  { offsets: [[-24, -24], [24, -24], [-24, 24], [24, 24]], marked: 48, quiet: 36 },
];
const ANSWER = 76;

/** Under a cage's sum, a cell's candidates shrink by this much and move down and right by these. */
const UNDER_SUM = { scale: 0.76, right: 5, down: 11 };

type Placed = Mark & { at: Point; width: number };

/** `summed` are the cells with a sum in their corner. */
export function layOut(plane: Plane, marks: Mark[], summed: number[]): Placed[] {
  const { scale, right, down } = UNDER_SUM;
  return seated(plane, marks).map((mark) => {
    if (!summed.includes(mark.cell)) return mark;
    const [x, y] = plane.centre(mark.cell);
    const at: Point = [x + (mark.at[0] - x) * scale + right, y + (mark.at[1] - y) * scale + down];
    return { ...mark, at, width: mark.width * scale };
  });
}

function seated(plane: Plane, marks: Mark[]): Placed[] {
  return marks.map((mark) => {
    const { cell, value, roles } = mark;
    const sharing = marks.filter((other) => other.cell === cell);
    const seating = SEATINGS[sharing.length - 1];
    const marked = roles.length > 0;
    if (!seating) return { ...mark, at: plane.spot(cell, value), width: plane.spotSize };
    const [x, y] = plane.centre(cell);
    if (sharing.length === 1 && roles.includes("answer")) return { ...mark, at: [x, y], width: ANSWER };
    const [right, down] = seating.offsets[sharing.filter((other) => other.value < value).length] as Point;
    return { ...mark, at: [x + right, y + down], width: seating[marked ? "marked" : "quiet"] };
  });
}
