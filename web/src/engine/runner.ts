/** Runs one interpreter: answers calls in order, and runs long work in slices between them. */
import type { Service } from "./interpreter";
import {
  CANNOT_START,
  type Call,
  CRASHED,
  type Failure,
  type FromEngine,
  failure,
  type ToEngine,
} from "./messages";

/** Progress is reported about once a frame; more would only keep the page busy. */
const PROGRESS_EVERY_MS = 16;

type Answer = { result: unknown } | { error: Failure } | { job: number; progress: number };

interface Job {
  handle: number;
  background: boolean;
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
  // A message to ourselves queues behind waiting taps, and is not throttled as a timer is.
  const turns = new MessageChannel();
  let turnQueued = false;
  // Reported when the page first asks.
  booted.catch(() => {});

  function deliver({ ticket, background }: Pick<Call, "ticket" | "background">, answer: Answer): void {
    const known = jobs.get(ticket);
    jobs.delete(ticket);
    if (!("job" in answer)) {
      send({ ticket, ...answer });
      return;
    }
    const job = known ?? { handle: answer.job, background, reportedAt: -Infinity };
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
      if (job) service.cancel(job.handle);
      return;
    }
    const answer = ask(() => service.call(message.method, JSON.stringify(message.args ?? null)));
    deliver(message, answer);
  }

  function runSlice(service: Service): void {
    const open = [...jobs];
    const next = open.find(([, job]) => !job.background) ?? open[0];
    if (!next) return;
    const [ticket, { handle, background }] = next;
    const answer = ask(() => service.resume(handle));
    deliver({ ticket, background }, answer);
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
