/**
 * The flicker between screens. A view transition of the page itself would keep the old screen alive until the
 * next frame, and take no taps until it ended. So the page changes at once, and the transition plays on a
 * cover above it: first a picture of the old screen, then plain black.
 */
const STILL = "*,::before,::after{animation-duration:0s!important;animation-delay:0s!important}";

let running: ViewTransition | undefined;

/** Copies the screen into a closed shadow tree, where no query for the live game's attributes finds it. */
function copyScreen(cover: HTMLElement): HTMLElement {
  const app = document.getElementById("app") as HTMLElement;
  const picture = document.createElement("div");
  picture.className = "afterimage";
  Object.assign(picture.dataset, document.documentElement.dataset);
  cover.dataset.leaving = picture.dataset.theme;
  const sheets = [...document.querySelectorAll("style")].map((sheet) => sheet.cloneNode(true));
  const still = Object.assign(document.createElement("style"), { textContent: STILL });
  picture.append(...sheets, still, app.cloneNode(true));
  const scrolled = app.querySelector("main")?.scrollTop;
  cover.attachShadow({ mode: "closed" }).append(picture);
  document.body.append(cover);
  if (scrolled) picture.querySelector("main")?.scrollTo(0, scrolled);
  return picture;
}

/** While a browser takes its picture, it aims every tap at the root. The tap matters more than the flicker. */
function passOn(event: PointerEvent): void {
  const root = document.documentElement;
  if (event.target !== root) return;
  running?.skipTransition();
  const meant = document.elementFromPoint(event.clientX, event.clientY);
  if (!meant || meant === root) return;
  event.stopImmediatePropagation();
  meant.dispatchEvent(new PointerEvent(event.type, event));
}

/** Call just before the screen changes. */
export function flicker(): void {
  if (!document.startViewTransition || document.hidden) return;
  // One flash at a time, however fast screens change: quick flashes can harm.
  if (running) return;
  // Never removed, since a tap may end after the flicker does. Adding them again does nothing.
  for (const type of ["pointerdown", "pointerup", "click"] as const) addEventListener(type, passOn, true);
  const cover = Object.assign(document.createElement("div"), { className: "flicker", inert: true });
  cover.setAttribute("aria-hidden", "true");
  const picture = copyScreen(cover);
  const transition = document.startViewTransition(() => picture.remove());
  running = transition;
  const end = () => {
    cover.remove();
    running = undefined;
  };
  // A resize or a hidden tab skips the transition, which is no fault.
  transition.ready.catch(() => {});
  transition.finished.then(end, end);
}
