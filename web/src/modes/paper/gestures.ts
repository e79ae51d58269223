import { cellAt } from "../../board/Board";
import { longPress } from "../../ui/input/longPress";
import { lastPointer } from "../../ui/input/modality";
import type { PaperController } from "./controller";

/** A drag takes a cell only well inside it, so that a diagonal does not catch its neighbours. */
const RIM = 0.12;

export const addsToSelection = ({ shiftKey, ctrlKey, metaKey }: MouseEvent) => shiftKey || ctrlKey || metaKey;

function cellUnder({ clientX: x, clientY: y }: PointerEvent): number | null {
  const target = document.elementFromPoint(x, y);
  const cell = cellAt({ target });
  if (!target || cell === null) return null;
  const { left, top, width, height } = target.getBoundingClientRect();
  const shares = [(x - left) / width, (y - top) / height];
  return shares.every((share) => share > RIM && share < 1 - RIM) ? cell : null;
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
  let hasDragged = false;

  return {
    ...press,
    onPointerDown(event: PointerEvent) {
      press.onPointerDown(event);
      const mayDrag =
        event.button === 0 && event.isPrimary && (event.pointerType === "mouse" || fingersDrag());
      from = mayDrag && isPlaying() ? cellAt(event) : null;
      hasDragged = false;
    },
    onPointerMove(event: PointerEvent) {
      press.onPointerMove(event);
      if (event.buttons !== 1) from = null;
      const cell = from === null || !event.isPrimary ? null : cellUnder(event);
      if (from === null || cell === null || (cell === from && !hasDragged)) return;
      if (!hasDragged) {
        const keeps = addsToSelection(event) || selection.gathers.peek();
        controller.select([...(keeps ? selection.list : []), from, cell]);
      }
      hasDragged = true;
      selection.add(cell);
    },
    onClickCapture(click: MouseEvent) {
      press.onClickCapture(click);
      if (hasDragged && click.detail > 0) click.stopImmediatePropagation();
      hasDragged = false;
    },
    onDblClick(click: MouseEvent) {
      const cell = cellAt(click);
      const isMeant = controller.inHand.peek() === null && (lastPointer() === "mouse" || fingersDrag());
      if (cell !== null && isMeant && isPlaying()) controller.selectAlike(cell);
    },
  };
}
