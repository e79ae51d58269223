import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from "@fluent/bundle";
import { computed } from "@preact/signals";
import type { Args, Message } from "../model/message";
import { language } from "./languages";
import { type Patterns, patternsOf } from "./sources";

export type { Args, Message };

/** A message is parsed when it is first shown. None refers to another. */
class Phrasebook {
  readonly bundle: FluentBundle;

  constructor(
    code: string,
    private readonly patterns: Patterns,
  ) {
    this.bundle = new FluentBundle(code, { useIsolating: false });
  }

  patternOf(id: string) {
    const source = !this.bundle.hasMessage(id) && this.patterns.get(id);
    if (source) this.bundle.addResource(new FluentResource(`${id} =${source}\n`));
    return this.bundle.getMessage(id)?.value;
  }
}

const books = new Map<string, Phrasebook>();

function bookOf(code: string): Phrasebook | undefined {
  const patterns = books.has(code) ? null : patternsOf(code);
  if (patterns) books.set(code, new Phrasebook(code, patterns));
  return books.get(code);
}

const english = () => bookOf("en") as Phrasebook;

/** A language that is still on its way leaves the last one showing. */
let showing: Phrasebook | undefined;
const chosen = computed(() => {
  showing = bookOf(language.value) ?? showing ?? english();
  return showing;
});

/** All nine languages write these alike, and the first use of `Intl` would hold up the first board. */
class SmallNumber extends FluentNumber {
  override toString(): string {
    return String(this.value);
  }
}

function variables(args: Args = {}): Record<string, FluentVariable> {
  const given: Record<string, FluentVariable> = { ...args };
  for (const [name, value] of Object.entries(args))
    if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value < 1000)
      given[name] = new SmallNumber(value);
  return given;
}

export function t(id: string, args?: Args): string {
  const book = chosen.value.patternOf(id) ? chosen.value : english();
  const pattern = book.patternOf(id);
  if (!pattern) {
    console.error(`No message has the id ${id}`);
    return id;
  }
  const errors: Error[] = [];
  const text = book.bundle.formatPattern(pattern, variables(args), errors);
  for (const error of errors) console.error(`In message ${id}: ${error.message}`);
  return text;
}

export function words({ id, args }: Message): string {
  return t(id, args);
}
