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
  /** Whether the board has cages, which need room. */
  caged?: boolean;
  /** The picture to highlight. Written notes are lit from above, by `LitNotes`. */
  lit?: number | undefined;
  paints?: readonly NotePaint[] | undefined;
}

/** Rows of tab stops, so that sixteen notes are one element. */
function textOf({ columns, taken }: Seats, names: string[]): string {
  const seats = Array.from({ length: Math.max(...taken) + 1 }, (_, seat) => names[taken.indexOf(seat)] ?? "");
  return seats.map((name, seat) => (seat === 0 ? "" : seat % columns ? "\t" : "\n") + name).join("");
}

/** A candidate's paint is a layer of that element's background, on a patch of bare cell. */
function backgroundOf({ columns, rows, taken }: Seats, { notes, paints = [] }: Props): string {
  const along = (index: number, count: number) => `${(100 * index) / Math.max(1, count - 1)}%`;
  const layers = paints.flatMap(([value, paint]) => {
    const seat = taken[notes.indexOf(value)];
    if (seat === undefined) return [];
    const place = `${along(seat % columns, columns)} ${along(Math.floor(seat / columns), rows)}`;
    return [`--paint-${paint}`, "--cell-empty"].map(
      (colour) =>
        `linear-gradient(var(${colour}) 0 100%) ${place}/${100 / columns}% ${100 / rows}% no-repeat`,
    );
  });
  return layers.join();
}

/** A cell's pencil marks. By default each value has its own spot, so a mark can be read by its place as well. */
export function Notes(props: Props) {
  const { symbols, size, notes, seating = "own", lit, paints } = props;
  const seats = seatsOf(seating, size, notes, props.caged);
  const { columns, rows, taken, width, height, font, drop } = seats;
  const sizes = `--columns:${columns};--rows:${rows};--seat:${width};--line:${height};--type:${font}`;
  const shape = drop ? `${sizes};--drop:${drop}` : sizes;
  if (!hasPictures(symbols)) {
    const layers = backgroundOf(seats, props);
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
