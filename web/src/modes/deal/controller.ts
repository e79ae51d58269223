import { signal } from "@preact/signals";
import type { Pointer } from "../../board/Board";
import { spokenPlace } from "../../board/places";
import { nameIn, spyReadout } from "../../board/readouts";
import type { DealView, GameEvent } from "../../engine/types";
import { t } from "../../i18n/messages";
import type { Change, Session } from "../../model/session";
import { announce } from "../../ui/announcer";
import { doubleTapGuard } from "../../ui/input/doubleTap";
import { Remarks } from "../../ui/remarks";
import { Flashes } from "../parts/flashes";
import { timeWarning } from "./status";

/** Cells of a board this large are smaller than a fingertip on a phone. */
export const AIM_FROM_SIZE = 16;
/** A tap this soon after a piece came by itself was on its way before the piece could be seen. */
const UNSEEN_MS = 600;

export function needsAim({ size }: DealView): boolean {
  return size >= AIM_FROM_SIZE;
}

export function valueInHand({ piece }: DealView): number | null {
  return piece && "value" in piece ? piece.value : null;
}

/** What the player should do with the piece in hand. */
export function piecePrompt(view: DealView): string {
  const { piece } = view;
  if (!piece) return "";
  if ("cat" in piece) return t(`prompt-${piece.cat}`);
  return t("prompt-place", { symbol: nameIn(view, piece.value) });
}

/** The time of play at which the piece's timer shows another second. */
function nextTimerSecond({ elapsed_ms, piece_ms_left, timer_rate }: DealView): number {
  return piece_ms_left ? elapsed_ms + Math.ceil((piece_ms_left % 1000 || 1000) / timer_rate) : Infinity;
}

/** The view's own state in a deal game: aim, and the passing effects of what the engine reports. */
export class DealController<V extends DealView = DealView> {
  readonly session: Session<V>;
  readonly flashes: Flashes;
  readonly remarks = new Remarks();
  readonly cursor = signal(0);
  readonly aim = signal<number | null>(null);
  readonly ripple = signal<{ cell: number; at: number } | null>(null);
  readonly lifeGainedAt = signal<number | null>(null);
  private readonly isDoubleTap = doubleTapGuard();
  /** The cells on which the piece in hand has cost a life. */
  private readonly missed = new Set<number>();
  private tappedWhileWaiting = false;
  private unseenUntil = 0;

  constructor(session: Session<V>) {
    this.session = session;
    this.flashes = new Flashes(session);
    session.listen((change) => this.follow(change));
    session.wakeWhen(nextTimerSecond);
  }

  tap(cell: number, pointer: Pointer): void {
    if (this.session.status.peek() !== "playing" || performance.now() < this.unseenUntil) {
      // It does nothing, but may be the first half of a double tap.
      this.isDoubleTap(cell);
      return;
    }
    const view = this.session.view.peek();
    const aim = this.aim.peek();
    const aims = (pointer === "touch" || pointer === "pen") && needsAim(view) && aim !== cell;
    const spying = view.piece !== null && "cat" in view.piece && view.piece.cat === "spy";
    const held = !spying && view.cells[cell];
    // Aiming is no first half of a double tap, so a quick second tap drops the piece.
    if (aims && !held && !view.piece_waits && !this.missed.has(cell)) this.aim.value = cell;
    else if (this.isDoubleTap(cell) && aim !== cell) return;
    else if (view.piece_waits) {
      this.tappedWhileWaiting = true;
      announce(piecePrompt(view));
    } else if (held && aim !== null) this.remarks.say(() => t("remark-aim-stays"));
    else if (held) announce(t("said-taken", { symbol: nameIn(view, held) }));
    else if (this.missed.has(cell)) this.remarks.say(() => t("remark-tried"));
    else this.drop(cell);
  }

  drop(cell: number): void {
    this.aim.value = null;
    this.session.act({ type: "place", cell, piece_number: this.session.view.peek().piece_number });
  }

  protected follow({ view, before, events, board }: Change<V>): void {
    if (board) {
      this.flashes.clear();
      this.cursor.value = 0;
      this.ripple.value = null;
    }
    // A late tick can bring several time-outs, and only the last has the right count of lives.
    const stale = events.filter(({ type }) => type === "timeout").slice(0, -1);
    for (const event of events) if (!stale.includes(event)) this.show(event, view);
    const inSight = this.session.status.peek() !== "paused";
    if (view.piece_number === before.piece_number && !board && view.status === "playing") {
      announce(inSight && timeWarning(before, view));
      return;
    }
    if (view.timeouts > before.timeouts || this.tappedWhileWaiting)
      this.unseenUntil = performance.now() + UNSEEN_MS;
    this.tappedWhileWaiting = false;
    this.missed.clear();
    this.aim.value = null;
    // The hint was for the last piece; following it now would cost a life.
    this.flashes.clear("hint");
    if (inSight) announce(piecePrompt(view));
  }

  protected show(event: GameEvent, view: V): void {
    const { flashes, remarks } = this;
    const { lives } = view;
    const name = (value: number) => nameIn(view, value);
    switch (event.type) {
      case "placed":
        flashes.show("placed", [[event.cell, 0]]);
        remarks.clear();
        announce(t("said-placed", { ...spokenPlace(view, event.cell), symbol: name(event.value) }));
        break;
      case "wrong":
        this.missed.add(event.cell);
        flashes.show("miss", [[event.cell, event.value]]);
        remarks.say(() => t("remark-wrong", { lives }), "bad");
        break;
      case "timeout":
        remarks.say(() => t("remark-timeout", { lives }), "bad");
        break;
      case "joker":
        flashes.show("placed", [[event.cell, 0]]);
        this.ripple.value = { cell: event.cell, at: event.at_ms };
        remarks.say(() => t("remark-joker", { symbol: name(event.value) }), "good");
        break;
      case "spy":
        flashes.show("spy", event.cells);
        remarks.show(() => t("remark-spy"), "good");
        announce(...spyReadout(view, event.cells));
        break;
      case "hint":
        flashes.show("hint", event.cells);
        for (const [cell, value] of event.cells) {
          announce(t("remark-hinted", { ...spokenPlace(view, cell), symbol: name(value) }));
        }
        break;
      case "life":
        this.lifeGainedAt.value = event.at_ms;
        remarks.say(() => t("remark-life", { lives }), "good");
        break;
      case "curse":
        remarks.say(() => t("remark-curse"), "bad");
        break;
      case "curse_end":
        remarks.say(() => t("remark-curse-end"), "good");
        break;
    }
  }
}
