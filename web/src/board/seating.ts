/** Where a cell's pencil marks stand. Lengths are shares of a cell. */
import { noteGrid } from "./places";

/** `own` keeps a spot for each value, `packed` shares the cell out among the marks that it has, and `alone` is one large mark. */
export type Seating = "own" | "packed" | "centre" | "corner" | "alone";

export interface Seats {
  columns: number;
  rows: number;
  /** For each mark, its seat, counted row by row. */
  taken: number[];
  width: number;
  height: number;
  font: number;
  /** How far below the cell's middle they are centred. */
  drop?: number;
}

const SPREAD = 0.86;
const CAGED = { scale: 0.83, height: 0.6, cornersHeight: 0.63, drop: 0.095 };
/** The corners first, then the sides, of a square of 3 seats and of 5. */
const RIM_OF_3 = [0, 2, 6, 8, 1, 7, 3, 5];
const RIM_OF_5 = [0, 1, 2, 3, 4, 5, 9, 10, 14, 15, 19, 20, 21, 22, 23, 24];

function spread(columns: number, rows: number, taken: number[]): Seats {
  const width = SPREAD / columns;
  return { columns, rows, taken, width, height: SPREAD / rows, font: Math.min(width * 1.04, 0.3) };
}

function openSeats(seating: Seating, size: number, marks: readonly number[]): Seats {
  const count = marks.length;
  const inTurn = [...marks.keys()];
  if (seating === "own") {
    const { columns, rows } = noteGrid({ size });
    const spots = marks.map((value) => value - 1);
    return spread(columns, rows, spots);
  }
  if (seating === "corner") {
    const [side, rim] = count > RIM_OF_3.length ? [5, RIM_OF_5] : [3, RIM_OF_3];
    const taken = rim.slice(0, count).sort((one, other) => one - other);
    return { ...spread(side, side, taken), font: 0.75 / side };
  }
  if (seating === "alone") {
    // Only as large as a small cell needs, or it would pass for an entry.
    const font = size > 9 ? 0.48 : 0.36;
    return { columns: 1, rows: 1, taken: inTurn, width: font + 0.04, height: font + 0.04, font };
  }
  if (seating === "centre") {
    const rows = Math.ceil(count / 5);
    const columns = Math.ceil(count / rows);
    const width = Math.min(0.2, SPREAD / columns);
    return { columns, rows, taken: inTurn, width, height: Math.min(0.3, 0.9 / rows), font: width * 1.45 };
  }
  // Even one mark keeps to a corner, or it would pass for an entry.
  const columns = Math.max(2, Math.ceil(Math.sqrt(count)));
  const rows = Math.max(2, Math.ceil(count / columns));
  const font = Math.min(size / 40, SPREAD / columns) * (columns > 2 ? 1.15 : 1.05);
  const width = SPREAD / columns;
  return { columns, rows, taken: inTurn, width, height: width * 1.05, font };
}

/** On a killer, marks keep inside the dashes and below the sums: in every cell, so that their spots line up. */
export function seatsOf(seating: Seating, size: number, marks: readonly number[], caged = false): Seats {
  const seats = openSeats(seating, size, marks);
  if (!caged) return seats;
  const font = seats.font * CAGED.scale;
  const room = seating === "corner" ? CAGED.cornersHeight : CAGED.height;
  const height = Math.min(seating === "centre" ? font * 0.8 : seats.height, room / seats.rows);
  return { ...seats, width: seats.width * CAGED.scale, height, font, drop: CAGED.drop };
}

/** A cell's kinds of marks. Corner marks send its notes to the centre. */
export function layersOf(notes: readonly number[], corners: readonly number[], seating: Seating) {
  const layers: [Seating, readonly number[]][] = [];
  if (notes.length > 0) layers.push([corners.length > 0 ? "centre" : seating, notes]);
  if (corners.length > 0) layers.push(["corner", corners]);
  return layers;
}
