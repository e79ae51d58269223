import { type Signal, signal } from "@preact/signals";
import { boardOf } from "../../engine/catalogue";
import { request } from "../../engine/client";
import type { BoardData, Puzzle } from "../../engine/types";
import { recipeOf } from "../../model/games/source";
import type { Order } from "./order";

export interface Made extends Pick<Puzzle, "puzzle" | "solution"> {
  board: BoardData;
}

async function boardFor({ size, variant = "classic", regions = [], cages = [] }: Puzzle): Promise<BoardData> {
  if (variant === "classic") return boardOf(size);
  return (await request("sketch", { size, variant, regions, cages })).board;
}

/** The puzzles of one seed, always in one order, so that a larger set begins with the smaller one. */
export class Series {
  readonly made: Signal<Made[]> = signal([]);
  /** How far the next puzzle has got. */
  readonly progress = signal(0);
  private drawn = 0;

  constructor(private readonly order: Pick<Order, "game" | "level" | "seed" | "generator">) {}

  async extend(wanted: number, signal: AbortSignal): Promise<void> {
    const { game, level, seed, generator } = this.order;
    const onProgress = (fraction: number) => {
      this.progress.value = fraction;
    };
    while (this.made.peek().length < wanted) {
      const recipe = recipeOf(game, level, `${seed}-${this.drawn + 1}`, generator);
      const next = await request("generate", recipe, { background: true, signal, onProgress });
      const board = await boardFor(next);
      if (signal.aborted) return;
      this.drawn++;
      onProgress(0);
      // Other clues are not enough: a neighbour's answer must not fit. 4×4 has 288, and a set takes 240 at most.
      if (this.made.peek().every(({ solution }) => solution !== next.solution))
        this.made.value = [...this.made.peek(), { ...next, board }];
    }
  }
}
