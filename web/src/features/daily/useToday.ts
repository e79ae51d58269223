import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { type Day, msToMidnight, today } from "../../model/days";

/** Timers stand still while a device sleeps, and know nothing of a clock that is set. */
const CHECK_MS = 60_000;

export function useToday(): Day {
  const day = useSignal(today());
  useLayoutEffect(() => {
    let timer = 0;
    const check = () => {
      day.value = today();
      clearTimeout(timer);
      timer = window.setTimeout(check, Math.min(CHECK_MS, msToMidnight()));
    };
    check();
    document.addEventListener("visibilitychange", check);
    // A device may wake with no event, and then be tapped before the next check.
    document.addEventListener("pointerdown", check);
    return () => {
      document.removeEventListener("pointerdown", check);
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, []);
  return day.value;
}
