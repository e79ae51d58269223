/** Drags over the draft's cells. A tap stays a click, which is all that a screen reader sends. */
import { useRef } from "preact/hooks";
import { tool } from "./typing";

/** A drag counts only this near a cell's middle, so that a cut corner takes no neighbour along. */
const REACH = 0.42;
/** A quick drag reports few points, so the way between them is walked in steps of so much of a cell. */
const STEP = 0.25;

interface Point {
  x: number;
  y: number;
}

interface Drag {
  pointer: number;
  /** Measured once, as the walls that a drag draws may shift the cells. */
  boxes: DOMRect[];
  at: Point;
  cell: number;
}

function cellAt(boxes: DOMRect[], { x, y }: Point, reach: number): number {
  return boxes.findIndex(
    (box) => Math.hypot((x - box.x) / box.width - 0.5, (y - box.y) / box.height - 0.5) <= reach,
  );
}

/** The handlers for what holds the cells. */
export function useDragging() {
  const drag = useRef<Drag | null>(null);
  const hasMoved = useRef(false);
  const end = ({ pointerId }: PointerEvent) => {
    if (pointerId === drag.current?.pointer) drag.current = null;
  };
  // Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  const keepFromFlinging = (event: TouchEvent) => {
    if (hasMoved.current && event.cancelable) event.preventDefault();
  };
  return {
    onPointerDown(event: PointerEvent) {
      if (!event.isPrimary) return;
      hasMoved.current = false;
      const cells = [...(event.currentTarget as Element).querySelectorAll(".cell")];
      const cell = cells.indexOf(event.target as Element);
      if (!tool.peek().drag || event.button !== 0 || cell < 0) return;
      const boxes = cells.map((it) => it.getBoundingClientRect());
      drag.current = { pointer: event.pointerId, boxes, at: { x: event.clientX, y: event.clientY }, cell };
    },
    onPointerMove(event: PointerEvent) {
      const held = drag.current;
      if (!held || event.pointerId !== held.pointer) return;
      // The button was let go off the board.
      if (event.buttons === 0) return end(event);
      const { at: from, boxes } = held;
      held.at = { x: event.clientX, y: event.clientY };
      const [across, down] = [held.at.x - from.x, held.at.y - from.y];
      const steps = Math.ceil(Math.hypot(across, down) / (boxes[0].width * STEP));
      for (let step = 1; step <= steps; step++) {
        const point = { x: from.x + (across * step) / steps, y: from.y + (down * step) / steps };
        const cell = cellAt(boxes, point, REACH);
        if (cell < 0 || cell === held.cell) continue;
        tool.peek().drag?.(held.cell, cell, !hasMoved.current);
        held.cell = cell;
        hasMoved.current = true;
      }
    },
    onTouchMove: keepFromFlinging,
    onTouchEnd: keepFromFlinging,
    onPointerUp: end,
    onPointerCancel: end,
    /** A drag that ends where it began is no tap. */
    onClickCapture(event: MouseEvent) {
      if (hasMoved.current && event.detail > 0) event.stopPropagation();
      hasMoved.current = false;
    },
  };
}
