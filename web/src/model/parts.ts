/** A text that the single file holds at its end, and that the site keeps in a file of its own. */
import { type Signal, signal } from "@preact/signals";

const fetched = new Map<string, { text: Signal<string | null>; done: Promise<void> }>();

const templateOf = (name: string) => document.getElementById(`part-${name}`) as HTMLTemplateElement;

function fetching(name: string, address: string) {
  const known = fetched.get(name);
  if (known) return known;
  const text = signal<string | null>(null);
  const done = fetch(address)
    .then(async (answer) => {
      if (!answer.ok) throw new Error(answer.statusText);
      text.value = await answer.text();
    })
    // The next to ask tries again.
    .catch(() => void fetched.delete(name));
  fetched.set(name, { text, done });
  return { text, done };
}

/** Null until it has come. Whatever reads it is then drawn again. */
export function part(name: string): string | null {
  const { dataset, content } = templateOf(name);
  return dataset.src ? fetching(name, dataset.src).text.value : content.textContent;
}

/** Settles when the part has come or failed to. Undefined if there is nothing to wait for. */
export function whenPart(name: string): Promise<void> | undefined {
  const address = templateOf(name)?.dataset.src;
  return address ? fetching(name, address).done : undefined;
}
