import { computed, signal } from "@preact/signals";
import { Zoom } from "../../board/Magnifier";
import { nameIn, placesOf } from "../../board/readouts";
import type { Action, Layer, PaperAction, PaperEvent, PaperView } from "../../engine/types";
import { t } from "../../i18n/messages";
import { sentence } from "../../i18n/phrases";
import type { Change, Session } from "../../model/session";
import { settings } from "../../model/settings";
import { announce } from "../../ui/announcer";
import { Remarks } from "../../ui/remarks";
import { Coach } from "../parts/coach/coach";
import { Flashes } from "../parts/flashes";
import { focusCell, isOnBoard } from "../parts/useGameKeys";
import { cageHolding } from "./cages";
import { showsMark, showsPair } from "./marks";
import { Preferences } from "./preferences";
import { cellsLike, Selection } from "./selection";
import { switched, tell } from "./words";

/** What a key of the pad does. `paint` takes a colour, and `tint` paints the candidate that it is given. */
export type Pen = "place" | "note" | "corner" | "paint" | "tint";
export type Filter = "one" | "pairs";

/** In hand in place of a value. */
export const ERASER = 0;

/** In SudokuPad's order. */
const CYCLE: Pen[] = ["place", "corner", "note", "paint"];
const LAYER_OF: Partial<Record<Pen, Layer>> = { corner: "corners", paint: "paint", tint: "paint" };

/** The cells that an event has changed, or has found wrong. */
function cellsToShow(event: PaperEvent): number[] {
  if (event.type === "hinted") return [event.cell];
  if (event.type === "checked") return event.wrong;
  return "cells" in event ? event.cells : [];
}

/** The view's own state in a game on paper: the selection, the pen, what is in hand, and the filters. */
export class PaperController {
  readonly selection = new Selection();
  readonly remarks = new Remarks();
  readonly flashes: Flashes;
  readonly coach: Coach;
  readonly preferences: Preferences;
  readonly zoom: Zoom;
  readonly pen = signal<Pen>("place");
  /** What a tap on a cell enters, for a player who picks the digit first. */
  readonly inHand = signal<number | null>(null);
  /** The colour for candidates. */
  readonly brush = signal(7);
  readonly filter = signal<Filter | null>(null);
  /** The candidate that the filter shows. It outlasts the selection, so that its cells can be worked on. */
  private readonly filtered = signal<number | null>(null);

  /** Once a player has cleared the selection, a typed digit is taken in hand. Until then it goes to the cursor. */
  wasCleared = false;

  readonly highlighted = computed(() => {
    if (this.filter.value === "one") return this.filtered.value;
    const cell = this.selection.single.value;
    const inHand = this.pen.value === "paint" ? null : this.inHand.value;
    return inHand || (cell !== null && this.session.view.value.cells[cell]) || null;
  });

  /** The number of the cage that the selection lies in, or -1. */
  readonly cage = computed(() => cageHolding(this.session.board, [...this.selection.cells.value]));

  constructor(
    readonly session: Session<PaperView>,
    opening?: readonly PaperAction[],
    /** A child presses long, slides, and picks the cat or the cell first by turns. None of that may cost a star. */
    readonly forChildren = false,
  ) {
    this.flashes = new Flashes(session);
    this.zoom = new Zoom(session.board.size, this.selection.cursor);
    this.preferences = new Preferences(session, opening);
    this.coach = new Coach(session, this.remarks, {
      fillNotes: () => this.preferences.chooseOnce({ candidates: true }),
      wayBack: "coach-mistake-paper",
      // Only a stage of the Path has an opening.
      cost: opening && "coach-fewer-stars",
      reportsEach: true,
    });
    session.listen((change) => this.follow(change));
    this.coach.talk.subscribe((talk) => {
      // The cell that the Coach speaks of is the one to act on, and other highlights would drown its drawing.
      if (talk?.stage === "thinking") this.clear();
      if (talk?.stage === "mistake") this.turnTo(talk.cell);
      const [cell] = (talk?.stage === "reasons" && talk.explanation.step.place[0]) || [];
      if (cell === undefined) return;
      this.turnTo(cell);
      this.pen.value = "place";
    });
  }

  private get view(): PaperView {
    return this.session.view.peek();
  }

  /** A tap never writes over a clue, nor over a child's right cat. */
  isSettled(cell: number, { clues, cells, wrong } = this.view): boolean {
    return Boolean(clues[cell] || (this.forChildren && cells[cell] && !wrong.includes(cell)));
  }

  /** With `adds`, as with Shift or Ctrl held, the cell joins or leaves the selection. */
  tapCell(cell: number, adds = false): void {
    const { selection, view } = this;
    const inHand = this.inHand.peek();
    const pen = this.pen.peek();
    const held = view.cells[cell];
    this.coach.closeWhy();
    selection.cursor.value = cell;
    if (adds || selection.gathers.peek()) {
      this.inHand.value = null;
      selection.toggle(cell);
    } else if (inHand === null) {
      selection.set([cell]);
      if (held) this.filtered.value = held;
    } else if (inHand === ERASER) this.eraseIn([cell]);
    else if (pen !== "paint" && (this.isSettled(cell) || (held && pen !== "place"))) this.takeUp(held);
    else if (pen === "place" && held === inHand) this.session.act({ type: "erase", cell, layer: "digit" });
    else this.write([cell], inHand, pen);
    if (this.forChildren && inHand !== null && !this.isSettled(cell, view)) {
      this.inHand.value = null;
      selection.set([cell]);
    }
  }

  /** A long press on a cell notes the digit in hand. False if there is none. */
  pressCell(cell: number): boolean {
    const inHand = this.inHand.peek();
    if (!inHand || this.forChildren || this.pen.peek() === "paint") return false;
    this.write([cell], inHand, "note");
    return true;
  }

  tapKey(value: number, pen = this.pen.peek()): void {
    const cells = this.selection.list;
    this.coach.closeWhy();
    const isEntry = cells.some((cell) => pen === "paint" || !this.isSettled(cell));
    if (isEntry && !(settings.peek().digitFirst && cells.length === 1)) this.write(cells, value, pen);
    else if (this.picksFilter(pen)) this.showOnly(value);
    else {
      this.usePen(pen);
      this.takeUp(this.inHand.peek() === value ? null : value);
    }
  }

  /** A long press on the pad is a note, and with no cell to put it in, picks the digit for noting. */
  pressKey(value: number): boolean {
    if (this.forChildren || this.pen.peek() === "paint") return false;
    if (this.pen.peek() === "place") this.inHand.value = null;
    this.tapKey(value, this.pen.peek() === "place" ? "note" : this.pen.peek());
    return true;
  }

  /** A key of the keyboard goes into the selection, and with none it picks its digit. */
  type(value: number, pen: Pen): void {
    const cells = this.selection.list;
    this.coach.closeWhy();
    if (pen === "paint" && this.pen.peek() === "tint") this.dip(value);
    else if (cells.length > 0) this.write(cells, value, pen);
    else if (pen !== this.pen.peek()) this.refuse("remark-select-first");
    else if (this.picksFilter(pen)) this.showOnly(value);
    else {
      this.tapKey(value);
      this.sayInHand();
    }
  }

  dip(colour: number): void {
    this.brush.value = colour;
    announce(t("said-selected", { symbol: t(`colour-name-${colour}`) }));
  }

  erase(layer = LAYER_OF[this.pen.peek()]): void {
    const cells = this.selection.list;
    if (cells.length > 0) this.eraseIn(cells, layer);
    else this.refuse("remark-select-first");
  }

  /** With no cell selected, the button is itself taken in hand. */
  tapEraser(): void {
    if (this.selection.list.length > 0) this.erase();
    else this.takeUp(this.inHand.peek() === ERASER ? null : ERASER);
  }

  usePen(pen: Pen, byKey = false): void {
    // A colour in hand is no digit.
    if ([pen, this.pen.peek()].filter((it) => it === "paint").length === 1) this.inHand.value = null;
    this.pen.value = pen;
    if (byKey) announce(sentence(`paper-mode-${pen}`));
  }

  togglePen(pen: Pen, byKey = false): void {
    this.usePen(this.pen.peek() === pen ? "place" : pen, byKey);
  }

  cyclePen(): void {
    this.usePen(CYCLE[(CYCLE.indexOf(this.pen.peek()) + 1) % CYCLE.length], true);
  }

  toggleFilter(filter: Filter): void {
    const on = this.filter.peek() !== filter;
    this.filtered.value = this.highlighted.peek();
    this.filter.value = on ? filter : null;
    // The pad now chooses the candidate, and must not write it.
    if (on && filter === "one") {
      this.selection.set([]);
      this.wasCleared = true;
    }
    announce(switched(filter === "one" ? "paper-filter" : "paper-pairs", on));
    this.sayFound();
  }

  /** Whether the filter that is on picks this cell out. */
  isFound(view: PaperView, cell: number): boolean {
    const filter = this.filter.value;
    if (filter === "one") return showsMark(view, cell, this.filtered.value ?? 0);
    return filter === "pairs" && showsPair(view, cell);
  }

  select(cells: Iterable<number>): void {
    this.inHand.value = null;
    this.selection.set(cells);
    announce(t("prompt-several", { cells: this.selection.list.length }));
  }

  selectAlike(cell: number): void {
    this.select(cellsLike(this.view, cell));
  }

  clear(byKey = false): void {
    if (this.selection.list.length > 0) this.selection.set([]);
    this.inHand.value = null;
    this.wasCleared = true;
    if (byKey) this.sayInHand();
  }

  travel(type: "undo" | "redo"): void {
    if (!this.view[`can_${type}`]) this.refuse(`remark-nothing-to-${type}`);
    // Sent either way: the engine may hold an entry that this view has not seen yet.
    this.session.act({ type });
  }

  returnToBookmark(): void {
    if (this.view.bookmarked) this.remarks.show(() => t("remark-returned"), "good");
    else this.refuse("remark-no-bookmark");
    this.session.act({ type: "return" });
  }

  checkSelection(): void {
    const cells = this.selection.list;
    if (cells.length > 0) this.ask({ type: "check", cells });
    else this.refuse("remark-select-first");
  }

  /** For an action whose answer is a remark, which the Coach's panel would cover. */
  ask(action: Action): void {
    this.coach.close();
    this.session.act(action);
  }

  hint(): void {
    const cell = this.selection.single.peek();
    if (this.view.hints_left === 0) this.refuse("remark-no-hints");
    else this.session.act(cell === null ? { type: "hint" } : { type: "hint", cell });
  }

  private write(cells: number[], value: number, pen: Pen): void {
    if (pen === "paint") {
      this.brush.value = value;
      this.session.act({ type: "paint", cells, colour: value });
    } else if (cells.every((cell) => this.view.clues[cell])) this.refuse("remark-given");
    else if (pen === "tint") this.session.act({ type: "paint", cells, value, colour: this.brush.peek() });
    else {
      if (pen !== "place" && cells.every((cell) => this.view.cells[cell])) this.refuse("remark-note-where");
      this.session.act({ type: pen, cells, value });
    }
  }

  private eraseIn(cells: number[], layer = LAYER_OF[this.pen.peek()]): void {
    const { clues, paints, corners, candidate_paints } = this.view;
    if (cells.every((cell) => clues[cell] && !paints[cell])) return void this.refuse("remark-given");
    const holds = (cell: number) => {
      if (layer === "corners") return corners[cell].length > 0;
      return layer !== "paint" || paints[cell] > 0 || candidate_paints.some(([at]) => at === cell);
    };
    // A pen erases its own kind first.
    this.session.act(layer && cells.some(holds) ? { type: "erase", cells, layer } : { type: "erase", cells });
  }

  /** Choosing the candidate to show must not turn a cell-first player's next tap into an entry. */
  private picksFilter(pen: Pen): boolean {
    const isCellFirst = this.inHand.peek() === null && !settings.peek().digitFirst;
    return this.filter.peek() === "one" && pen === "place" && isCellFirst;
  }

  private showOnly(value: number): void {
    this.selection.set([]);
    this.filtered.value = value;
    this.sayFound();
  }

  private takeUp(value: number | null): void {
    this.selection.set([]);
    this.selection.gathers.value = false;
    this.wasCleared = true;
    this.inHand.value = value;
    if (!value || this.pen.peek() === "paint") return;
    this.filtered.value = value;
    if (this.filter.peek() === "one") this.sayFound();
  }

  private turnTo(cell: number): void {
    this.inHand.value = null;
    this.selection.set([cell]);
    this.selection.cursor.value = cell;
    if (isOnBoard()) focusCell(cell);
  }

  private sayInHand(): void {
    const value = this.inHand.peek();
    const symbol =
      value && (this.pen.peek() === "paint" ? t(`colour-name-${value}`) : nameIn(this.view, value));
    announce(symbol ? t("said-selected", { symbol }) : t("said-deselected"));
  }

  private sayFound(): void {
    const { view } = this;
    const found = [...view.cells.keys()].filter((cell) => this.isFound(view, cell));
    if (this.filter.peek()) announce(t("said-found", { cells: found.length }), ...placesOf(view, found));
  }

  private refuse(id: string): void {
    this.coach.close();
    this.remarks.say(() => t(id));
  }

  private follow({ view, events }: Change<PaperView>): void {
    for (const event of events as PaperEvent[]) {
      tell(event, view, this.session.board, this.remarks);
      if (event.type === "hinted") this.flashes.show("hint", [[event.cell, event.value]]);
      if (this.zoom.isOn.peek()) this.zoom.changed.value = cellsToShow(event);
    }
    if (view.status !== "won") return;
    this.clear();
    this.filter.value = null;
  }
}
