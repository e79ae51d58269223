/** The keys under the draft: values for clues, digits for a cage's sum, or a brush for each region. */
import type { ComponentChildren } from "preact";
import { Glyph, symbolName } from "../../board/symbols";
import { t } from "../../i18n/messages";
import { Icon } from "../../ui/art/Icon";
import { classes } from "../../ui/classes";
import type { Layer } from "./drawing";
import { type Sheet, sheet } from "./sheet";
import { enterDigit, nextCage } from "./tools/cages";
import { enterClue } from "./tools/clues";
import { brush, counts, picked, regionLabel } from "./tools/regions";
import { tool } from "./typing";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
const PAINTS = 9;

export const paintOf = (region: number) => `paint-${(region % PAINTS) + 1}`;

function key(label: string, onClick: () => void, face: ComponentChildren, more: object = {}) {
  return (
    <button key={label} type="button" class="pressable" aria-label={label} onClick={onClick} {...more}>
      {face}
    </button>
  );
}

function clueKeys({ size, symbols }: Sheet) {
  const values = [...Array(size).keys()].map((index) => index + 1);
  const blank = t("import-blank");
  return [
    ...values.map((value) =>
      key(symbolName(symbols, value), () => enterClue(value), <Glyph symbols={symbols} value={value} />),
    ),
    key(blank, () => enterClue(0), <span class="blank" />, { title: blank }),
  ];
}

function cageKeys() {
  const title = t("import-next-cage");
  return [
    ...DIGITS.map((digit) => key(String(digit), () => enterDigit(digit), digit)),
    key(title, nextCage, <Icon name="next" />, { title, class: "pressable spare" }),
  ];
}

function regionKeys({ size, symbols }: Sheet) {
  return counts.value.map((count, region) => (
    <button
      key={region}
      type="button"
      class={classes("pressable brush", paintOf(region), count > size && "over")}
      aria-pressed={region === brush.value}
      onClick={() => {
        picked.value = region;
      }}
    >
      <span class="spoken-only">{regionLabel(region)}</span>
      <span aria-hidden="true">
        <Glyph symbols={symbols} value={region + 1} />
      </span>
      <small aria-hidden="true">{count === size ? <Icon name="check" /> : `${count}/${size}`}</small>
    </button>
  ));
}

const KEYS: Record<Layer, (shown: Sheet) => ComponentChildren[]> = {
  clues: clueKeys,
  cages: cageKeys,
  regions: regionKeys,
};

export function Pad() {
  const shown = sheet.value;
  const keys = KEYS[shown.layer](shown);
  const title = t("import-erase");
  return (
    <fieldset
      class={`pad ${shown.symbols}`}
      style={`--half:${Math.ceil((keys.length + 1) / 2)}`}
      aria-label={t("palette-label")}
    >
      {keys}
      {key(title, () => tool.peek().erase(), <Icon name="erase" />, { title })}
    </fieldset>
  );
}
