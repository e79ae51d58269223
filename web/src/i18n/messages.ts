import { FluentBundle, FluentResource } from "@fluent/bundle";
import { computed } from "@preact/signals";
import type { Args, Message } from "../model/message";
import { language } from "./languages";
import { sourceOf } from "./sources";

export type { Args, Message };

const bundles = new Map<string, FluentBundle>();

/** Parsed when first needed, so that start-up pays for one language. */
function bundleOf(code: string): FluentBundle | undefined {
  const source = bundles.has(code) ? null : sourceOf(code);
  if (source !== null) {
    const bundle = new FluentBundle(code, { useIsolating: false });
    bundle.addResource(new FluentResource(source));
    bundles.set(code, bundle);
  }
  return bundles.get(code);
}

const english = () => bundleOf("en") as FluentBundle;

/** A language that is still on its way leaves the last one showing. */
let showing: FluentBundle | undefined;
const chosen = computed(() => {
  showing = bundleOf(language.value) ?? showing ?? english();
  return showing;
});

export function t(id: string, args?: Args): string {
  const bundle = chosen.value.hasMessage(id) ? chosen.value : english();
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) {
    console.error(`No message has the id ${id}`);
    return id;
  }
  const errors: Error[] = [];
  const text = bundle.formatPattern(pattern, args, errors);
  for (const error of errors) console.error(`In message ${id}: ${error.message}`);
  return text;
}

export function words({ id, args }: Message): string {
  return t(id, args);
}
