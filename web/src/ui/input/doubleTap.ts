import { lastPointer } from "./modality";

const DOUBLE_TAP_MS = 400;

/** Makes a test that is true for a tap which only repeats the one just before it. */
export function doubleTapGuard<Target = number>(): (target: Target) => boolean {
  let last: { target: Target; at: number } | undefined;
  return (target) => {
    const at = performance.now();
    if (last && target === last.target && at - last.at < DOUBLE_TAP_MS) return true;
    last = { target, at };
    return false;
  };
}

/** Whether a click can be the second half of a double tap. A mouse counts its clicks; iOS counts no taps. */
export function mayBeSecondTap({ detail }: MouseEvent): boolean {
  return detail > 1 || (detail === 1 && lastPointer() !== "mouse");
}

/** A second tap lands about a fingertip from the first. */
const SAME_PLACE_PX = 40;

/** A tap that removes or covers its own control brings up another, which the second half of a double tap must not press. */
export function ignoreStrayTaps(): void {
  let first: { control: Element | null; x: number; y: number; at: number } | undefined;
  const onClick = (click: MouseEvent) => {
    const { clientX: x, clientY: y, target } = click;
    const at = performance.now();
    const isSame =
      first && at - first.at < DOUBLE_TAP_MS && Math.hypot(x - first.x, y - first.y) < SAME_PLACE_PX;
    const isGone = first?.control && (!first.control.isConnected || first.control.closest("[inert]"));
    if (isSame && isGone && mayBeSecondTap(click)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else if (click.detail > 0) {
      first = { control: (target as Element).closest("button, a, .dialog-backdrop"), x, y, at };
    }
  };
  addEventListener("click", onClick, true);
}
