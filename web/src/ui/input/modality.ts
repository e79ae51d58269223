let pointerType = "";

/** The kind of pointer behind the latest click. Safari's click events do not say. */
export function lastPointer(): string {
  return pointerType;
}

export function usingKeys(): boolean {
  return document.documentElement.classList.contains("using-keys");
}

/** Safari does not focus a clicked button, which would leave a dialog with no opener to return to. */
function focusClicked({ target }: MouseEvent): void {
  (target as Element).closest("button")?.focus({ preventScroll: true });
}

/** Focus rings are for keys. Safari 15.0 has no :focus-visible, so the page keeps track itself. */
export function watchModality(): void {
  const { classList } = document.documentElement;
  const onPointerDown = (event: PointerEvent) => {
    pointerType = event.pointerType;
    classList.remove("using-keys");
  };
  addEventListener("keydown", () => classList.add("using-keys"), true);
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("click", focusClicked, true);
}
