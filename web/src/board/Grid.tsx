import type { ComponentChildren, ComponentProps, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { BoardData } from "../engine/types";
import { t } from "../i18n/messages";
import { settings } from "../model/settings";
import { classes } from "../ui/classes";
import { hasLines, Lines } from "./variants/Lines";
import { shadingOf, tintable } from "./variants/shading";
import { wallsOf } from "./walls";
import "./board.css";
import "./variants/variants.css";

interface Props extends ComponentProps<"div"> {
  board: BoardData;
  class: string;
  /** `frame` has the classes that make it a cell, with its walls and its wash. */
  drawCell(cell: number, frame: string): ComponentChildren;
  /** Drawn over the cells. */
  children?: ComponentChildren;
}

/** The frame, rows, walls and cages of any board, live or not. Further attributes go to what holds the rows. */
export function Grid({ board, class: look, drawCell, children, ...attributes }: Props) {
  const { size } = board;
  const { edges, gaps, areIrregular } = wallsOf(board);
  const lines = [...Array(size).keys()];
  // Made once for each board, so that no move draws any of it again.
  const { frames, overlay, takesTints, hasWindows } = useMemo(() => {
    const overlay = hasLines(board) && <Lines board={board} />;
    const shading = overlay ? shadingOf(board) : [];
    const frames = edges.map((edge, cell) => classes("cell", edge, shading[cell]));
    const hasWindows = board.units.some(({ kind }) => kind === "window");
    return { frames, overlay, takesTints: tintable(board).length > 0, hasWindows };
  }, [board]);
  const kind = classes(
    Boolean(overlay) && "lined",
    areIrregular && "irregular",
    board.cages.length > 0 && "caged",
    hasWindows && "windowed",
    takesTints && settings.value.tints && "with-tints",
  );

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
    <div class={classes(`board size-${size}`, kind, look)} style={`--size:${size}`}>
      {/* biome-ignore lint/a11y/useAriaPropsSupportedByRole: the role is among the attributes */}
      <div class="board-grid" aria-label={t("board-label", { size })} {...attributes}>
        {lines.map(drawRow)}
      </div>
      {overlay}
      {children}
    </div>
  );
}
