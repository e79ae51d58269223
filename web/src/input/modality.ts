/** Focus rings are for keys. Safari 15.0 has no :focus-visible, so the page keeps track itself. */
export function watchModality(): void {
  const { classList } = document.documentElement;
  addEventListener("keydown", () => classList.add("using-keys"), true);
  addEventListener("pointerdown", () => classList.remove("using-keys"), true);
}
