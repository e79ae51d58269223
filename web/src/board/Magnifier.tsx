import { type ReadonlySignal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../ui/classes";
import "./magnifier.css";

/** How far two fingers must spread or close before it counts as a pinch. */
const PINCH = 1.25;
/** A cell in use is kept this many cells from the window's edge, so that there is always a next one to tap. */
const MARGIN = 0.6;

/** Whether a board is drawn large, and which part of it. */
export class Zoom {
  readonly isOn = signal(false);
  /** Where the window opens, as shares of the board's width and height. */
  centre = [0.5, 0.5];
  /** The cells of the latest change, of which one should be in sight. */
  readonly changed = signal<number[]>([]);

  constructor(
    readonly size: number,
    readonly cursor: ReadonlySignal<number>,
  ) {}

  centreOn(cell: number): void {
    const { size } = this;
    this.centre = [cell % size, Math.floor(cell / size)].map((line) => (line + 0.5) / size);
  }

  toggle(): void {
    this.centreOn(this.cursor.peek());
    this.isOn.value = !this.isOn.peek();
  }
}

const cellIn = (frame: HTMLElement, cell: number) => frame.querySelector(`[data-cell="${cell}"]`) as Element;

function shows(frame: HTMLElement, cell: Element): boolean {
  const [seen, its] = [frame.getBoundingClientRect(), cell.getBoundingClientRect()];
  return its.right > seen.left && its.left < seen.right && its.bottom > seen.top && its.top < seen.bottom;
}

function scrollToCentre(frame: HTMLElement, { centre: [across, down] }: Zoom): void {
  frame.scrollTo(
    across * frame.scrollWidth - frame.clientWidth / 2,
    down * frame.scrollHeight - frame.clientHeight / 2,
  );
}

function reveal(frame: HTMLElement, cell: Element): void {
  // A board that moved under a finger would give a double tap to another cell.
  if (shows(frame, cell) && !cell.matches(".using-keys *")) return;
  const [seen, its] = [frame.getBoundingClientRect(), cell.getBoundingClientRect()];
  const room = its.width * MARGIN;
  const shift = (before: number, after: number) => Math.min(before - room, 0) + Math.max(after + room, 0);
  frame.scrollBy(
    shift(its.left - seen.left, its.right - seen.right),
    shift(its.top - seen.top, its.bottom - seen.bottom),
  );
}

function listenForPinch(frame: HTMLElement, zoom: Zoom): () => void {
  let from = 0;
  const follow = ({ type, touches }: TouchEvent) => {
    if (touches.length !== 2) return;
    const [one, other] = [touches[0], touches[1]];
    const span = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    if (type === "touchstart") from = span;
    if (span * PINCH < from) zoom.isOn.value = false;
    if (span < from * PINCH || zoom.isOn.peek()) return;
    const { left, top, width, height } = frame.getBoundingClientRect();
    zoom.centre = [
      ((one.clientX + other.clientX) / 2 - left) / width,
      ((one.clientY + other.clientY) / 2 - top) / height,
    ];
    zoom.isOn.value = true;
  };
  const types = ["touchstart", "touchmove"] as const;
  for (const type of types) frame.addEventListener(type, follow, { passive: true });
  return () => {
    for (const type of types) frame.removeEventListener(type, follow);
  };
}

interface Props {
  zoom: Zoom;
  /** Shows all of the board for now, and returns to the same place afterwards. */
  steppedBack: boolean;
  children: ComponentChildren;
}

/** A window that scrolls over a board whose cells are a fingertip wide. The pad stays in reach, unlike with the browser's zoom. */
export function Magnifier({ zoom, steppedBack, children }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  const isLarge = zoom.isOn.value && !steppedBack;
  useLayoutEffect(() => listenForPinch(ref.current as HTMLElement, zoom), [zoom]);
  useLayoutEffect(() => {
    if (isLarge) scrollToCentre(ref.current as HTMLElement, zoom);
  }, [isLarge]);
  useLayoutEffect(() => {
    const frame = ref.current as HTMLElement;
    return zoom.cursor.subscribe((cell) => {
      if (frame.matches(".large")) reveal(frame, cellIn(frame, cell));
      else zoom.centreOn(cell);
    });
  }, [zoom]);
  useLayoutEffect(() => {
    const frame = ref.current as HTMLElement;
    return zoom.changed.subscribe((cells) => {
      const isSeen = (cell: number) => frame.matches(".large") && shows(frame, cellIn(frame, cell));
      if (cells.length === 0 || cells.some(isSeen)) return;
      zoom.centreOn(cells[0]);
      scrollToCentre(frame, zoom);
    });
  }, [zoom]);

  const onScroll = () => {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } =
      ref.current as HTMLElement;
    if (!isLarge) return;
    zoom.centre = [
      (scrollLeft + clientWidth / 2) / scrollWidth,
      (scrollTop + clientHeight / 2) / scrollHeight,
    ];
  };

  return (
    <div
      ref={ref}
      class={classes("magnifier", isLarge && "large")}
      style={`--size:${zoom.size}`}
      onScroll={onScroll}
    >
      {children}
    </div>
  );
}
