import { colourStyle, Glyph, symbolName, symbolsOf } from "../../board/symbols";
import { t } from "../../i18n/messages";
import { Icon } from "../../ui/art/Icon";
import { classes } from "../../ui/classes";
import { argumentOf, strikes } from "../parts/coach/coach";
import type { FreeController } from "./controller";

/** More swatches than this never share a row. */
const LONGEST_ROW = 9;

export function Palette({ controller }: { controller: FreeController }) {
  const view = controller.session.view.value;
  const { size } = view;
  const symbols = symbolsOf(view);
  const half = Math.ceil(size / 2);
  const longRow = size > LONGEST_ROW ? half : size;
  const shortRow = symbols === "cats" ? size : half;

  const drawSwatch = (value: number) => {
    const complete = view.complete.includes(value);
    const symbol = symbolName(symbols, value);
    return (
      <button
        key={value}
        type="button"
        class={classes("swatch pressable", complete && "complete")}
        style={symbols === "colours" ? colourStyle(value) : ""}
        data-swatch={value}
        aria-label={complete ? t("swatch-complete", { symbol }) : symbol}
        aria-keyshortcuts={symbolName(size > LONGEST_ROW ? "hex" : "digits", value)}
        aria-pressed={controller.selected.value === value}
        onClick={(click) => controller.accepts(`swatch ${value}`, click) && controller.tapSwatch(value)}
      >
        {symbols !== "colours" && <Glyph symbols={symbols} value={value} />}
        {complete && <Icon name="check" />}
      </button>
    );
  };

  // The tools, which follow, may have to make room, and Safari 15 has no `:has()` to tell them.
  const talk = controller.session.status.value === "playing" ? controller.coach.talk.value : null;
  return (
    <fieldset
      class={classes(
        "palette",
        symbols,
        controller.noting.value && "noting",
        argumentOf(talk) && "before-argument",
        talk && strikes(talk) && "before-strike",
      )}
      style={`--long-row:${longRow};--short-row:${shortRow};--pad-row:${Math.ceil(Math.sqrt(size))}`}
      aria-label={t("palette-label")}
    >
      {Array.from({ length: size }, (_, index) => drawSwatch(index + 1))}
    </fieldset>
  );
}
