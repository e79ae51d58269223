import { FluentBundle, FluentResource } from "@fluent/bundle";
import english from "../../../src/ninelives/locales/en.ftl?raw";

export type Args = Record<string, string | number>;

/** A sentence not yet put into words, so that it follows a change of language. */
export interface Message {
  id: string;
  args?: Args;
}

const bundle = new FluentBundle("en", { useIsolating: false });
bundle.addResource(new FluentResource(english));

export function t(id: string, args?: Args): string {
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
