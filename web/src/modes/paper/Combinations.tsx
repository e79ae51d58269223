import { useComputed } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { symbolName, symbolsOfSize } from "../../board/symbols";
import { sumLeft } from "../../board/variants/cages";
import { cageName } from "../../board/variants/names";
import { t } from "../../i18n/messages";
import { classes } from "../../ui/classes";
import { rescueFocus, tryFocus } from "../../ui/focus";
import { secondTapGuard } from "../../ui/input/doubleTap";
import { focusCell } from "../parts/useGameKeys";
import { addition, EXCLUDED, STRUCK } from "./cages";
import type { PaperController } from "./controller";
import "./combinations.css";

/** So many digits, with two more for each button's edges, fit in one row on the narrowest screen. */
const ROW_LENGTH = 28;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const buttons = () => [...document.querySelectorAll("[data-combination]")];

/** Takes the focus from the board to the combinations, or back. False if there are none. */
export function toggleFocus(cursor: number): boolean {
  const all = buttons();
  if (all.includes(document.activeElement as Element)) focusCell(cursor);
  else tryFocus(all.find((button) => button.matches('[tabindex="0"]')) ?? null);
  return all.length > 0;
}

function steer(event: KeyboardEvent, cursor: number): void {
  const step = STEPS[event.key];
  if (!step && event.key !== "Escape") return;
  event.preventDefault();
  event.stopPropagation();
  const all = buttons();
  if (step) tryFocus(all[(all.indexOf(event.target as Element) + step + all.length) % all.length]);
  else focusCell(cursor);
}

function Ways({ controller, cage }: { controller: PaperController; cage: number }) {
  const { session, selection } = controller;
  const view = session.view.value;
  const data = session.board.cages[cage];
  const { cells, combinations } = data;
  const states = view.combinations[cage];
  const symbols = symbolsOfSize(view.size);
  const rest = sumLeft(data, view.cells);
  const fitsRow = (length: number) => combinations.length * (length + 2) <= ROW_LENGTH;
  const rows = fitsRow(cells.length) ? 1 : 2;
  // Beside the sums, a bare "15" would be read as fifteen.
  const joint = fitsRow(2 * cells.length - 1) ? "+" : "";
  const firstLive = states.findIndex((state) => state !== EXCLUDED);
  const repeats = useMemo(() => secondTapGuard(), []);
  const strike = (index: number, click: MouseEvent) => {
    const isEcho = repeats(index, click);
    if (!isEcho && states[index] !== EXCLUDED) session.act({ type: "combination", cell: cells[0], index });
  };

  return (
    <fieldset aria-label={cageName(data)} onKeyDown={(event) => steer(event, selection.cursor.peek())}>
      <p class="sum-left">
        <b>{rest}</b> {t("cage-left")}
      </p>
      <div class={`ways-in-${rows}`} style={`--across:${Math.ceil(combinations.length / rows)}`}>
        {combinations.map((values, index) => (
          <button
            key={index}
            type="button"
            data-combination={index}
            data-preview={values.map((value) => symbolName(symbols, value)).join(joint)}
            tabIndex={index === Math.max(0, firstLive) ? 0 : -1}
            aria-label={t("cage-strike", { digits: addition(view, values) })}
            aria-pressed={states[index] === STRUCK}
            aria-disabled={states[index] === EXCLUDED}
            onClick={(click) => strike(index, click)}
          />
        ))}
      </div>
    </fieldset>
  );
}

/** The selected cage's sum left and combinations. They share the message line, and give way to what is urgent there. */
export function Combinations({ controller }: { controller: PaperController }) {
  const { session, coach, remarks } = controller;
  const cage = useComputed(() => {
    const view = session.view.value;
    const chosen = controller.cage.value;
    const isUrgent = view.wrong.length > 0 || view.full_but_wrong || view.broken_cages.includes(chosen);
    const isTaken = isUrgent || coach.talk.value || remarks.current.value;
    return session.status.value === "playing" && !isTaken ? chosen : -1;
  }).value;
  const isShown = cage >= 0;
  useLayoutEffect(() => (isShown ? () => queueMicrotask(() => rescueFocus()) : undefined), [isShown]);
  return (
    <div class={classes("combinations", isShown && "shown")}>
      {isShown && <Ways controller={controller} cage={cage} />}
    </div>
  );
}
