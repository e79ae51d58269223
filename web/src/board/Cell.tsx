// biome-ignore-all lint/a11y/useSemanticElements: a table cannot lay out the gaps between boxes
import { Component } from "preact";
import { t } from "../i18n/messages";
import { Glyph, type Symbols, symbolName } from "./symbols";

/** Something shown on a cell for a moment. Its value is never the cell's `data-value`. */
export interface Flash {
  kind: "placed" | "miss" | "spy" | "hint" | "aim";
  value: number;
  /** A new key restarts the animation. */
  key: number;
}

interface Props {
  cell: number;
  row: number;
  column: number;
  value: number;
  symbols: Symbols;
  class: string;
  given: boolean;
  tabStop: boolean;
  flash: Flash | undefined;
}

/** A class, so that a tap redraws the few cells that changed and not all 256. */
export class Cell extends Component<Props> {
  override shouldComponentUpdate(next: Props): boolean {
    return (Object.keys(next) as (keyof Props)[]).some((name) => next[name] !== this.props[name]);
  }

  override render() {
    const { cell, row, column, value, symbols, given, tabStop, flash } = this.props;
    const place = { row: row + 1, column: column + 1 };
    const label = value
      ? t(given ? "cell-given" : "cell-filled", { ...place, symbol: symbolName(symbols, value) })
      : t("cell-empty", place);
    return (
      <div
        role="gridcell"
        class={this.props.class}
        data-cell={cell}
        data-value={value}
        aria-label={label}
        tabIndex={tabStop ? 0 : -1}
        style={`--wave:${row + column}`}
      >
        {value > 0 && <Glyph symbols={symbols} value={value} />}
        {flash && (
          <span key={flash.key} class={`flash ${flash.kind}`} aria-hidden="true">
            {flash.value > 0 && <Glyph symbols={symbols} value={flash.value} />}
          </span>
        )}
      </div>
    );
  }
}
