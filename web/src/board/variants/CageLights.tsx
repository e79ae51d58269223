import type { BoardData } from "../../engine/types";
import { Plane } from "../reasoning/plane";
import { SUM, shapeOf, solid } from "./cages";

const PLATE_MARGIN = 3.5;

interface Props {
  board: BoardData;
  /** The number of the selected cage, or -1. */
  chosen: number;
  broken: readonly number[];
}

/** Picks out the selected cage and the broken ones, on a layer of its own so that the others are left alone. */
export function CageLights({ board, chosen, broken }: Props) {
  const plane = new Plane(board);
  const draw = (cage: number) => {
    const shape = shapeOf(plane, board, board.cages[cage]);
    const { x, y, width, text } = shape.sum;
    return (
      <g key={cage} class={broken.includes(cage) ? "broken" : "chosen"}>
        <path d={solid(shape)} />
        <rect
          x={x - width / 2 - PLATE_MARGIN}
          y={y - SUM.height - PLATE_MARGIN}
          width={width + 2 * PLATE_MARGIN}
          height={SUM.height + 2 * PLATE_MARGIN}
          rx="5"
        />
        <text x={x} y={y}>
          {text}
        </text>
      </g>
    );
  };
  return (
    <svg class="cage-lights" viewBox={`0 0 ${plane.side} ${plane.side}`} aria-hidden="true">
      {[...new Set([chosen, ...broken])].filter((cage) => cage >= 0).map(draw)}
    </svg>
  );
}
