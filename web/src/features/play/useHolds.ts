import { effect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Session } from "../../model/session";
import { openDialogs } from "../../ui/Dialog";
import { noteRunning } from "./returning";

/** As long as the board's entrance in board.css. */
const INTRO_MS = 700;
/** Some browsers hide a page just before they unload it. */
const UNLOADING_MS = 250;

const AIMS = ["pointerdown", "focusin"];

export function pause(session: Session): void {
  if (session.view.peek().status === "playing") session.hold("pause", true);
}

/** Stops the game's clocks for the intro and for a dialog, and pauses it for printing and when the tab is hidden. */
export function useHolds(session: Session): void {
  useLayoutEffect(() => {
    const intro = setTimeout(() => session.hold("intro", false), INTRO_MS);
    const stopWatchingDialogs = effect(() => session.hold("dialog", openDialogs.value.length > 0));
    const isRunning = () => session.status.peek() !== "paused";
    let ranUntil = -Infinity;
    let isUnloading = false;
    const onVisibility = () => {
      const hidden = document.hidden || document.visibilityState === "hidden";
      ranUntil = hidden && isRunning() ? performance.now() : -Infinity;
      // Drawing the pause would only hold up the next page.
      if (hidden && !isUnloading) pause(session);
    };
    const onUnload = ({ persisted }: PageTransitionEvent) => {
      if (persisted) return;
      isUnloading = true;
      if (isRunning() || performance.now() - ranUntil < UNLOADING_MS) noteRunning();
      if (session.status.peek() === "playing") void session.send({ type: "tick" });
    };
    // A print dialog would otherwise stay open while pieces time out.
    const onPrint = () => pause(session);
    const onAim = ({ target }: Event) => {
      if ((target as Element).closest("[data-cell], [data-swatch]")) session.expectMove();
    };
    onVisibility();
    for (const type of AIMS) document.addEventListener(type, onAim);
    document.addEventListener("visibilitychange", onVisibility);
    addEventListener("pagehide", onUnload);
    addEventListener("beforeprint", onPrint);
    return () => {
      removeEventListener("beforeprint", onPrint);
      removeEventListener("pagehide", onUnload);
      for (const type of AIMS) document.removeEventListener(type, onAim);
      clearTimeout(intro);
      stopWatchingDialogs();
      document.removeEventListener("visibilitychange", onVisibility);
    };
  }, [session]);
}
