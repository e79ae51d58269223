import { useLayoutEffect, useRef } from "preact/hooks";

/** Hides all but the page of whole items that holds the current one, so that no sentence is cut. */
function turnToCurrent(room: HTMLElement): void {
  const items = [...room.querySelectorAll("li")];
  for (const item of items) item.hidden = false;
  let [top, page] = [0, 0];
  const pages = items.map(({ offsetTop, offsetHeight }) => {
    if (offsetTop + offsetHeight - top > room.clientHeight + 1) [top, page] = [offsetTop, page + 1];
    return page;
  });
  const shown = pages[items.findIndex((item) => item.matches(".current"))];
  items.forEach((item, index) => {
    item.hidden = pages[index] !== shown;
  });
}

/** A ref for the positioned element that is the room of a list. */
export function usePage() {
  const room = useRef<HTMLDivElement>(null);
  const turn = () => room.current && turnToCurrent(room.current);
  useLayoutEffect(() => void turn());
  useLayoutEffect(() => {
    // Not the room itself, whose height may follow what it shows.
    const observer = new ResizeObserver(turn);
    observer.observe(room.current?.closest("section") as HTMLElement);
    document.fonts.addEventListener("loadingdone", turn);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", turn);
    };
  }, []);
  return room;
}
