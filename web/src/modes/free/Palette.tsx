import { colourStyle, Glyph, symbolName, symbolsOf, symbolsOfSize } from "../../board/symbols";
import { t } from "../../i18n/messages";
import { Icon } from "../../ui/art/Icon";
import { classes } from "../../ui/classes";
import { Pad } from "../parts/pad/Pad";
import type { FreeController } from "./controller";

export function Palette({ controller }: { controller: FreeController }) {
  const view = controller.session.view.value;
  const { size } = view;
  const symbols = symbolsOf(view);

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
        aria-keyshortcuts={symbolName(symbolsOfSize(size), value)}
        aria-pressed={controller.selected.value === value}
        onClick={(click) => controller.accepts(`swatch ${value}`, click) && controller.tapSwatch(value)}
      >
        {symbols !== "colours" && <Glyph symbols={symbols} value={value} />}
        {complete && <Icon name="check" />}
      </button>
    );
  };

  return (
    <Pad coach={controller.coach} count={size} symbols={symbols} noting={controller.noting.value}>
      {Array.from({ length: size }, (_, index) => drawSwatch(index + 1))}
    </Pad>
  );
}
