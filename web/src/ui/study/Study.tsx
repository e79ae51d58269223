import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon, type IconName } from "../art/Icon";
import { classes } from "../classes";
import "./study.css";

interface Props {
  class: string;
  bar: ComponentChildren;
  board: ComponentChildren;
  /** Names the text, which scrolls by itself. */
  label: string;
  /** The text goes back to its top when this changes. */
  page: unknown;
  children: ComponentChildren;
  controls: ComponentChildren;
}

/** A board with a text about it, and controls that stay where they are. */
export function Study({ class: name, bar, board, label, page, children, controls }: Props) {
  const text = useRef<HTMLElement>(null);
  useLayoutEffect(() => text.current?.scrollTo(0, 0), [page]);
  return (
    <main class={`study-screen ${name}`}>
      <div class="study">
        <header class="bar">{bar}</header>
        <div class="study-board">{board}</div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <section class="study-text" ref={text} tabIndex={0} aria-label={label}>
          {children}
        </section>
        <div class="study-controls">{controls}</div>
      </div>
    </main>
  );
}

export function Verdict({
  tone,
  icon,
  text,
}: {
  tone?: "good" | "bad";
  icon: IconName;
  text: ComponentChildren;
}) {
  return (
    <p class={classes("study-verdict", tone)}>
      <Icon name={icon} />
      <span>{text}</span>
    </p>
  );
}
