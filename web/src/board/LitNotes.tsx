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

type Light = { x: number; y: number; isPainted: boolean };

/** Lights of one size: capsules as one stroke, and the value over them as one text. A painted one is only framed. */
function drawLights(key: string, lights: Light[], [width, height, font]: number[], name: string) {
  const solid = lights.filter(({ isPainted }) => !isPainted);
  const framed = lights.filter(({ isPainted }) => isPainted);
  const stretch = Math.max(0.1, font * 1.05 - width);
  return (
    <g key={key}>
      <path
        stroke-width={width}
        d={solid.map(({ x, y }) => `M${x} ${y - stretch / 2}v${stretch}`).join("")}
      />
      {framed.map(({ x, y }) => (
        <rect key={`${x} ${y}`} x={x - width / 2} y={y - height / 2} width={width} height={height} />
      ))}
      <text
        x={solid.map(({ x }) => x).join()}
        y={solid.map(({ y }) => y + font * 0.32).join()}
        font-size={font * 0.9}
      >
        {name.repeat(solid.length)}
      </text>
    </g>
  );
}

/** Lights a value among the written notes. It lies over the cells, so that a new highlight restyles none of them. */
export function LitNotes({ board, symbols, value, notes, seating, markingsOf }: Props) {
  const plane = new Plane(board);
  const unit = (plane.side / board.size) * WITH_FRAME;
  const caged = board.cages.length > 0;
  const bySize = new Map<string, Light[]>();
  notes.forEach((marks, cell) => {
    const markings = markingsOf?.(cell);
    for (const [its, values] of layersOf(marks, markings?.corners ?? [], seating)) {
      if (!values.includes(value)) continue;
      const { columns, rows, taken, width, height, font, drop = 0 } = seatsOf(its, board.size, values, caged);
      const seat = taken[values.indexOf(value)];
      const [x, y] = plane.centre(cell);
      const size = [Math.min(width, font) * (caged ? 0.92 : 1.12), height, font]
        .map((share) => Math.round(share * unit))
        .join();
      if (!bySize.has(size)) bySize.set(size, []);
      bySize.get(size)?.push({
        x: Math.round(x + ((seat % columns) - (columns - 1) / 2) * width * unit),
        y: Math.round(y + ((Math.floor(seat / columns) - (rows - 1) / 2) * height + drop) * unit),
        isPainted: markings?.notePaints.some(([painted]) => painted === value) ?? false,
      });
    }
  });
  const name = symbolName(symbols, value);
  return (
    <svg class="lit-notes" viewBox={`0 0 ${plane.side} ${plane.side}`} aria-hidden="true">
      {[...bySize].map(([size, lights]) => drawLights(size, lights, size.split(",").map(Number), name))}
    </svg>
  );
}
