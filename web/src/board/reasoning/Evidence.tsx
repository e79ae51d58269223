import type { BoardData, CellValue, Line } from "../../engine/types";
import { classes } from "../../ui/classes";
import { blocksOf } from "../places";
import { Glyph, type Symbols } from "../symbols";
import { SUM, shapeOf } from "../variants/cages";
import { wallsOf } from "../walls";
import { type Drawing, named } from "./drawing";
import { layOut } from "./layOut";
import { outline } from "./outline";
import { arc, CELL, nearest, Plane } from "./plane";
import { litLine, pointedCell } from "./spotlight";
import "./evidence.css";

/** A cross about the point where its path stands. */
export const CROSS_PATH = "m-13 -13l26 26m0 -26l-26 26";

/** Narrower candidates stand so close that their crosses would run together. */
const SMALL_MARK = 31;

const AROUND_SUM = 3.5;
const AROUND_GROUP = 20;

/** A band along a path, with round ends. */
export function Group({ path, width }: { path: string; width: number }) {
  return (
    <g class="group">
      <path d={path} stroke-width={width} />
      <path class="inner" d={path} stroke-width={width - 9} />
    </g>
  );
}

interface Props {
  board: BoardData;
  symbols: Symbols;
  drawing: Drawing;
  /** The board as it is now: a cell that has been filled since needs no candidates. */
  cells: readonly number[];
}

/** Rows and columns are counted along the edges, so that “r4c5” can be found. */
function Rulers({ plane, board }: { plane: Plane; board: BoardData }) {
  // Along the top, a column's number would pass for a cage's sum.
  const edge = board.cages.length > 0 ? "calc(100% + 3px)" : "0";
  return (
    <>
      {Array.from({ length: board.size }, (_, line) => {
        const [x, y] = plane.centre(line * (board.size + 1));
        return [`top:${plane.percent(y)};left:0`, `top:${edge};left:${plane.percent(x)}`].map((style) => (
          <span key={style} class="ruler" style={style} data-number={line + 1} />
        ));
      })}
    </>
  );
}

/** No ruler counts regions, so those that a line lists wear their numbers, between two of their cells. */
function RegionNumbers({ plane, board, line }: { plane: Plane; board: BoardData; line: Line }) {
  const regions = Object.values(line.args)
    .flatMap((arg) => (typeof arg === "object" && "units" in arg ? arg.units : []))
    .map((unit) => board.units[unit])
    .filter(({ kind }) => kind === "region");
  return (
    <>
      {regions.map(({ number, cells }) => {
        const upper = cells.find((cell) => cells.includes(cell + board.size));
        const [x, y] = plane.centre(upper ?? cells[0]);
        const [left, top] = upper === undefined ? [x + CELL / 2, y] : [x, y + CELL / 2];
        const style = `left:${plane.percent(left)};top:${plane.percent(top)}`;
        return <span key={number} class="ruler region" style={style} data-number={number + 1} />;
      })}
    </>
  );
}

/** The whole board but for its sums, which an argument adds up and so must not cross out. */
function besideSums(plane: Plane, board: BoardData): string {
  const box = (x: number, y: number, width: number, height: number) =>
    `M${x} ${y}h${width}v${height}h${-width}z`;
  const holes = board.cages.map((cage) => {
    const { x, y, width } = shapeOf(plane, board, cage).sum;
    const [left, top] = [x - width / 2 - AROUND_SUM, y - SUM.height - AROUND_SUM];
    return box(left, top, width + 2 * AROUND_SUM, SUM.height + 2 * AROUND_SUM);
  });
  return box(-CELL, -CELL, plane.side + 2 * CELL, plane.side + 2 * CELL) + holes.join("");
}

/** A step drawn over any board. Its sentences say the same to a screen reader. */
export function Evidence({ board, symbols, drawing, cells }: Props) {
  const plane = new Plane(board);
  const viewBox = `0 0 ${plane.side} ${plane.side}`;
  const marks = layOut(
    plane,
    drawing.marks.filter(({ cell }) => !cells[cell]),
    board.cages.map((cage) => cage.cells[0]),
  );
  const markOf = ([cell, value]: CellValue) =>
    marks.find((mark) => mark.cell === cell && mark.value === value);

  const groups = drawing.groups ?? [];
  const marksAt = ([cell, value]: CellValue) => {
    const group = groups.find(([first]) => first[0] === cell && first[1] === value);
    return (group ?? [[cell, value]]).flatMap((member) => markOf(member) ?? []);
  };

  const line = litLine.value;
  const litCells = line ? named(line, "cell", "cells") : [];
  const litValues = line ? named(line, "value", "values") : [];
  const isLit = ([cell, value]: CellValue) => litCells.includes(cell) && litValues.includes(value);
  // A chain is a tangle, so all but the links that end on what is being read step back.
  const following =
    line?.case !== undefined || drawing.links.some(([, from, to]) => isLit(from) || isLit(to));
  const pointed = pointedCell.value;

  const clip = board.cages.length > 0 ? "url(#beside-sums)" : undefined;

  const drawArea = ([role, area]: Drawing["areas"][number], index: number) => {
    const [block, ...more] = blocksOf(board, area);
    const inset = role === "base" ? 1 : more.length > 0 ? 10 : 5;
    return more.length > 0 ? (
      <path key={index} class={`unit ${role}`} d={outline(plane, board, area, inset)} />
    ) : (
      <rect key={index} class={`unit ${role}`} rx="14" {...plane.span(...block, inset)} />
    );
  };
  const drawRing = ([role, cell]: Drawing["rings"][number]) => {
    // Among cages a ring runs along the cell's very edge, and so goes round the sum.
    // On a jigsaw a plain one would pass for a wall there.
    const keepsOffWalls = role === "pattern" && wallsOf(board).areIrregular;
    const [inset, corner] = clip ? [0, 6] : keepsOffWalls ? [8, 24] : [3, 16];
    return (
      <rect key={`${role} ${cell}`} class={`ring ${role}`} rx={corner} {...plane.span(cell, cell, inset)} />
    );
  };
  const drawGroup = ([first]: CellValue[]) => {
    const members = marksAt(first);
    const width = Math.max(0, ...members.map(({ width }) => width)) + AROUND_GROUP;
    return (
      members.length > 0 && (
        <Group key={`${first}`} path={`M${members.map(({ at }) => at).join("L")}`} width={width} />
      )
    );
  };
  const drawLink = ([role, from, to]: Drawing["links"][number], index: number) => {
    const ends = nearest(marksAt(from), marksAt(to));
    if (!ends) return null;
    const [start, end] = ends;
    const path = arc(start.at, end.at, start.width / 2, end.width / 2);
    return (
      <g key={index} class={classes("link", role, following && !isLit(to) && "waiting")}>
        <path class="halo" d={path} />
        <path d={path} />
      </g>
    );
  };

  return (
    <div class={classes("evidence", drawing.overlaid && "overlaid")} aria-hidden="true">
      <svg class="under" viewBox={viewBox} aria-hidden="true">
        {clip && (
          <clipPath id="beside-sums">
            <path clip-rule="evenodd" d={besideSums(plane, board)} />
          </clipPath>
        )}
        <g clip-path={clip}>
          {drawing.areas.map(drawArea)}
          {drawing.cages.map((cage) => (
            <path key={`cage ${cage[0]}`} class="counted" d={outline(plane, board, cage, 9.5)} />
          ))}
          {[...new Set(litCells)].map((cell) => (
            <rect key={cell} class="lit" rx="14" {...plane.span(cell, cell, 1)} />
          ))}
          {groups.map(drawGroup)}
          {drawing.rays.map(([from, to]) => (
            <path key={`${from} ${to}`} class="ray" d={`M${plane.centre(from)}L${plane.centre(to)}`} />
          ))}
        </g>
      </svg>
      <svg class="over" viewBox={viewBox} aria-hidden="true">
        {drawing.rings.map(drawRing)}
        <g clip-path={clip}>
          {drawing.shut.map((cell) => (
            <path key={cell} class="shut" d={`M${plane.centre(cell)}${CROSS_PATH}`} />
          ))}
          {drawing.links.map(drawLink)}
          {pointed !== null && <rect class="pointed" rx="20" {...plane.span(pointed, pointed, -5)} />}
        </g>
      </svg>
      {marks.map(({ cell, value, roles, at, width }) => (
        <span
          key={`${cell} ${value}`}
          class={classes(
            "candidate",
            roles.length > 0 && "marked",
            width < SMALL_MARK && "small",
            ...roles.map((role) => `is-${role}`),
          )}
          style={`left:${plane.percent(at[0])};top:${plane.percent(at[1])};--share:${width / 100}`}
        >
          <Glyph symbols={symbols} value={value} preview />
        </span>
      ))}
      <Rulers plane={plane} board={board} />
      {line && <RegionNumbers plane={plane} board={board} line={line} />}
    </div>
  );
}
