/** The messages between the view (client.ts) and an interpreter (runner.ts). */

export const CANNOT_START = "error-engine-start";
export const PART_MISSING = "problem-part-missing";
export const CRASHED = "error-engine-crash";

/** A Fluent message id and its arguments. */
export interface Failure {
  id: string;
  args: Record<string, string | number>;
}

export interface Call {
  ticket: number;
  method: string;
  args: unknown;
  background: boolean;
}

export type ToEngine = Call | { abort: number };

export type FromEngine =
  | { ticket: number; result: unknown }
  | { ticket: number; error: Failure }
  | { ticket: number; progress: number }
  | { fatal: Failure };

/** What script.ts offers the view. */
export interface EngineHost {
  /** Boots an interpreter on this thread, and gives the way to talk to it. */
  onPage(receive: (message: FromEngine) => void): (message: ToEngine) => void;
  newWorker(): { worker: Worker; module: Promise<WebAssembly.Module> };
}

declare global {
  interface Window {
    engineHost?: EngineHost;
  }
}

export function failure(id: string, cause: unknown): Failure {
  return { id, args: { reason: cause instanceof Error ? cause.message : String(cause) } };
}
