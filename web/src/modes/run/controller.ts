import { signal } from "@preact/signals";
import { setTension } from "../../audio/speaker";
import { request } from "../../engine/client";
import { painted } from "../../engine/painted";
import type { GameEvent, Points, RunView, Scored, UseGift } from "../../engine/types";
import { t } from "../../i18n/messages";
import { sentence } from "../../i18n/phrases";
import type { Change, Session } from "../../model/session";
import { announce } from "../../ui/announcer";
import { secondTapGuard } from "../../ui/input/doubleTap";
import { DealController } from "../deal/controller";
import { tensionOf } from "./feedback";
import { aheadText, keptText, reasonText } from "./words";

/** Long enough to read the bonuses, and for any stray tap to have landed before there are cards under it. */
const CHEER_MS = 1500;
/** A new board is seen for this long before its clock starts, unless the player taps. */
const ENTRANCE_MS = 700;

type Earned = Scored & { cell: number };
export type Sheet = "gifts" | "tally" | "retire";

const endOfQuickness = ({ quick_until_ms: until, elapsed_ms: now }: RunView) =>
  until !== null && until > now ? until : Infinity;

/** What a run adds to a deal game's state in the view: the points in the air, and the time between boards. */
export class RunController extends DealController<RunView> {
  readonly gain = signal<Earned | null>(null);
  /** What the last board earned as a whole. A game that was opened between boards has none to show. */
  readonly bonuses = signal<Points[]>([]);
  readonly isCheering = signal(false);
  /** The offer that has been taken, while its board is on the way. */
  readonly taken = signal<number | null>(null);
  readonly sheet = signal<Sheet | null>(null);
  private readonly leaving = new AbortController();
  private nextBoard: Promise<void>;
  private interval = 0;
  private readonly repeatsGift = secondTapGuard<UseGift["type"]>();

  constructor(session: Session<RunView>) {
    super(session);
    session.wakeWhen(endOfQuickness);
    this.nextBoard = this.orderNextBoard();
    setTension(tensionOf(session.view.peek()));
  }

  close(): void {
    this.leaving.abort();
    clearTimeout(this.interval);
  }

  override tap(...tap: Parameters<DealController["tap"]>): void {
    if (this.session.view.peek().offers.length === 0) super.tap(...tap);
  }

  /** A key for a gift that is not in hand does nothing. */
  use(type: UseGift["type"]): void {
    const view = this.session.view.peek();
    if (canUse(view, type)) this.session.act({ type, piece_number: view.piece_number });
  }

  /** The second half of a double tap would swap the piece back, or spend another call. */
  tapGift(type: UseGift["type"], click: MouseEvent): void {
    if (!this.repeatsGift(type, click)) this.use(type);
  }

  async choose(index: number): Promise<void> {
    const { session } = this;
    if (this.isCheering.peek() || this.taken.peek() !== null || !session.view.peek().offers[index]) return;
    this.taken.value = index;
    await this.nextBoard;
    // A pause in the meantime has the player choose again.
    await session.act({ type: "choose", index });
    this.taken.value = null;
  }

  open(sheet: Sheet | null): void {
    this.sheet.value = sheet;
  }

  retire(): void {
    void this.session.send({ type: "retire" });
    this.open(null);
  }

  private async orderNextBoard(): Promise<void> {
    const { seed, stage, status } = this.session.view.peek();
    if (status !== "playing") return;
    // Starting the worker would compete with drawing this board.
    await painted();
    try {
      const { signal } = this.leaving;
      const puzzle = await request("run_board", { seed, stage: stage + 1 }, { background: true, signal });
      await request("prepare", { game: this.session.game, puzzle });
    } catch {
      // Choosing a gift then makes the board, or tells the player of the fault.
    }
  }

  /** A frame late, so that the tap does not wait for it. */
  private async float(earned: Earned): Promise<void> {
    await painted();
    this.gain.value = earned;
  }

  private after(ms: number, then: () => void): void {
    clearTimeout(this.interval);
    this.interval = window.setTimeout(then, ms);
  }

  protected override follow(change: Change<RunView>): void {
    const { view, before, events, board } = change;
    if (board) {
      this.gain.value = null;
      this.bonuses.value = [];
      this.remarks.clear();
      this.session.hold("intro", true);
      this.after(ENTRANCE_MS, () => this.session.hold("intro", false));
      this.nextBoard = this.orderNextBoard();
    }
    super.follow(change);
    if (events.length === 0) return;
    setTension(tensionOf(view));
    if (view.multiplier !== before.multiplier)
      announce(sentence("run-combo", { combo: view.combo, multiplier: view.multiplier }));
    if (view.piece_number !== before.piece_number && this.session.status.peek() !== "paused")
      announce(aheadText(view));
    if (view.offers.length === 0 || before.offers.length > 0) return;
    const bonuses = events.flatMap((event) =>
      event.type === "scored" && event.where === null ? event.reasons : [],
    );
    this.bonuses.value = bonuses;
    announce(t("run-cleared", { stage: view.stage }), ...bonuses.map((bonus) => `${reasonText(bonus)}.`));
    this.isCheering.value = true;
    this.after(CHEER_MS, () => {
      this.isCheering.value = false;
    });
  }

  protected override show(event: GameEvent, view: RunView): void {
    super.show(event, view);
    switch (event.type) {
      case "scored":
        if (event.where !== null) void this.float({ ...event, cell: event.where });
        break;
      case "kept":
        announce(keptText(view));
        break;
      case "shielded":
        this.remarks.say(() => t("run-shielded"), "good");
        break;
      case "banked":
        this.remarks.say(() => t("run-banked"));
        break;
      case "mended":
        this.lifeGainedAt.value = event.at_ms;
        this.remarks.say(() => t("remark-life", { lives: view.lives }), "good");
        break;
    }
  }
}

export const callsLeft = ({ gifts }: RunView, id: string) => gifts.find((gift) => gift.id === id)?.count ?? 0;

export function canUse(view: RunView, type: UseGift["type"]): boolean {
  if (type === "keep") return view.can_keep;
  return callsLeft(view, type) > 0 && view.piece !== null && "value" in view.piece;
}
