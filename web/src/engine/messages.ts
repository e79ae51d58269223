/** The messages between the page (client.ts) and the worker (worker.ts). */

export const CANNOT_START = "error-engine-start";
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

export type ToWorker = Call | { abort: number };

export type FromWorker =
  | { ticket: number; result: unknown }
  | { ticket: number; error: Failure }
  | { ticket: number; progress: number }
  | { fatal: Failure };

export function failure(id: string, cause: unknown): Failure {
  return { id, args: { reason: cause instanceof Error ? cause.message : String(cause) } };
}
