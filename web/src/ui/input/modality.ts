let pointerType = "";
let clicked: Element | null = null;

/** The kind of pointer behind the latest click. Safari's click events do not say. */
export function lastPointer(): string {
  return pointerType;
}

export function usingKeys(): boolean {
  return document.documentElement.classList.contains("using-keys");
}

/** Whether a button has the focus from a click, and not from the Tab key. */
export const wasClicked = (button: Element) => button === clicked;

/** Safari does not focus a clicked button, which would leave a dialog with no opener to return to. */
function focusClicked({ target, detail }: MouseEvent): void {
  const button = (target as Element).closest("button");
  button?.focus({ preventScroll: true });
  clicked = detail > 0 ? button : null;
}

/** Focus rings are for keys. Safari 15.0 has no :focus-visible, so the page keeps track itself. */
export function watchModality(): void {
  const { classList } = document.documentElement;
  const onPointerDown = (event: PointerEvent) => {
    pointerType = event.pointerType;
    classList.remove("using-keys");
  };
  const onKeyDown = ({ key }: KeyboardEvent) => {
    if (key === "Tab") clicked = null;
    classList.add("using-keys");
  };
  addEventListener("keydown", onKeyDown, true);
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("click", focusClicked, true);
}
