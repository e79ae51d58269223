/** Runs one interpreter: answers calls in order, and runs long work in slices between them. */
import type { Service } from "./interpreter";
import { fetchLibrary, hasLibrary } from "./library";
import {
  CANNOT_START,
  type Call,
  CRASHED,
  type Failure,
  type FromEngine,
  failure,
  PART_MISSING,
  type ToEngine,
} from "./messages";

/** Progress is reported about once a frame; more would only keep the page busy. */
const PROGRESS_EVERY_MS = 16;

/** A move never needs the library. The others seldom do, and change nothing if they fail for want of it. */
const TRIED_WITHOUT_LIBRARY = ["act", "close", "generate", "start", "load"];

type Answer = { result: unknown } | { error: Failure } | { job: number; progress: number };

interface Job {
  handle: number;
  call: Call;
  reportedAt: number;
}

function ask(question: () => string): Answer {
  try {
    return JSON.parse(question());
  } catch (cause) {
    // A Python exception spoils one request. Anything else leaves the interpreter in an unknown state.
    if ((cause as Error).name === "PythonError") return { error: failure(CRASHED, cause) };
    throw cause;
  }
}

export function runner(
  booted: Promise<Service>,
  send: (message: FromEngine) => void,
): (message: ToEngine) => void {
  /** Unfinished long work by ticket, in the order of its next turn. */
  const jobs = new Map<number, Job>();
  const waitingForLibrary = new Set<number>();
  // A message to ourselves queues behind waiting taps, and is not throttled as a timer is.
  const turns = new MessageChannel();
  let turnQueued = false;
  // Reported when the page first asks.
  booted.catch(() => {});

  function askWithLibrary(call: Call): void {
    const { ticket } = call;
    waitingForLibrary.add(ticket);
    fetchLibrary().then(
      () => withService((service) => waitingForLibrary.delete(ticket) && receive(service, call)),
      (cause) => waitingForLibrary.delete(ticket) && send({ ticket, error: failure(PART_MISSING, cause) }),
    );
  }

  function deliver(call: Call, answer: Answer): void {
    const { ticket } = call;
    const known = jobs.get(ticket);
    jobs.delete(ticket);
    if (!("job" in answer)) {
      if ("error" in answer && answer.error.id === CRASHED && !hasLibrary()) askWithLibrary(call);
      else send({ ticket, ...answer });
      return;
    }
    const job = known ?? { handle: answer.job, call, reportedAt: -Infinity };
    jobs.set(ticket, job);
    if (performance.now() - job.reportedAt >= PROGRESS_EVERY_MS) {
      job.reportedAt = performance.now();
      send({ ticket, progress: answer.progress });
    }
  }

  function receive(service: Service, message: ToEngine): void {
    if ("abort" in message) {
      const job = jobs.get(message.abort);
      jobs.delete(message.abort);
      waitingForLibrary.delete(message.abort);
      if (job) service.cancel(job.handle);
    } else if (hasLibrary() || TRIED_WITHOUT_LIBRARY.includes(message.method)) {
      const answer = ask(() => service.call(message.method, JSON.stringify(message.args ?? null)));
      deliver(message, answer);
    } else askWithLibrary(message);
  }

  function runSlice(service: Service): void {
    const open = [...jobs.values()];
    const next = open.find(({ call }) => !call.background) ?? open[0];
    if (!next) return;
    const answer = ask(() => service.resume(next.handle));
    deliver(next.call, answer);
  }

  function withService(work: (service: Service) => void): void {
    booted
      .then(
        (service) => {
          work(service);
          if (jobs.size > 0 && !turnQueued) {
            turnQueued = true;
            turns.port2.postMessage(null);
          }
        },
        (cause) => send({ fatal: failure(CANNOT_START, cause) }),
      )
      .catch((cause) => {
        jobs.clear();
        send({ fatal: failure(CRASHED, cause) });
      });
  }

  turns.port1.onmessage = () => {
    turnQueued = false;
    withService(runSlice);
  };
  return (message) => withService((service) => receive(service, message));
}
