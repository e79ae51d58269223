/**
 * While anything moves, a browser draws on its beat, and a tap waits up to a frame for the next. At rest it draws at
 * once. So the backdrop and the scan lines stand still for as long as a hand is busy.
 */
const REST_MS = 2000;
/** These only celebrate the last move, so they end when the next begins. */
const FLOURISHES = ["glow", "gleam", "ripple", "float-away", "pop", "deal", "gain", "swell"];

/** Other flashes fade in the same way as a placed cell's, but have something to tell. */
const isFlourish = ({ animationName, effect }: CSSAnimation) =>
  FLOURISHES.includes(animationName) || (effect as KeyframeEffect).target?.matches(".flash.placed");

function endFlourishes({ target }: Event): void {
  if (!(target as Element).closest?.("[data-cell], [data-swatch]")) return;
  for (const animation of document.getAnimations())
    if (isFlourish(animation as CSSAnimation)) animation.finish();
}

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
  for (const type of ["pointerdown", "focusin"]) addEventListener(type, endFlourishes, true);
  // Asked for before the move is worked out, so that a beat which falls meanwhile is not missed.
  for (const type of ["pointerup", "keydown"])
    addEventListener(type, () => requestAnimationFrame(() => {}), true);
}
