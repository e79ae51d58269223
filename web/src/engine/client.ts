/** The page's door to the Python engine. It uses no timer, so a stopped or fake clock cannot stall it. */
import { CANNOT_START, CRASHED, type Failure, type FromWorker, failure, type ToWorker } from "./messages";
import type { Methods } from "./types";

declare global {
  /** These come from the launcher at the top of the page (build/engine-worker.ts). */
  interface Window {
    spawnEngine(): Worker;
    earlyEngine?: Worker;
    /** Settles once the early worker's thread runs, or has failed to. */
    engineBegun?: Promise<unknown>;
  }
}

export class EngineError extends Error {
  override readonly name = "EngineError";

  constructor(
    readonly id: string,
    readonly args: Failure["args"] = {},
  ) {
    super(`${id} ${JSON.stringify(args)}`);
  }
}

export interface RequestOptions {
  onProgress?(fraction: number): void;
  signal?: AbortSignal;
  /** Long work that runs only while no other long work does. */
  background?: boolean;
}

interface Waiter {
  resolve(result: unknown): void;
  reject(error: Error): void;
  onProgress: RequestOptions["onProgress"];
}

const waiters = new Map<number, Waiter>();
let worker: Worker | undefined;
let lastTicket = 0;

/** Fails every open request and drops the worker, so that the next request starts a fresh one. */
function giveUp({ id, args }: Failure): void {
  worker?.terminate();
  worker = undefined;
  for (const waiter of waiters.values()) waiter.reject(new EngineError(id, args));
}

function receive(message: FromWorker): void {
  if ("fatal" in message) {
    giveUp(message.fatal);
    return;
  }
  const waiter = waiters.get(message.ticket);
  if ("progress" in message) waiter?.onProgress?.(message.progress);
  else if ("error" in message) waiter?.reject(new EngineError(message.error.id, message.error.args));
  else waiter?.resolve(message.result);
}

function connect(): Worker {
  const fresh = window.earlyEngine ?? window.spawnEngine();
  delete window.earlyEngine;
  let hasAnswered = false;
  fresh.onmessage = ({ data }: MessageEvent<FromWorker | null>) => {
    if (data === null) return;
    hasAnswered = true;
    if (fresh === worker) receive(data);
  };
  fresh.onerror = fresh.onmessageerror = (event: Event) => {
    event.preventDefault();
    const reason = (event as ErrorEvent).message || `Worker ${event.type}`;
    if (fresh === worker) giveUp(failure(hasAnswered ? CRASHED : CANNOT_START, reason));
  };
  return fresh;
}

function send(message: ToWorker): void {
  try {
    worker ??= connect();
    worker.postMessage(message);
  } catch (cause) {
    const { id, args } = failure(worker ? CRASHED : CANNOT_START, cause);
    throw new EngineError(id, args);
  }
}

/** Short calls are answered in order, also between the slices of long work. */
export function request<M extends keyof Methods>(
  method: M,
  args: Methods[M]["args"],
  { onProgress, signal, background = false }: RequestOptions = {},
): Promise<Methods[M]["result"]> {
  const ticket = ++lastTicket;
  return new Promise((resolve, reject) => {
    const aborted = () => new DOMException("The request was aborted.", "AbortError");
    if (signal?.aborted) throw aborted();
    send({ ticket, method, args, background });

    const settling =
      <Outcome>(settle: (outcome: Outcome) => void) =>
      (outcome: Outcome) => {
        waiters.delete(ticket);
        signal?.removeEventListener("abort", abort);
        settle(outcome);
      };
    const waiter = { resolve: settling(resolve as Waiter["resolve"]), reject: settling(reject), onProgress };
    function abort(): void {
      waiter.reject(aborted());
      send({ abort: ticket });
    }
    waiters.set(ticket, waiter);
    signal?.addEventListener("abort", abort);
  });
}
