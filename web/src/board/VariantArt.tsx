/** The variants' emblems. Each is drawn on a square of 12, and stays readable at the size of a fingertip. */
import type { ComponentChildren } from "preact";

const tile = (look: string, x: number, y: number, side: number) => (
  <rect class={look} x={x} y={y} width={side} height={side} style={`--side:${side}px`} />
);

const tiles = (across: number, lookOf: (cell: number) => string) => {
  const pitch = 12.36 / across;
  return Array.from({ length: across ** 2 }, (_, cell) =>
    tile(lookOf(cell), (cell % across) * pitch, Math.floor(cell / across) * pitch, pitch - 0.36),
  );
};

const digit = (look: string, x: number, y: number, size: number, text: number) => (
  <text class={look} x={x} y={y} font-size={size} dy=".35em">
    {text}
  </text>
);

const killer = () => (
  <>
    {tile("bare", 0, 0, 12)}
    <path class="cage" d="M5 1.1h5.9v4.2H5.3v5.6H1.1V4.2" />
    {tile("solid", 6.7, 6.7, 4.6)}
    {digit("cut", 9, 9, 3.8, 7)}
    {digit("inked", 2.5, 2.2, 3.4, 12)}
    {digit("inked", 8.3, 3.25, 3.8, 3)}
    {digit("inked", 3.2, 8.4, 3.8, 5)}
  </>
);

const jigsaw = () => (
  <g class="pieces">
    <path class="solid" d="M.7.7h7.5V2H5.1v3.1H3.8V2H.7z" />
    <path class="bare" d="M10 .7h1.3v7.5H10V5.1H6.9V3.8H10z" />
    <path class="half" d="M11.3 11.3H3.8V10h3.1V6.9h1.3V10h3.1z" />
    <path class="bare" d="M2 11.3H.7V3.8H2v3.1h3.1v1.3H2z" />
  </g>
);

const diagonal = () => (
  <>
    {tiles(3, (cell) => (cell % 2 ? "bare" : "solid"))}
    {[1, 7, 5, 3, 9].map((value, index) =>
      digit("cut", 1.88 + ((2 * index) % 3) * 4.12, 1.88 + Math.floor((2 * index) / 3) * 4.12, 2.7, value),
    )}
  </>
);

const PANES = [1.3, 3.4, 6.75, 8.85];
const windoku = () => (
  <>
    {tile("bare", 0, 0, 12)}
    {PANES.map((x) => PANES.map((y) => tile("solid", x, y, 1.85)))}
  </>
);

const EMBLEMS: Record<string, () => ComponentChildren> = { killer, jigsaw, x: diagonal, windoku };

export function VariantArt({ variant }: { variant: string }) {
  return (
    <span class="game-art variant-art" aria-hidden="true">
      <svg viewBox="0 0 12 12" aria-hidden="true">
        {EMBLEMS[variant]()}
      </svg>
    </span>
  );
}
