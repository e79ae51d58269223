const LONG_PRESS_MS = 450;
/** A finger that rests still drifts about this far. */
const DRIFT_PX = 12;

/** Listeners that report a long press or a right click, and keep the click that ends it from counting as a tap. */
export function longPress(pressed: (event: Event) => boolean) {
  let timer = 0;
  let start = { x: 0, y: 0 };
  let isSpent = false;
  const cancel = () => clearTimeout(timer);
  const fire = (event: Event) => {
    cancel();
    isSpent ||= pressed(event);
  };
  return {
    onPointerDown(event: PointerEvent) {
      cancel();
      isSpent = false;
      start = { x: event.clientX, y: event.clientY };
      if (event.button === 0 && event.isPrimary) timer = window.setTimeout(() => fire(event), LONG_PRESS_MS);
    },
    onPointerMove({ clientX, clientY }: PointerEvent) {
      if (Math.hypot(clientX - start.x, clientY - start.y) > DRIFT_PX) cancel();
    },
    onPointerUp: cancel,
    onPointerCancel: cancel,
    onPointerLeave: cancel,
    // Android also asks for a menu during a long press.
    onContextMenu(event: MouseEvent) {
      fire(event);
      if (isSpent) event.preventDefault();
    },
    onClickCapture(click: MouseEvent) {
      if (isSpent && click.detail > 0) click.stopImmediatePropagation();
      isSpent = false;
    },
  };
}
