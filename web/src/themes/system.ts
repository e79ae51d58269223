import { type ReadonlySignal, signal } from "@preact/signals";

/** Follows one of the system's preferences, given as a media query. */
export function systemAsks(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const asked = signal(media.matches);
  media.addEventListener("change", () => {
    asked.value = media.matches;
  });
  return asked;
}
