import type { ComponentChildren, ComponentProps } from "preact";
import type { Symbols } from "../../../board/symbols";
import { t } from "../../../i18n/messages";
import { classes } from "../../../ui/classes";
import { argumentOf, type Coach, strikes } from "../coach/coach";
import "./pad.css";

/** More swatches than this never share a row. */
const LONGEST_ROW = 9;

interface Props extends ComponentProps<"fieldset"> {
  coach: Coach;
  count: number;
  symbols: Symbols | "paints";
  /** Whether the swatches pencil in. */
  noting: boolean;
  children: ComponentChildren;
}

/** Lays swatches out in the rows that suit the screen. */
export function Pad({ coach, count, symbols, noting, children, ...attributes }: Props) {
  const half = Math.ceil(count / 2);
  const longRow = count > LONGEST_ROW ? half : count;
  const shortRow = count < 7 ? count : half;
  // The tools, which follow, may have to make room, and Safari 15 has no `:has()` to tell them.
  const talk = coach.session.status.value === "playing" ? coach.talk.value : null;
  return (
    <fieldset
      class={classes(
        "palette",
        symbols,
        noting && "noting",
        argumentOf(talk) && "before-argument",
        talk && strikes(talk) && "before-strike",
      )}
      style={`--long-row:${longRow};--short-row:${shortRow};--pad-row:${Math.ceil(Math.sqrt(count))}`}
      aria-label={t("palette-label")}
      {...attributes}
    >
      {children}
    </fieldset>
  );
}
