import type { Signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Session } from "../game/session";
import { openDialogs } from "../ui/Dialog";
import { type Command, commandOf, moved, type TypedValue, typedValue } from "./keys";

export interface KeyHandlers extends Partial<Record<Command, (event: KeyboardEvent) => void>> {
  /** Where values are typed, the numpad types them and no longer moves the cursor. */
  value?(typed: TypedValue): void;
}

export function focusCell(cell: number): void {
  document.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus({ preventScroll: true });
}

/** Moving, pausing and skipping the intro are the same in every game; `handlers` has the rest. */
export function useGameKeys(session: Session, cursor: Signal<number>, handlers: KeyHandlers): void {
  const latest = useRef(handlers);
  latest.current = handlers;

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const target = event.target as Element;
      const typed = latest.current.value && typedValue(event, session.view.peek().size);
      const command = typed ? undefined : commandOf(event);
      if (!(typed || command) || openDialogs.peek().length > 0 || target.matches("input, textarea, select"))
        return;
      // Enter and Space belong to whichever button has the focus.
      if (command === "tap" && target.matches("button, a, summary")) return;
      event.preventDefault();
      if (event.repeat && command !== "move") return;

      const status = session.status.peek();
      if (status === "intro") session.hold("intro", false);
      if (status === "paused") {
        if (command === "pause" || command === "escape") session.hold("pause", false);
      } else if (command === "pause") {
        session.hold("pause", session.view.peek().status === "playing");
      } else if (command === "move") {
        cursor.value = moved(cursor.peek(), event.key, session.view.peek().size);
        focusCell(cursor.peek());
        latest.current.move?.(event);
      } else if (status === "playing") {
        if (typed) latest.current.value?.(typed);
        else if (command) latest.current[command]?.(event);
      }
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [session, cursor]);
}
