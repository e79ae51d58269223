/**
 * While anything moves, a browser draws on its beat, and a tap waits up to a frame for the next. At rest it draws at
 * once. So the backdrop and the scan lines stand still for as long as a hand is busy.
 */
const REST_MS = 2000;

export function restAmbienceUnderHand(): void {
  let timer = 0;
  const rest = (resting: boolean) => {
    for (const layer of document.querySelectorAll(".backdrop, .scan-lines"))
      layer.classList.toggle("under-hand", resting);
  };
  const onInput = () => {
    rest(true);
    clearTimeout(timer);
    timer = window.setTimeout(() => rest(false), REST_MS);
  };
  for (const type of ["pointerdown", "keydown", "focusin"]) addEventListener(type, onInput, true);
  // Asked for before the move is worked out, so that a beat which falls meanwhile is not missed.
  for (const type of ["pointerup", "keydown"])
    addEventListener(type, () => requestAnimationFrame(() => {}), true);
}
