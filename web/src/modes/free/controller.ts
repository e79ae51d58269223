import { signal } from "@preact/signals";
import { spokenPlace } from "../../board/places";
import { nameIn, ruledOut } from "../../board/readouts";
import { symbolsOf } from "../../board/symbols";
import type { CellValue, FreeView, GameEvent } from "../../engine/types";
import { t } from "../../i18n/messages";
import type { Change, Session } from "../../model/session";
import { settings } from "../../model/settings";
import { announce } from "../../ui/announcer";
import { secondTapGuard } from "../../ui/input/doubleTap";
import type { TypedValue } from "../../ui/input/keys";
import { usingKeys } from "../../ui/input/modality";
import { Remarks } from "../../ui/remarks";
import { Coach } from "../parts/coach/coach";
import { Flashes } from "../parts/flashes";
import { clashes, selection, undosLeft } from "./status";

/** The view's own state in a free game: selection, focus, the notes switch, and what the engine reports. */
export class FreeController {
  readonly session: Session<FreeView>;
  readonly flashes: Flashes;
  readonly remarks = new Remarks();
  readonly coach: Coach;
  readonly cursor = signal(0);
  readonly selected = signal<number | null>(null);
  readonly focused = signal<number | null>(null);
  readonly noting = signal(false);
  readonly offersWayOut = signal(false);
  /** A player who moves by keys types at the cursor, even once an undo has cleared the focus. */
  private steering = usingKeys();
  private readonly repeats = secondTapGuard<string>();

  constructor(session: Session<FreeView>) {
    this.session = session;
    this.flashes = new Flashes(session);
    this.coach = new Coach(session, this.remarks, {
      fillNotes: () => session.act({ type: "fill_notes" }),
      wayBack: "coach-mistake",
      reportsEach: false,
    });
    session.listen((change) => this.follow(change));
    this.coach.talk.subscribe((talk) => {
      // What was picked before the Coach spoke would send the next tap elsewhere.
      const [, value] = this.advised() ?? [];
      if (value || talk?.stage === "thinking") this.focused.value = null;
      if (!value) return;
      this.steering = false;
      if (this.selected.peek() !== value) this.selected.value = null;
    });
  }

  /** The value whose cells get a border. */
  get highlighted(): number | null {
    const focused = this.focused.value;
    return (focused !== null && this.session.view.value.cells[focused]) || this.selected.value;
  }

  /** Whether a click should count: not outside play, nor as the second half of a double tap. */
  accepts(target: string, click: MouseEvent): boolean {
    if (this.session.status.peek() !== "playing") return false;
    return !this.repeats(target, click);
  }

  tapCell(cell: number, byKey = false): void {
    const selected = this.selected.peek();
    this.steering = byKey;
    this.coach.closeWhy();
    if (selected !== null && this.isEmpty(cell)) this.enter(cell, selected);
    else {
      this.focused.value = cell;
      const view = this.session.view.peek();
      const held = view.cells[cell];
      if (held) announce(t("said-taken", { symbol: nameIn(view, held) }));
      else
        announce(
          t("prompt-pick-value", { mode: this.noting.peek() ? "note" : "place", symbols: symbolsOf(view) }),
        );
    }
  }

  tapSwatch(value: number): void {
    this.coach.closeWhy();
    const focused = this.focused.peek();
    const advised = this.advised();
    if (this.isEmpty(focused)) this.enter(focused, value);
    else if (advised?.[1] === value && !this.noting.peek()) this.enter(advised[0], value);
    else this.selected.value = this.selected.peek() === value ? null : value;
  }

  type({ value, shifted }: TypedValue): void {
    const cell = this.steering ? this.cursor.peek() : this.focused.peek();
    if (this.isEmpty(cell)) this.enter(cell, value, shifted || this.noting.peek());
    else if (shifted) this.refuse("remark-note-where");
    else {
      this.tapSwatch(value);
      this.saySelection();
    }
  }

  followCursor(): void {
    this.steering = true;
    this.focused.value = this.cursor.peek();
  }

  clear(byKey = false): void {
    this.steering = false;
    this.selected.value = null;
    this.focused.value = null;
    if (byKey) this.saySelection();
  }

  /** A button says its own new state, so only a key needs an announcement. */
  toggleNoting(byKey = false): void {
    this.noting.value = !this.noting.peek();
    this.remarks.clear();
    if (byKey) announce(t(this.noting.peek() ? "said-notes-on" : "said-notes-off"));
  }

  undo(): void {
    const { can_undo, undos_left } = this.session.view.peek();
    if (can_undo) this.focused.value = null;
    else this.refuse(undos_left === 0 ? "remark-no-undos" : "remark-nothing-to-undo");
    // Sent either way: the engine may hold a placement that this view has not seen yet.
    this.session.act({ type: "undo" });
  }

  hint(): void {
    const value = this.selected.peek();
    if (this.session.view.peek().hints_left === 0) this.refuse("remark-no-hints");
    else this.session.act(value === null ? { type: "hint" } : { type: "hint", value });
  }

  /** The placement that the Coach has left to the player. */
  private advised(): CellValue | undefined {
    const talk = this.coach.talk.peek();
    return talk?.stage === "reasons" ? talk.explanation.step.place[0] : undefined;
  }

  /** The Coach's panel would cover the remark. */
  private refuse(id: string): void {
    this.coach.close();
    this.remarks.say(() => t(id));
  }

  private saySelection(): void {
    announce(selection(this.session.view.peek(), this.selected.peek()));
  }

  private isEmpty(cell: number | null): cell is number {
    return cell !== null && this.session.view.peek().cells[cell] === 0;
  }

  private enter(cell: number, value: number, asNote = this.noting.peek()): void {
    this.session.act({ type: asNote ? "note" : "place", cell, value });
    if (asNote) return;
    this.focused.value = null;
    this.selected.value = settings.peek().keepColour ? value : null;
  }

  private follow({ view, before, events }: Change<FreeView>): void {
    for (const event of events) this.show(event, view);
    const completed = view.complete.find((value) => !before.complete.includes(value));
    if (view.status === "won") this.clear();
    else if (completed) {
      this.remarks.say(() => t("remark-complete", { symbol: nameIn(view, completed) }), "good");
    }
  }

  private show(event: GameEvent, view: FreeView): void {
    const { flashes, remarks } = this;
    if (event.type === "stuck") {
      this.offersWayOut.value = true;
      announce(t("stuck-reason"));
    }
    if (!("value" in event)) return;
    const { cell, value } = event;
    const about = () => ({ ...spokenPlace(view, cell), symbol: nameIn(view, value) });
    switch (event.type) {
      case "placed":
        flashes.show("placed", [[cell, 0]]);
        remarks.clear();
        announce(t("said-placed", about()));
        break;
      case "wrong":
        remarks.say(() => t("remark-misplaced", about()), "bad");
        announce(...clashes(view, cell));
        break;
      case "undone":
        remarks.clear();
        announce(t("said-undone", about()), undosLeft(view));
        break;
      case "hinted":
        flashes.show("hint", [[cell, value]]);
        remarks.say(() => t("remark-hinted", about()), "good");
        announce(t("said-hints", { hints: view.hints_left }));
        break;
      case "noted":
        if (event.struck) remarks.say(() => t("coach-struck-note", about()));
        else if (event.on && !view.notes[cell]?.includes(value)) remarks.say(() => ruledOut(view, value));
        else announce(t(event.on ? "said-noted" : "said-unnoted", about()));
        break;
    }
  }
}
