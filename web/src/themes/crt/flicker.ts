/**
 * The flicker between screens. A view transition of the page itself would keep the old screen alive until the
 * next frame, and take no taps until it ended. So the page changes at once, and the transition plays on a
 * cover above it: first a picture of the old screen, then plain black.
 */
const STILL = "*,::before,::after{animation-duration:0s!important;animation-delay:0s!important}";

let running = false;

/** Copies the screen into a closed shadow tree, where no query for the live game's attributes finds it. */
function copyScreen(cover: HTMLElement): HTMLElement {
  const app = document.getElementById("app") as HTMLElement;
  const picture = document.createElement("div");
  picture.className = "afterimage";
  picture.dataset.theme = document.documentElement.dataset.theme;
  const sheets = [...document.querySelectorAll("style")].map((sheet) => sheet.cloneNode(true));
  const still = Object.assign(document.createElement("style"), { textContent: STILL });
  picture.append(...sheets, still, app.cloneNode(true));
  const scrolled = app.querySelector("main")?.scrollTop;
  cover.attachShadow({ mode: "closed" }).append(picture);
  document.body.append(cover);
  if (scrolled) picture.querySelector("main")?.scrollTo(0, scrolled);
  return picture;
}

/** Call just before the screen changes. */
export function flicker(): void {
  if (!document.startViewTransition || document.hidden) return;
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  // One flash at a time, however fast screens change: quick flashes can harm.
  if (running) return;
  const cover = Object.assign(document.createElement("div"), { className: "flicker", inert: true });
  cover.setAttribute("aria-hidden", "true");
  const picture = copyScreen(cover);
  const transition = document.startViewTransition(() => picture.remove());
  running = true;
  const end = () => {
    cover.remove();
    running = false;
  };
  // A resize or a hidden tab skips the transition, which is no fault.
  transition.ready.catch(() => {});
  transition.finished.then(end, end);
}
