import { signal } from "@preact/signals";

const KEPT = 6;
/** Long enough for a screen reader to have taken a line up. Later it would be stale text at the foot of the page. */
const KEPT_MS = 10_000;

const lines = signal<readonly { key: number; text: string }[]>([]);
let waiting: string[] = [];
let count = 0;
let timer = 0;

function speak(): void {
  if (waiting.length === 0) return;
  // Each line is a new node, so the same words twice are heard twice.
  lines.value = [...lines.peek().slice(1 - KEPT), { key: ++count, text: waiting.join(" ") }];
  waiting = [];
  clearTimeout(timer);
  timer = window.setTimeout(hush, KEPT_MS);
}

/** Says something to a screen reader. All that one event causes is one line, as some read only the last. */
export function announce(...sentences: (string | false)[]): void {
  for (const sentence of sentences) if (sentence && !waiting.includes(sentence)) waiting.push(sentence);
  // Twice, so that what the next drawing announces joins the line.
  queueMicrotask(() => queueMicrotask(speak));
}

/** Takes back what was said, when it is no longer true or no longer to be seen. */
export function hush(): void {
  waiting = [];
  lines.value = [];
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
