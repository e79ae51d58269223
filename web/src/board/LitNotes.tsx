import type { BoardData } from "../engine/types";
import type { Markings } from "./Cell";
import { Plane } from "./reasoning/plane";
import { layersOf, type Seating, seatsOf } from "./seating";
import { type Symbols, symbolName } from "./symbols";

interface Props {
  board: BoardData;
  symbols: Symbols;
  value: number;
  notes: readonly (readonly number[])[];
  seating: Seating;
  markingsOf?: ((cell: number) => Markings | undefined) | undefined;
}

/** Notes are sized by a cell's share of the whole board, which takes in its frame. */
const WITH_FRAME = 1.02;
/** The least size of a light, as a share of a cell: a smaller one is lost on a phone. */
const LEAST = 0.27;

/** Lights a value among the written notes. It lies over the cells, so that a new highlight restyles none of them. */
export function LitNotes({ board, symbols, value, notes, seating, markingsOf }: Props) {
  const plane = new Plane(board);
  const unit = (plane.side / board.size) * WITH_FRAME;
  const lights = notes.flatMap((marks, cell) => {
    const markings = markingsOf?.(cell);
    return layersOf(marks, markings?.corners ?? [], seating).flatMap(([its, values]) => {
      if (!values.includes(value)) return [];
      const { columns, rows, taken, width, height } = seatsOf(its, board.size, values);
      const seat = taken[values.indexOf(value)];
      const [x, y] = plane.centre(cell);
      return {
        x: Math.round(x + ((seat % columns) - (columns - 1) / 2) * width * unit),
        y: Math.round(y + (Math.floor(seat / columns) - (rows - 1) / 2) * height * unit),
        isPainted: markings?.notePaints.some(([painted]) => painted === value),
      };
    });
  });
  const side = Math.round(unit * (seating === "packed" ? 0.38 : LEAST));
  const solid = lights.filter(({ isPainted }) => !isPainted);
  const square = ({ x, y }: (typeof lights)[number]) =>
    `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`;
  return (
    <svg
      class="lit-notes"
      viewBox={`0 0 ${plane.side} ${plane.side}`}
      data-lit={lights.length}
      aria-hidden="true"
    >
      {/* A stroke of no length is a dot. A painted candidate is only framed. */}
      <path class="dots" stroke-width={side * 1.1} d={solid.map(({ x, y }) => `M${x} ${y}h.1`).join("")} />
      <path
        class="frames"
        d={lights
          .filter(({ isPainted }) => isPainted)
          .map(square)
          .join("")}
      />
      <text
        x={solid.map(({ x }) => x).join()}
        y={solid.map(({ y }) => Math.round(y + side * 0.34)).join()}
        font-size={side * 0.96}
      >
        {symbolName(symbols, value).repeat(solid.length)}
      </text>
    </svg>
  );
}
