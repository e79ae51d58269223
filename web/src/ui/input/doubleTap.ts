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
