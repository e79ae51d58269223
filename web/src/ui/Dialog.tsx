import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/messages";
import { Button } from "./Button";
import { classes } from "./classes";
import { rescueFocus, tabWithin, tryFocus } from "./focus";
import "./dialog.css";

/** Open dialogs, the topmost last. A game stands still while there is any. */
export const openDialogs = signal<readonly HTMLElement[]>([]);

let shutOut: Element[] = [];

/** Makes everything but the topmost dialog inert. Safari 15 has no `inert`, hence `aria-hidden` as well. */
function showOnlyTop(): void {
  for (const element of shutOut) {
    element.removeAttribute("inert");
    element.removeAttribute("aria-hidden");
  }
  shutOut = [];
  let node = openDialogs.peek().slice(-1)[0];
  for (; node?.parentElement && node !== document.body; node = node.parentElement) {
    for (const sibling of node.parentElement.children) {
      if (sibling !== node && !sibling.matches("[aria-hidden], [aria-live], .notice-bar, script"))
        shutOut.push(sibling);
    }
  }
  for (const element of shutOut) {
    element.setAttribute("inert", "");
    element.setAttribute("aria-hidden", "true");
  }
}

interface Props {
  title: string;
  onClose(): void;
  /** Drawn above the title. */
  art?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

// Not the <dialog> element: Safari 15.0 lacks it, and its top layer would rise above a theme's overlays.
export function Dialog({ title, onClose, art, class: extra, children }: Props) {
  const titleId = useId();
  const ref = useRef<HTMLDivElement>(null);
  const close = useRef(onClose);
  close.current = onClose;

  useLayoutEffect(() => {
    const dialog = ref.current as HTMLElement;
    const opener = document.activeElement;
    const onKey = (event: KeyboardEvent) => {
      if (openDialogs.peek().slice(-1)[0] !== dialog) return;
      if (event.key === "Tab" && !event.ctrlKey) {
        event.preventDefault();
        tabWithin(dialog, event.shiftKey);
      }
      if (event.key !== "Escape") return;
      event.stopImmediatePropagation();
      close.current();
    };
    openDialogs.value = [...openDialogs.peek(), dialog];
    showOnlyTop();
    dialog.focus({ preventScroll: true });
    addEventListener("keydown", onKey, true);
    return () => {
      removeEventListener("keydown", onKey, true);
      openDialogs.value = openDialogs.peek().filter((open) => open !== dialog);
      showOnlyTop();
      tryFocus(opener);
      // By then the page behind is drawn again: a covered opener is back, or it is gone for good.
      queueMicrotask(() => rescueFocus(opener));
    };
  }, []);

  return (
    <div class={classes("dialog-layer", extra)}>
      <div class="dialog-backdrop" aria-hidden="true" onClick={onClose} />
      <div class="dialog" role="dialog" aria-modal="true" aria-labelledby={titleId} tabIndex={-1} ref={ref}>
        <div class="dialog-head">
          {art}
          <h2 id={titleId} class="gradient-text">
            {title}
          </h2>
        </div>
        <div class="dialog-body">{children}</div>
        <Button look="round" class="dialog-close" icon="close" label={t("close")} onClick={onClose} />
      </div>
    </div>
  );
}
