/** On the site, the components that build/view-parts.ts names come in a file of their own, when the first is drawn. */

import { signal } from "@preact/signals";
import { type ComponentType, h } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Loading } from "../features/play/Loading";
import { Problem } from "../model/problem";
import { HOME_ADDRESS } from "../routing/addresses";
import type { Deferrable } from "./deferrable";

type Components = Record<string, ComponentType<Deferrable>>;

export function deferring(load: () => Promise<Components>): (name: string) => ComponentType<Deferrable> {
  const components = signal<Components | null>(null);
  let coming: Promise<void> | undefined;
  const ask = () => {
    coming ??= load()
      .then((loaded) => {
        components.value = loaded;
      })
      .finally(() => {
        coming = undefined;
      });
    return coming;
  };
  return (name) => (props) => {
    const [failed, setFailed] = useState(false);
    useLayoutEffect(() => {
      if (!components.peek()) ask().catch(() => setFailed(true));
    }, []);
    if (components.value) return h(components.value[name], props);
    // What is only a piece of a screen must not take the screen, and a game, down with it.
    if (!name.endsWith("Screen")) return props.standIn?.(failed) ?? null;
    if (failed) throw new Problem("problem-part-missing");
    // Only a `main` is drawn above the backdrop.
    return h("main", { class: "interlude" }, h(Loading, { back: HOME_ADDRESS }));
  };
}
