import type { BoardFacts } from "../../engine/types";
import { colourStyle } from "../symbols";
import { type Lines, outlinesOf } from "./outlines";
import "./sketch.css";

export interface Shape {
  size: number;
  box_width: number;
  box_height: number;
}

interface Props {
  class: string;
  shape: Shape;
  facts: BoardFacts;
  /** A class for each cell, or the number of a colour. */
  lookOf(cell: number): string | number;
  /** Without one it is not read out. */
  label?: string | undefined;
}

/** A board at a glance: one path for each look that a cell can have, whatever the board's size. */
export function Sketch({ class: look, shape, facts, lookOf, label }: Props) {
  const { size } = shape;
  // Cages show only by the gaps around them, which gutters would confuse.
  const isCaged = Boolean(facts.cages?.length);
  const gap = isCaged ? 0.25 : 0.16;
  const gutter = facts.regions || isCaged ? 0 : size / 40;
  const [left, top] = [shape.box_width, shape.box_height].map(
    (box) => (line: number) => line + Math.floor(line / box) * gutter,
  );
  const paths = new Map<string | number, string>();
  for (let cell = 0; cell < size ** 2; cell++) {
    const corner = `M${left(cell % size).toFixed(2)} ${top(Math.floor(cell / size)).toFixed(2)}`;
    const cellLook = lookOf(cell);
    paths.set(cellLook, `${paths.get(cellLook) ?? ""}${corner}h${1 - gap}v${1 - gap}h-${1 - gap}z`);
  }
  // A clue's square is translucent, and must not show the grout.
  const floor = isCaged ? [...paths.values()].join("") : "";
  const [width, height] = [left, top].map((at) => at(size - 1) + 1 - gap);
  // A grid line runs down the middle of its gap.
  const lines = [left, top].map((at) => (line: number) => {
    const middle = (at(line - 0.5) + at(line) + 0.5 - gap) / 2;
    return Math.min(Math.max(middle, 0), at(size - 1) + 1 - gap);
  }) as Lines;
  const outlines = facts.variant === "classic" ? undefined : outlinesOf(size, facts, lines);
  return (
    <svg
      class={`sketch ${look}`}
      viewBox={`0 0 ${width} ${height}`}
      preserveAspectRatio="none"
      role="img"
      aria-hidden={!label}
      aria-label={label}
    >
      {isCaged && <rect class="grout" x={gap} y={gap} width={width - 2 * gap} height={height - 2 * gap} />}
      {floor && <path class="empty" d={floor} />}
      {outlines?.joins && <path class="joins" stroke-width={1 - gap} d={outlines.joins} />}
      {[...paths].map(([kind, path]) =>
        typeof kind === "number" ? (
          <path key={kind} class="coloured" style={colourStyle(kind)} d={path} />
        ) : (
          <path key={kind} class={kind} d={path} />
        ),
      )}
      {outlines?.lines && <path class="lines" d={outlines.lines} />}
    </svg>
  );
}
