/** On the site, the components that build/view-parts.ts names come in a file of their own, when the first is drawn. */
import { signal } from "@preact/signals";
import { type ComponentType, h } from "preact";

type Components = Record<string, ComponentType>;

export function deferring(load: () => Promise<Components>): (name: string) => ComponentType {
  const outcome = signal<{ components?: Components; error?: unknown }>({});
  let asked = false;
  const ask = () =>
    load().then(
      (components) => ({ components }),
      (error) => ({ error }),
    );
  return (name) => (props) => {
    const { components, error } = outcome.value;
    if (error) throw error;
    if (!asked) void ask().then((answer) => (outcome.value = answer));
    asked = true;
    return components ? h(components[name], props) : null;
  };
}
