import { EngineError } from "../engine/client";
import type { Args, Message } from "./message";

/** Something that the player can put right, found by the view. */
export class Problem extends Error implements Message {
  readonly id: string;
  readonly args: Args;

  constructor(id: string, args: Args = {}) {
    super(id);
    this.id = id;
    this.args = args;
  }
}

/** What to tell the player about anything that was thrown. */
export function messageOf(error: unknown): Message {
  if (error instanceof Problem || error instanceof EngineError) return error;
  console.error(error);
  return { id: "problem-unexpected", args: { reason: String(error) } };
}
