import { effect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Session } from "../../model/session";
import { openDialogs } from "../../ui/Dialog";

/** As long as the board's entrance in board.css. */
const INTRO_MS = 700;

/** Stops the game's clocks for the intro, for a dialog, for printing and while the tab is hidden. */
export function useHolds(session: Session): void {
  useLayoutEffect(() => {
    const intro = setTimeout(() => session.hold("intro", false), INTRO_MS);
    const stopWatchingDialogs = effect(() => session.hold("dialog", openDialogs.value.length > 0));
    const onVisibility = () =>
      session.hold("hidden", document.hidden || document.visibilityState === "hidden");
    onVisibility();
    document.addEventListener("visibilitychange", onVisibility);
    // A print dialog would otherwise stay open while pieces time out.
    const onPrint = () => session.view.peek().status === "playing" && session.hold("pause", true);
    addEventListener("beforeprint", onPrint);
    return () => {
      removeEventListener("beforeprint", onPrint);
      clearTimeout(intro);
      stopWatchingDialogs();
      document.removeEventListener("visibilitychange", onVisibility);
    };
  }, [session]);
}
