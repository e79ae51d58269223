import { cellAt } from "../../board/Board";
import { longPress } from "../../ui/input/longPress";
import { lastPointer } from "../../ui/input/modality";
import type { PaperController } from "./controller";

/** A drag takes a cell only well inside it, so that a diagonal does not catch its neighbours. */
const RIM = 0.12;

/** In pixels: less than the inside of the smallest cell. */
const STRIDE = 8;

export const addsToSelection = ({ shiftKey, ctrlKey, metaKey }: MouseEvent) => shiftKey || ctrlKey || metaKey;

type Point = [x: number, y: number];

function cellUnder([x, y]: Point): number | null {
  const target = document.elementFromPoint(x, y);
  const cell = cellAt({ target });
  if (!target || cell === null) return null;
  const { left, top, width, height } = target.getBoundingClientRect();
  const shares = [(x - left) / width, (y - top) / height];
  return shares.every((share) => share > RIM && share < 1 - RIM) ? cell : null;
}

/** A quick drag is reported only here and there, so the line between two reports is walked. */
function cellsAlong([x, y]: Point, [toX, toY]: Point): number[] {
  const steps = Math.ceil(Math.hypot(toX - x, toY - y) / STRIDE);
  const at = (share: number) => cellUnder([x + (toX - x) * share, y + (toY - y) * share]);
  return Array.from({ length: steps }, (_, step) => at((step + 1) / steps)).filter((cell) => cell !== null);
}

/** The board's listeners for a drag, a double click and a long press. `fingersDrag` is asked at each touch. */
export function gesturesOf(controller: PaperController, fingersDrag: () => boolean) {
  const { selection, session } = controller;
  const isPlaying = () => session.status.peek() === "playing";
  const press = longPress((event) => {
    const cell = cellAt(event);
    return cell !== null && isPlaying() && controller.pressCell(cell);
  });
  let from: number | null = null;
  let last: Point = [0, 0];
  let hasDragged = false;

  return {
    ...press,
    onPointerDown(event: PointerEvent) {
      press.onPointerDown(event);
      const mayDrag =
        event.button === 0 && event.isPrimary && (event.pointerType === "mouse" || fingersDrag());
      from = mayDrag && !controller.forChildren && isPlaying() ? cellAt(event) : null;
      last = [event.clientX, event.clientY];
      hasDragged = false;
    },
    onPointerMove(event: PointerEvent) {
      press.onPointerMove(event);
      if (event.buttons !== 1) from = null;
      if (from === null || !event.isPrimary) return;
      const before = last;
      last = [event.clientX, event.clientY];
      const cells = cellsAlong(before, last).filter((cell) => cell !== from);
      if (cells.length === 0) return;
      if (!hasDragged) {
        const keeps = addsToSelection(event) || selection.gathers.peek();
        controller.select([...(keeps ? selection.list : []), from, ...cells]);
      }
      hasDragged = true;
      selection.add(...cells);
    },
    onClickCapture(click: MouseEvent) {
      press.onClickCapture(click);
      if (hasDragged && click.detail > 0) click.stopImmediatePropagation();
      hasDragged = false;
    },
    onDblClick(click: MouseEvent) {
      const cell = cellAt(click);
      const isMeant = controller.inHand.peek() === null && (lastPointer() === "mouse" || fingersDrag());
      if (cell !== null && isMeant && !controller.forChildren && isPlaying()) controller.selectAlike(cell);
    },
  };
}
