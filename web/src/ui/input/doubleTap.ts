import { lastPointer, wasClicked } from "./modality";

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
function mayBeSecondTap({ detail }: MouseEvent): boolean {
  return detail > 1 || (detail === 1 && lastPointer() !== "mouse");
}

/** Makes a test that is true for a click which is the second half of a double tap on the same target. */
export function secondTapGuard<Target = number>(): (target: Target, click: MouseEvent) => boolean {
  const repeats = doubleTapGuard<Target>();
  return (target, click) => repeats(target) && mayBeSecondTap(click);
}

/** A second tap lands about a fingertip from the first. */
const SAME_PLACE_PX = 40;

const isGone = (control?: Element | null) => control && (!control.isConnected || control.closest("[inert]"));

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A tap that removes or covers its own control brings up another, which the second half of a double tap must not press. */
export function ignoreStrayTaps(): void {
  let first: { control: Element | null; x: number; y: number; at: number } | undefined;
  let firstKey: { control: Element | null; key: string; at: number } | undefined;
  // An event's own time, since opening a game can keep the second one waiting.
  const isStray = (press: MouseEvent) => {
    const { clientX: x, clientY: y, detail, timeStamp: at } = press;
    const isSame =
      first &&
      (detail > 1 || at - first.at < DOUBLE_TAP_MS) &&
      Math.hypot(x - first.x, y - first.y) < SAME_PLACE_PX;
    return isSame && isGone(first?.control) && mayBeSecondTap(press);
  };
  // The press, and not the click, is what selects a word or focuses a field.
  const onPress = (press: MouseEvent) => {
    if (isStray(press)) press.preventDefault();
  };
  const onClick = (click: MouseEvent) => {
    const { clientX: x, clientY: y, target, detail, timeStamp: at } = click;
    if (isStray(click)) swallow(click);
    else if (detail > 0)
      first = { control: (target as Element).closest("button, a, .dialog-backdrop"), x, y, at };
  };
  // The focus goes from such a control to the board, where Enter and Space place a piece.
  const onKey = (press: KeyboardEvent) => {
    const { key, timeStamp: at } = press;
    const target = press.target as Element;
    const isSame = key === firstKey?.key && at - firstKey.at < DOUBLE_TAP_MS;
    if (isSame && isGone(firstKey?.control) && target.matches("[data-cell]")) swallow(press);
    else {
      const control = target.closest("button, a");
      const presses = key === "Enter" || (key === " " && !(control && wasClicked(control)));
      firstKey = presses ? { control, key, at } : undefined;
    }
  };
  addEventListener("keydown", onKey, true);
  addEventListener("mousedown", onPress, true);
  addEventListener("click", onClick, true);
}
