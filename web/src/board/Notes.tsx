import { classes } from "../ui/classes";
import { type Seating, type Seats, seatsOf } from "./seating";
import { Glyph, type Symbols, symbolName } from "./symbols";
import { hasPictures } from "./ValueName";

export type NotePaint = readonly [value: number, paint: number];

interface Props {
  symbols: Symbols;
  size: number;
  notes: readonly number[];
  seating?: Seating | undefined;
  /** The value to highlight. */
  lit?: number | undefined;
  paints?: readonly NotePaint[] | undefined;
}

/** Rows of tab stops, so that sixteen notes are one element. */
function textOf({ columns, taken }: Seats, names: string[]): string {
  const seats = Array.from({ length: Math.max(...taken) + 1 }, (_, seat) => names[taken.indexOf(seat)] ?? "");
  return seats.map((name, seat) => (seat === 0 ? "" : seat % columns ? "\t" : "\n") + name).join("");
}

/** A highlight or a paint is a layer of that element's background, and so costs no layout. */
function layersOf({ columns, rows, taken }: Seats, { notes, lit, paints = [] }: Props): string[] {
  const along = (index: number, count: number) => `${(100 * index) / Math.max(1, count - 1)}%`;
  const behind = (value: number, ...images: string[]) => {
    const seat = taken[notes.indexOf(value)];
    if (seat === undefined) return [];
    const place = `${along(seat % columns, columns)} ${along(Math.floor(seat / columns), rows)}`;
    return images.map((image) => `${image} ${place}/${100 / columns}% ${100 / rows}% no-repeat`);
  };
  const flat = (colour: string) => `linear-gradient(var(${colour}) 0 100%)`;
  const isPainted = paints.some(([value]) => value === lit);
  return [
    ...behind(lit ?? 0, isPainted ? "var(--note-ring)" : "var(--note-light)"),
    ...paints.flatMap(([value, paint]) => behind(value, flat(`--paint-${paint}`), flat("--cell-empty"))),
  ];
}

/** A cell's pencil marks. By default each value has its own spot, so a mark can be read by its place as well. */
export function Notes(props: Props) {
  const { symbols, size, notes, seating = "own", lit, paints } = props;
  const seats = seatsOf(seating, size, notes);
  const { columns, rows, taken, width, height, font } = seats;
  const shape = `--columns:${columns};--rows:${rows};--seat:${width};--line:${height};--type:${font}`;
  if (!hasPictures(symbols)) {
    const layers = layersOf(seats, props).join();
    const names = notes.map((value) => symbolName(symbols, value));
    return (
      <span
        class={`notes written ${seating}`}
        style={layers ? `${shape};background:${layers}` : shape}
        data-preview={textOf(seats, names)}
        aria-hidden="true"
      />
    );
  }
  const drawSeat = (seat: number, value = 0) => {
    const paint = paints?.find(([painted]) => painted === value)?.[1];
    return (
      <span key={seat} class={classes(value > 0 && value === lit && "lit", paint ? `paint-${paint}` : "")}>
        {value > 0 && <Glyph symbols={symbols} value={value} preview />}
      </span>
    );
  };
  return (
    <span class={`notes pictured ${seating}`} style={shape} aria-hidden="true">
      {Array.from({ length: Math.max(...taken) + 1 }, (_, seat) =>
        drawSeat(seat, notes[taken.indexOf(seat)]),
      )}
    </span>
  );
}
