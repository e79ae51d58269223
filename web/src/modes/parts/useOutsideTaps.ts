import { useLayoutEffect } from "preact/hooks";

const CONTROLS = ".stage > *, .palette, .coach-panel, .dialog-layer, button, a, input";

/** Clears a selection when the background is tapped. */
export function useOutsideTaps(holder: { clear(): void }): void {
  useLayoutEffect(() => {
    // Not the document, to which iOS sends no click from plain background.
    const app = document.getElementById("app") as HTMLElement;
    // A drag that ends elsewhere is a click on whatever holds both its ends.
    let beganOutside = true;
    const isOutside = ({ target }: Event) => !(target as Element).closest(CONTROLS);
    const onDown = (event: PointerEvent) => {
      beganOutside = isOutside(event);
    };
    const onClick = (click: MouseEvent) => {
      if (isOutside(click) && (beganOutside || click.detail === 0)) holder.clear();
    };
    app.addEventListener("pointerdown", onDown, true);
    app.addEventListener("click", onClick, true);
    return () => {
      app.removeEventListener("pointerdown", onDown, true);
      app.removeEventListener("click", onClick, true);
    };
  }, [holder]);
}
