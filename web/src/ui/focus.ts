/** Where the keyboard's focus goes when the page changes under it. */

const TAB_STOPS =
  "a[href], button:enabled, input:enabled, select:enabled, textarea:enabled, summary, [tabindex]";

/** Where a player can carry on, the best first. */
const HARBOURS = [
  '[role="dialog"]',
  '[data-action="resume"]',
  'main [role="grid"] [tabindex="0"]',
  "main h1",
];

/** False if the element is hidden, inert, disabled or gone. */
export function tryFocus(element: Element | null, preventScroll = true): boolean {
  if (element instanceof HTMLElement) element.focus({ preventScroll });
  return element === document.activeElement && !isStranded();
}

// A browser takes the focus from a hidden or disabled element only at its next frame.
function isStranded(): boolean {
  const active = document.activeElement;
  return !active || active.matches("body, :disabled") || getComputedStyle(active).visibility === "hidden";
}

/** If nothing usable has the focus, gives it to `preferred`, or else to where the screen carries on. */
export function rescueFocus(preferred: Element | null = null): void {
  if (!isStranded() || tryFocus(preferred)) return;
  document.querySelector("main h1")?.setAttribute("tabindex", "-1");
  HARBOURS.some((harbour) => [...document.querySelectorAll(harbour)].some((found) => tryFocus(found)));
}

/** A group of radio buttons is one stop: its checked button. */
function isTabStop(element: HTMLElement, all: HTMLElement[]): boolean {
  if (!(element instanceof HTMLInputElement) || element.type !== "radio") return element.tabIndex >= 0;
  const group = all.filter((other) => other.getAttribute("name") === element.name);
  return element === (group.find((radio) => radio.matches(":checked")) ?? group[0]);
}

/** Every step is taken here, since browsers differ on what Tab visits: Safari skips buttons. */
export function tabWithin(container: HTMLElement, backwards: boolean): void {
  const all = [...container.querySelectorAll<HTMLElement>(TAB_STOPS)];
  const stops = all.filter((element) => isTabStop(element, all));
  if (backwards) stops.reverse();
  const side = backwards ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  const ahead = stops.filter((stop) => (document.activeElement?.compareDocumentPosition(stop) ?? 0) & side);
  [...ahead, ...stops].some((stop) => tryFocus(stop, false));
}
