import { Glyph, type Symbols, symbolName } from "../../../board/symbols";
import { t } from "../../../i18n/messages";
import { valuesOf } from "./example";

interface Props {
  symbols: Symbols;
  /** Without it, a swatch acts at once and never stays down. */
  selected?: number | null;
  onPick(value: number): void;
}

/** The example's four values, beside its board. */
export function Swatches({ symbols, selected, onPick }: Props) {
  return (
    <fieldset class="card-side" aria-label={t("palette-label")}>
      {valuesOf(symbols).map((value) => (
        <button
          key={value}
          type="button"
          class="practice-swatch pressable"
          aria-label={symbolName(symbols, value)}
          aria-pressed={selected === undefined ? undefined : selected === value}
          onClick={() => onPick(value)}
        >
          <Glyph symbols={symbols} value={value} />
        </button>
      ))}
    </fieldset>
  );
}
