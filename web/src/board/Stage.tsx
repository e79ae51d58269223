import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Gives a board the largest square that fits, as `--side`. Safari 15 has no container units. */
export function Stage({ children }: { children: ComponentChildren }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const stage = ref.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      stage.style.setProperty("--side", `${Math.min(stage.clientWidth, stage.clientHeight)}px`);
    });
    observer.observe(stage);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="stage" ref={ref}>
      {children}
    </div>
  );
}
