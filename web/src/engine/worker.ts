/** The worker: answers calls in order, and runs long work in slices between them. */
import { boot, type Service } from "./interpreter";
import {
  CANNOT_START,
  type Call,
  CRASHED,
  type Failure,
  type FromWorker,
  failure,
  type ToWorker,
} from "./messages";

/** Progress is reported about once a frame; more would only keep the page busy. */
const PROGRESS_EVERY_MS = 16;

type Answer = { result: unknown } | { error: Failure } | { job: number; progress: number };

interface Job {
  handle: number;
  background: boolean;
  reportedAt: number;
}

/** Unfinished long work by ticket, oldest first. */
const jobs = new Map<number, Job>();
// A message to ourselves queues behind waiting taps, and is not throttled as a timer is.
const turns = new MessageChannel();
let turnQueued = false;

const send: (message: FromWorker) => void = (message) => postMessage(message);

function ask(question: () => string): Answer {
  try {
    return JSON.parse(question());
  } catch (cause) {
    // A Python exception spoils one request. Anything else leaves the interpreter in an unknown state.
    if ((cause as Error).name === "PythonError") return { error: failure(CRASHED, cause) };
    throw cause;
  }
}

function deliver({ ticket, background }: Pick<Call, "ticket" | "background">, answer: Answer): void {
  if (!("job" in answer)) {
    jobs.delete(ticket);
    send({ ticket, ...answer });
    return;
  }
  const job = jobs.get(ticket) ?? { handle: answer.job, background, reportedAt: -Infinity };
  jobs.set(ticket, job);
  if (performance.now() - job.reportedAt >= PROGRESS_EVERY_MS) {
    job.reportedAt = performance.now();
    send({ ticket, progress: answer.progress });
  }
}

function receive(service: Service, message: ToWorker): void {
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

const booted = boot();
// Reported when the page first asks: it may not be listening yet.
booted.catch(() => {});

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
    .catch((cause) => send({ fatal: failure(CRASHED, cause) }));
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => withService((service) => receive(service, data));

turns.port1.onmessage = () => {
  turnQueued = false;
  withService(runSlice);
};
