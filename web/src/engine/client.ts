/** The page's door to the Python engine. It uses no timer, so a stopped or fake clock cannot stall it. */
import { engineHost } from "./host";
import {
  CANNOT_START,
  CRASHED,
  type EngineHost,
  type Failure,
  type FromEngine,
  failure,
  PART_MISSING,
  type ToEngine,
} from "./messages";
import type { Methods } from "./types";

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

interface Connection {
  post(message: ToEngine): void;
  close?(): void;
}

const ignore = () => {};

/** One interpreter, started when it is first needed, and again after it has failed. */
class Interpreter {
  readonly waiters = new Map<number, Waiter>();
  hasAnswered = false;
  private connection: Promise<Connection> | undefined;

  constructor(
    private readonly connect: (host: EngineHost, receive: (message: FromEngine) => void) => Connection,
  ) {}

  start(): Promise<Connection> {
    if (this.connection) return this.connection;
    const receive = (message: FromEngine) => fresh === this.connection && this.receive(message);
    const fresh: Promise<Connection> = engineHost().then((host) => this.connect(host, receive));
    fresh.catch((cause) =>
      receive({ fatal: failure(cause?.message === PART_MISSING ? PART_MISSING : CANNOT_START, cause) }),
    );
    this.connection = fresh;
    return fresh;
  }

  send(message: ToEngine): void {
    this.start().then(({ post }) => post(message), ignore);
  }

  private receive(message: FromEngine): void {
    this.hasAnswered = !("fatal" in message);
    if ("fatal" in message) {
      this.connection?.then(({ close }) => close?.(), ignore);
      this.connection = undefined;
      for (const waiter of this.waiters.values())
        waiter.reject(new EngineError(message.fatal.id, message.fatal.args));
      return;
    }
    const waiter = this.waiters.get(message.ticket);
    if ("progress" in message) waiter?.onProgress?.(message.progress);
    else if ("error" in message) waiter?.reject(new EngineError(message.error.id, message.error.args));
    else waiter?.resolve(message.result);
  }
}

const onPage = new Interpreter((host, receive) => ({ post: host.onPage(receive) }));

const inWorker: Interpreter = new Interpreter((host, receive) => {
  const { worker, module } = host.newWorker();
  worker.onmessage = ({ data }: MessageEvent<FromEngine>) => receive(data);
  worker.onerror = worker.onmessageerror = (event: Event) => {
    event.preventDefault();
    const reason = (event as ErrorEvent).message || `Worker ${event.type}`;
    receive({ fatal: failure(inWorker.hasAnswered ? CRASHED : CANNOT_START, reason) });
  };
  // A worker that gets no module compiles its own.
  const ready = module.then((compiled) => worker.postMessage({ module: compiled })).catch(ignore);
  return {
    post: (message) => void ready.then(() => worker.postMessage(message)),
    close: () => worker.terminate(),
  };
});

/** Work that goes on while the player types or taps. All else has a game to live with, or a player who waits for it. */
const LONG_WORK: readonly (keyof Methods)[] = ["read", "check", "grade", "run_board", "run_ghost"];

function interpreterFor(method: keyof Methods, background: boolean): Interpreter {
  // Most puzzles are made sooner than a worker starts.
  const isAside = method === "generate" ? background || inWorker.hasAnswered : LONG_WORK.includes(method);
  return isAside ? inWorker : onPage;
}

/** Boots the page's interpreter ahead of its first request. */
export function startEngine(): void {
  void onPage.start();
}

let lastTicket = 0;

/** Short calls are answered in order, and before the browser draws again. Long work takes turns between them. */
export function request<M extends keyof Methods>(
  method: M,
  args: Methods[M]["args"],
  { onProgress, signal, background = false }: RequestOptions = {},
): Promise<Methods[M]["result"]> {
  const ticket = ++lastTicket;
  const interpreter = interpreterFor(method, background);
  const { waiters } = interpreter;
  return new Promise((resolve, reject) => {
    const aborted = () => new DOMException("The request was aborted.", "AbortError");
    if (signal?.aborted) throw aborted();
    interpreter.send({ ticket, method, args, background });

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
      interpreter.send({ abort: ticket });
    }
    waiters.set(ticket, waiter);
    signal?.addEventListener("abort", abort);
  });
}
