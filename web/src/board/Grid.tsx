import type { ComponentChildren, ComponentProps, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { BoardData } from "../engine/types";
import { t } from "../i18n/messages";
import { classes } from "../ui/classes";
import { wallsOf } from "./walls";
import "./board.css";

interface Props extends ComponentProps<"div"> {
  board: BoardData;
  class: string;
  /** `frame` has the classes that make it a cell, with its walls. */
  drawCell(cell: number, frame: string): ComponentChildren;
  /** Drawn over the cells. */
  children?: ComponentChildren;
}

/** The frame, rows and walls of any board, live or not. Further attributes go to what holds the rows. */
export function Grid({ board, class: look, drawCell, children, ...attributes }: Props) {
  const { size } = board;
  const { edges, gaps, path } = wallsOf(board);
  const lines = [...Array(size).keys()];
  const frames = useMemo(() => edges.map((edge) => `cell ${edge}`), [edges]);

  // A row whose cells are the very nodes that it had is skipped whole.
  const drawn = useMemo<{ cells: ComponentChildren[]; node: VNode }[]>(() => [], [board]);
  const drawRow = (row: number) => {
    const cells = lines.map((column) => drawCell(row * size + column, frames[row * size + column]));
    if (drawn[row]?.cells.every((cell, column) => cell === cells[column])) return drawn[row].node;
    const node = (
      <div
        key={row}
        role={attributes.role === "group" ? undefined : "row"}
        class={classes("board-row", gaps.rows.includes(row) && "band-start")}
        style={`--wave:${row / size}`}
      >
        {cells}
      </div>
    );
    drawn[row] = { cells, node };
    return node;
  };

  return (
    <div class={classes(`board size-${size}`, path && "irregular", look)} style={`--size:${size}`}>
      {/* biome-ignore lint/a11y/useAriaPropsSupportedByRole: the role is among the attributes */}
      <div class="board-grid" aria-label={t("board-label", { size })} {...attributes}>
        {lines.map(drawRow)}
      </div>
      {path && (
        <svg class="walls" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
          <path d={path} />
        </svg>
      )}
      {children}
    </div>
  );
}
