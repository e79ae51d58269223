import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameInfo } from "../engine/catalogue";
import type { Opened, Snapshot, Summary } from "../engine/types";
import { dailyFacts } from "./dailies";
import { claim, onClaim } from "./games/claims";
import { type Copy, cardOf, Writer } from "./games/copies";
import { games, isKnownElsewhere } from "./games/games";
import { presetOf, type Source } from "./games/source";
import { tidy } from "./games/tidying";
import type { DailyFacts, GameRecord } from "./record";
import { runRecorder } from "./runs";
import { Session } from "./session";
import { uniqueId } from "./storage/ids";

type State = Pick<Snapshot, "view" | "summary" | "end">;

/** A live game, stored with its record on every change. */
export class KeptGame {
  readonly id: string;
  /** Names this very game, for as long as it is kept. */
  readonly key: string;
  readonly session: Session;
  readonly game: GameInfo;
  /** Whether another tab has opened it since. */
  readonly takenOver = signal(false);
  /** Sudoku has no lives to lose, so a second go at a puzzle would be mere copying. It sets no best time. */
  readonly isReplay: boolean;
  private readonly isRetry: boolean;
  private readonly writer: Writer;
  private readonly head: string;
  private readonly daily: ((summary: Summary) => DailyFacts) | undefined;
  private readonly runRecord: ReturnType<typeof runRecorder> | undefined;
  private readonly stopWatching: () => void;
  private order = (games.peek()[0]?.order ?? 0) + 1;

  constructor(
    readonly source: Source,
    snapshot: Opened,
    resumed?: Copy,
  ) {
    this.id = resumed?.id ?? uniqueId();
    this.game = presetOf(source);
    this.head = snapshot.head;
    if (source.run) this.runRecord = runRecorder(this.id, source.seed, source.daily);
    else if (source.daily) this.daily = dailyFacts(this.id, this.game.id, source.daily);
    this.writer = new Writer(this.id, snapshot.log);
    this.session = new Session(snapshot, resumed ? [] : ["intro"]);
    this.stopWatching = onClaim(this.id, () => {
      this.takenOver.value = true;
    });
    // A look at a result changes nothing, not even the game's date.
    const isOver = resumed && snapshot.summary.status !== "playing";
    this.key = isOver ? resumed.key : this.writer.key;
    const isKnown = !isOver && !source.puzzle && isKnownElsewhere(source, resumed);
    this.isReplay = Boolean(resumed?.record?.replayed) || (isKnown && source.rules === "paper");
    this.isRetry = Boolean(resumed?.record?.retried) || (isKnown && !this.isReplay);
    if (isOver) return;
    claim(this.id);
    this.keep(snapshot);
    this.session.listen((change) => {
      this.writer.append(change.log);
      // A move that crossed with the other tab's claim is kept all the same.
      if (change.log || !this.takenOver.peek()) this.keep(change);
    });
    tidy();
  }

  /** Whether it is a daily game that a win would not add to the streak. */
  get isUncounted(): boolean {
    return Boolean(this.daily) && this.daily?.(this.session.summary.peek()).zone === undefined;
  }

  close(): void {
    this.stopWatching();
    this.session.close();
  }

  private keep(state: State): void {
    const played = Math.max(0, Date.now());
    this.order = Math.max(this.order, played);
    const { source, order, head } = this;
    const record = this.recordOf(state, played);
    this.writer.write({ source, card: cardOf(state), played, order, record, head, end: state.end });
  }

  private recordOf({ view, summary }: State, now: number): GameRecord | undefined {
    if ("stage" in view) return this.runRecord?.(view, now);
    // A puzzle of any difficulty may be imported, so it belongs in no level's statistics.
    if (this.source.puzzle) return undefined;
    return {
      id: this.id,
      game: this.game.id,
      level: this.source.level,
      status: summary.status,
      ms: summary.elapsed_ms,
      won: summary.status === "won" ? Math.floor(now / 1000) : undefined,
      relaxed: view.relaxed || undefined,
      coached: summary.coached || undefined,
      replayed: this.isReplay || undefined,
      retried: this.isRetry || undefined,
      help: summary.status === "won" && "help" in view ? view.help : undefined,
      daily: this.daily?.(summary),
    };
  }
}

export const KeptGameContext = createContext<KeptGame | null>(null);

/** The game of the play screen that this component is part of. */
export function useKeptGame(): KeptGame {
  return useContext(KeptGameContext) as KeptGame;
}
