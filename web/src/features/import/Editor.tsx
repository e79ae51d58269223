// biome-ignore-all lint/a11y/useSemanticElements: a table cannot lay out the gaps between boxes
// biome-ignore-all lint/a11y/useKeyWithClickEvents: keys are read in one place, typing.ts

import { Grid } from "../../board/Grid";
import { Glyph, symbolName } from "../../board/symbols";
import type { Checked } from "../../engine/types";
import { t } from "../../i18n/messages";
import { Icon } from "../../ui/art/Icon";
import { classes } from "../../ui/classes";
import { cellLabel, cursor, enter, erase, type Sheet } from "./typing";

/** The board of the draft. It is no live game, so it has none of the `data-` attributes of one. */
export function Editor({ sheet, checked }: { sheet: Sheet; checked: Checked | undefined }) {
  const { board, symbols, cells } = sheet;

  const drawCell = (cell: number, frame: string) => {
    const value = cells[cell] ?? 0;
    const marked = checked?.cells.includes(cell) ?? false;
    const isCursor = cell === cursor.value;
    const point = () => {
      cursor.value = cell;
    };
    return (
      <div
        key={cell}
        role="gridcell"
        class={classes(
          frame,
          isCursor && "focused",
          marked ? (checked?.verdict === "several" ? "open" : "wrong") : "flat",
          value ? "filled" : "empty",
        )}
        aria-label={cellLabel(sheet, cell)}
        aria-invalid={marked}
        aria-selected={isCursor}
        tabIndex={isCursor ? 0 : -1}
        onClick={point}
        onFocus={point}
      >
        {value > 0 && <Glyph symbols={symbols} value={value} />}
        {marked && value > 0 && <Icon name="alert" class="fault" />}
      </div>
    );
  };

  return <Grid board={board} class={`editor unmarked ${symbols}`} role="grid" drawCell={drawCell} />;
}

export function Pad({ sheet: { board, symbols } }: { sheet: Sheet }) {
  const values = [...Array(board.size).keys()].map((index) => index + 1);
  const key = (label: string) => ({ type: "button" as const, class: "pressable", "aria-label": label });
  return (
    <fieldset class={`pad ${symbols}`} style={`--half:${board.size / 2 + 1}`} aria-label={t("palette-label")}>
      {values.map((value) => (
        <button key={value} {...key(symbolName(symbols, value))} onClick={() => enter(value)}>
          <Glyph symbols={symbols} value={value} />
        </button>
      ))}
      <button {...key(t("import-blank"))} title={t("import-blank")} onClick={() => enter(0)}>
        <span class="blank" />
      </button>
      <button {...key(t("import-erase"))} title={t("import-erase")} onClick={erase}>
        <Icon name="erase" />
      </button>
    </fieldset>
  );
}
