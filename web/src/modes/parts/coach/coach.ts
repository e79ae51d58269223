import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Drawing } from "../../../board/reasoning/drawing";
import { drawingOf, ringAround } from "../../../board/reasoning/drawingOf";
import { litCase, litLine } from "../../../board/reasoning/spotlight";
import { isWalked } from "../../../board/reasoning/walk";
import { isForKids, lineAbout, spokenLine, spokenStep } from "../../../board/reasoning/wording";
import { symbolsOf } from "../../../board/symbols";
import { request } from "../../../engine/client";
import type { BoardData, Explanation, Line, MistakeAdvice } from "../../../engine/types";
import { t } from "../../../i18n/messages";
import { sentence } from "../../../i18n/phrases";
import { messageOf } from "../../../model/problem";
import type { Session } from "../../../model/session";
import { announce } from "../../../ui/announcer";
import type { Remarks } from "../../../ui/remarks";

/** The Coach's three taps. */
const STAGES = ["look", "technique", "reasons"] as const;

/** What the panel shows. `why` explains a hint, and is no part of coaching. */
export type Talk =
  | { stage: (typeof STAGES)[number] | "why"; explanation: Explanation }
  | { stage: "mistake"; cell: number; words: string }
  | { stage: "thinking" | "beyond-ladder" | "beyond-budget" };

const METER_STEPS = 25;

const MOVES = [
  "placed",
  "wrong",
  "undone",
  "hinted",
  "noted",
  "marked",
  "erased",
  "redone",
  "rewound",
  "returned",
];

/** What differs from one set of rules to another. */
export interface Manner {
  fillNotes(): void;
  /** The id of the words that name a wrong entry and say how to be rid of it. */
  wayBack: string;
  /** The id of the words that say what being coached costs, where that is not a best time. */
  cost?: string | undefined;
  /** Whether the engine hears of every question, and not only of the one that makes the game a coached one. */
  reportsEach: boolean;
}

let warmed = false;

/** Has the engine compile the upper rungs while the player reads, so that no later answer waits for them. */
function warmUp(): void {
  if (!warmed) request("warm_up", {}, { background: true }).catch(() => {});
  warmed = true;
}

export function argumentOf(talk: Talk | null): Explanation | null {
  return talk?.stage === "reasons" || talk?.stage === "why" ? talk.explanation : null;
}

export function strikes(talk: Talk): boolean {
  return talk.stage === "reasons" && talk.explanation.step.place.length === 0;
}

/** The one sentence of a talk that is no argument. */
export function lineOf(talk: Talk, session: Session): Line {
  if ("explanation" in talk) return talk.explanation.step.look;
  if (talk.stage !== "mistake") return { id: `coach-${talk.stage}`, args: {} };
  return lineAbout(talk.words, session.board, talk.cell, session.view.peek().cells[talk.cell] ?? 0);
}

function drawingFor(talk: Talk | null, board: BoardData): Drawing | null {
  if (talk?.stage === "mistake") return ringAround(talk.cell);
  if (!talk || !("explanation" in talk)) return null;
  return drawingOf(board, talk.explanation, argumentOf(talk) ? "all" : "look");
}

/** It follows the case and the line that are being read. */
export function useDrawing(talk: Talk | null, board: BoardData): Drawing | null {
  const argument = argumentOf(talk);
  const line = argument && isWalked(argument.step) && litLine.value;
  return useMemo(() => drawingFor(talk, board), [talk, litCase.value, line]);
}

function spoken(talk: Talk, session: Session): string[] {
  const symbols = symbolsOf(session.view.peek());
  const line = spokenLine(lineOf(talk, session), session.board, symbols);
  if (!("explanation" in talk) || talk.stage === "look") return [line];
  const { step } = talk.explanation;
  if (talk.stage === "technique") return [sentence(`technique-${step.technique}`)];
  const reasons = spokenStep(step, session.board, symbols);
  if (talk.stage === "why") return reasons;
  return [...reasons, strikes(talk) ? t("coach-strike-help") : t("coach-your-turn")];
}

/** Asks the engine for the next step, and gives it away a tap at a time. */
export class Coach {
  readonly talk = signal<Talk | null>(null);
  /** Whether this talk is the one that made the game a coached one. */
  readonly warns = signal(false);
  /** How far a long search has come. */
  readonly progress = signal(0);
  /** Aborted when the board changes, since its answer would be about the old one. */
  private question: AbortController | null = null;
  private earlyTaps = 0;

  constructor(
    readonly session: Session,
    private readonly remarks: Remarks,
    private readonly manner: Manner,
  ) {
    session.listen(({ view, events }) => {
      if (events.some(({ type }) => MOVES.includes(type))) this.close();
      const hinted = events.find(({ type }) => type === "hinted");
      if (hinted && "cell" in hinted && view.status === "playing") void this.explainHint(hinted.cell);
    });
  }

  get stages(): (typeof STAGES)[number][] {
    const kids = isForKids(symbolsOf(this.session.view.peek()));
    return STAGES.filter((stage) => !kids || stage !== "technique");
  }

  tap(): void {
    const talk = this.talk.peek();
    if (talk?.stage === "thinking") this.earlyTaps++;
    else if (talk?.stage === "look") this.show({ ...talk, stage: this.stages[1] });
    else if (talk?.stage === "technique") this.show({ ...talk, stage: "reasons" });
    else if (talk?.stage !== "reasons") void this.ask();
    else if (strikes(talk)) void this.ask(talk.explanation.step.remove);
    else this.show(talk);
  }

  fillNotes(): void {
    this.manner.fillNotes();
    this.close();
    this.remarks.say(() => t("coach-notes-filled"), "good");
  }

  /** False if there was nothing to close. */
  close(): boolean {
    const wasOpen = this.talk.peek() !== null;
    this.question?.abort();
    this.talk.value = null;
    return wasOpen;
  }

  /** A hint's reason must not be in the way once the player turns to the board again. */
  closeWhy(): void {
    const stage = this.talk.peek()?.stage;
    if (stage === "why" || !stage) this.close();
  }

  cost(): string {
    return t(this.manner.cost ?? "coach-no-best");
  }

  private async ask(remove?: Explanation["step"]["remove"]): Promise<void> {
    const { session } = this;
    this.warns.value = !session.summary.peek().coached;
    if (remove) session.act({ type: "coach", remove });
    else if (this.warns.peek() || this.manner.reportsEach) session.act({ type: "coach" });
    if (this.warns.peek()) announce(this.cost());
    this.remarks.clear();
    this.earlyTaps = 0;
    this.progress.value = 0;
    this.talk.value = { stage: "thinking" };

    const onProgress = (fraction: number) => {
      // Drawing the meter anew in every frame would slow the search that it shows.
      this.progress.value = Math.floor(fraction * METER_STEPS) / METER_STEPS;
    };
    const advice = await this.answer((signal) =>
      request("coach", { game: session.game }, { signal, onProgress }),
    );
    if (!advice) return;
    if ("mistake" in advice)
      this.show({ stage: "mistake", cell: advice.mistake, words: this.wordsFor(advice) });
    else if ("beyond" in advice) this.show({ stage: `beyond-${advice.beyond}` });
    // Taps that came before the answer count, but never strike what the player has not seen.
    else this.show({ stage: this.stages[this.earlyTaps] ?? "reasons", explanation: advice.explanation });
    warmUp();
  }

  private wordsFor({ notes }: MistakeAdvice): string {
    if (notes) return "coach-bad-note";
    return this.session.summary.peek().winnable ? this.manner.wayBack : "coach-mistake-stuck";
  }

  private async explainHint(cell: number): Promise<void> {
    const found = await this.answer((signal) =>
      request("why", { game: this.session.game, cell }, { signal }),
    );
    if (found?.explanation) this.show({ stage: "why", explanation: found.explanation });
  }

  private async answer<Result>(send: (signal: AbortSignal) => Promise<Result>): Promise<Result | null> {
    this.question?.abort();
    this.question = new AbortController();
    const { signal } = this.question;
    try {
      const result = await send(signal);
      return signal.aborted ? null : result;
    } catch (error) {
      if (!signal.aborted) {
        const { id, args } = messageOf(error);
        this.close();
        this.remarks.say(() => t(id, args), "bad");
      }
      return null;
    }
  }

  private show(talk: Talk): void {
    this.talk.value = talk;
    if (this.session.status.peek() === "playing") announce(...spoken(talk, this.session));
  }
}
