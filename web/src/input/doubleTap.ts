const DOUBLE_TAP_MS = 400;

/** Makes a test that is true for a tap which only repeats the one just before it. */
export function doubleTapGuard(): (target: number) => boolean {
  let last = { target: -1, at: 0 };
  return (target) => {
    const at = performance.now();
    if (target === last.target && at - last.at < DOUBLE_TAP_MS) return true;
    last = { target, at };
    return false;
  };
}
