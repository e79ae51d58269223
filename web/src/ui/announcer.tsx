import { signal } from "@preact/signals";

const KEPT = 6;
const lines = signal<readonly { key: number; text: string }[]>([]);
let count = 0;

/** Says something to a screen reader. Each line is a new node, so the same words twice are heard twice. */
export function announce(text: string): void {
  lines.value = [...lines.peek().slice(1 - KEPT), { key: ++count, text }];
}

/** The page's one live region. */
export function Announcer() {
  return (
    <div class="spoken-only" role="log" aria-live="polite" aria-relevant="additions">
      {lines.value.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
