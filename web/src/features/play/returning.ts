/** A game that the player returns to waits for them, unless it was running when they reloaded it. */
import { isReload, visit } from "../../routing/router";

/** Written only as a page unloads, which a discarded or crashed tab never does. */
const RUNNING = "ninelives:1:running";

export function noteRunning(): void {
  try {
    sessionStorage.setItem(RUNNING, "1");
  } catch {
    // The game will come back paused.
  }
}

function takeNote(): boolean {
  try {
    const found = sessionStorage.getItem(RUNNING) !== null;
    sessionStorage.removeItem(RUNNING);
    return found;
  } catch {
    return false;
  }
}

export function opensPaused(): boolean {
  const { isReturn, number } = visit.peek();
  const wasRunning = takeNote() && isReload && number === 1;
  return Boolean(isReturn) && !wasRunning;
}
