/** The keys that SudokuPad's players know. */

import { nameIn } from "../../board/readouts";
import { t } from "../../i18n/messages";
import { sentence } from "../../i18n/phrases";
import { announce } from "../../ui/announcer";
import { typedSymbol, UNDO_KEYS, valueOfNumeral } from "../../ui/input/keys";
import { moved } from "../../ui/input/moves";
import { outcome, progress } from "../parts/status";
import { focusCell, isOnBoard, useGameKeys } from "../parts/useGameKeys";
import { toggleFocus } from "./Combinations";
import type { PaperController, Pen } from "./controller";
import { faults } from "./words";

export const PAINTS = 9;

const ARROWS = ["ArrowLeft", "ArrowUp", "ArrowDown", "ArrowRight"];

const KEYS = {
  place: ["Z"],
  corner: ["X"],
  centre: ["C"],
  notes: ["N"],
  paint: ["V"],
  tint: ["T"],
  cycle: [" "],
  erase: ["Delete", "Backspace", "0"],
  eraseCorners: ["Shift+Delete", "Shift+Backspace"],
  eraseNotes: ["Control+Delete", "Control+Backspace"],
  erasePaint: ["Control+Shift+Delete", "Control+Shift+Backspace"],
  undo: UNDO_KEYS,
  redo: ["Y", "Control+Y", "Control+Shift+Z"],
  extend: ARROWS.flatMap((arrow) => [`Shift+${arrow}`, `Control+${arrow}`]),
  // Where A is a symbol, Ctrl+A is its note.
  all: ["Control+A", "Control+Shift+A"],
  alike: ["Shift+Enter"],
  check: ["Q"],
  checkSelection: ["Shift+Q"],
  rewind: ["Shift+U"],
  candidates: ["I"],
  filter: ["G"],
  pairs: ["Shift+G"],
  combinations: ["O"],
  bookmark: ["M"],
  return: ["Shift+M"],
  hint: ["H"],
  coach: ["K"],
};

/** For the help screen, under the ids of their words. */
export const KEY_LIST = {
  "paper-mode-place": ["1–9", ...KEYS.place],
  "paper-mode-corner": ["Shift+1–9", ...KEYS.corner],
  "paper-mode-note": ["Control+1–9", ...KEYS.centre, ...KEYS.notes],
  "paper-mode-paint": ["Control+Shift+1–9", ...KEYS.paint],
  "paper-mode-tint": KEYS.tint,
  "paper-cycle": KEYS.cycle,
  erase: KEYS.erase.slice(0, 2),
  undo: KEYS.undo,
  redo: KEYS.redo.slice(0, 2),
  "paper-several": ["Shift+←↑↓→", "Control+←↑↓→"],
  "paper-select-all": KEYS.all,
  "paper-select-alike": KEYS.alike,
  "paper-check": KEYS.check,
  "paper-check-cell": KEYS.checkSelection,
  "paper-rewind": KEYS.rewind,
  "setting-candidates": KEYS.candidates,
  "paper-filter": KEYS.filter,
  "paper-pairs": KEYS.pairs,
  "paper-combinations": KEYS.combinations,
  "paper-bookmark": KEYS.bookmark,
  "paper-return": KEYS.return,
  coach: KEYS.coach,
  "key-box": ["Shift+X"],
};

function entryOf(event: KeyboardEvent, { pen: chosen, session }: PaperController): [number, Pen] | undefined {
  const typed = typedSymbol(event);
  if (!typed) return undefined;
  const { numeral, shifted, control } = typed;
  const unshifted = control ? "note" : chosen.peek();
  const pen = shifted ? (control ? "paint" : "corner") : unshifted;
  const value = valueOfNumeral(numeral, pen === "paint" ? PAINTS : session.board.size);
  return value ? [value, pen] : undefined;
}

function statusOf({ session, pen, inHand, selection, forChildren }: PaperController): (string | false)[] {
  const view = session.view.peek();
  const value = pen.peek() !== "paint" && inHand.peek();
  return [
    outcome(view, !forChildren),
    view.full_but_wrong && t("prompt-full-wrong"),
    sentence(`paper-mode-${pen.peek()}`),
    value ? t("said-selected", { symbol: nameIn(view, value) }) : false,
    selection.list.length > 1 && t("prompt-several", { cells: selection.list.length }),
    ...faults(view, session.board),
    ...progress(view, !forChildren),
  ];
}

export function usePaperKeys(controller: PaperController): void {
  const { session, selection, preferences } = controller;
  const { cursor } = selection;
  // The board can have the focus before any key has moved on it.
  const adopt = () => {
    const isIdle = selection.list.length === 0 && controller.inHand.peek() === null;
    if (isIdle && !controller.wasCleared && isOnBoard()) selection.set([cursor.peek()]);
  };
  const onCursor = (act: () => void) => () => {
    adopt();
    act();
  };

  useGameKeys(session, cursor, KEYS, {
    entry: (event: KeyboardEvent) => {
      const entry = entryOf(event, controller);
      return entry && onCursor(() => controller.type(...entry));
    },
    move: () => {
      if (controller.inHand.peek() === null) selection.set([cursor.peek()]);
    },
    tap: () => controller.tapCell(cursor.peek()),
    extend: (key) => {
      const from = cursor.peek();
      cursor.value = moved(session.view.peek(), from, "step", key);
      focusCell(cursor.peek());
      controller.select([...selection.list, from, cursor.peek()]);
    },
    all: () => controller.select(session.view.peek().cells.keys()),
    alike: () => controller.selectAlike(cursor.peek()),
    place: () => controller.usePen("place", true),
    corner: () => controller.usePen("corner", true),
    centre: () => controller.usePen("note", true),
    notes: () => controller.togglePen("note", true),
    paint: () => controller.usePen("paint", true),
    tint: () => controller.togglePen("tint", true),
    cycle: () => {
      focusCell(cursor.peek());
      controller.cyclePen();
    },
    erase: onCursor(() => controller.erase()),
    eraseCorners: onCursor(() => controller.erase("corners")),
    eraseNotes: onCursor(() => controller.erase("notes")),
    erasePaint: onCursor(() => controller.erase("paint")),
    undo: () => controller.travel("undo"),
    redo: () => controller.travel("redo"),
    check: () => controller.ask({ type: "check" }),
    checkSelection: onCursor(() => controller.checkSelection()),
    rewind: () => controller.ask({ type: "rewind" }),
    candidates: () => preferences.choose({ candidates: !preferences.chosen.peek().candidates }),
    filter: () => controller.toggleFilter("one"),
    pairs: () => controller.toggleFilter("pairs"),
    combinations: onCursor(() => {
      if (session.board.cages.length === 0) return;
      controller.remarks.clear();
      // They are drawn first, if this key has only now selected the cell or cleared their line.
      queueMicrotask(() => toggleFocus(cursor.peek()) || announce(t("said-no-combinations")));
    }),
    bookmark: () => controller.ask({ type: "bookmark" }),
    return: () => controller.returnToBookmark(),
    hint: () => controller.hint(),
    coach: () => controller.coach.tap(),
    escape: () => controller.coach.close() || controller.clear(true),
    inHand: () => controller.highlighted.peek(),
    wrong: () => session.view.peek().wrong,
    status: () => statusOf(controller),
  });
}
