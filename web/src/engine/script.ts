/**
 * The engine's own script, which runs twice: at the top of the page, for the game in play, and in a worker, for long
 * work. An answer from a worker would come a frame too late for a tap.
 */
import { boot, compile, type Service } from "./interpreter";
import { fetchLibrary } from "./library";
import type { EngineHost, FromEngine, ToEngine } from "./messages";
import { painted } from "./painted";
import { runner } from "./runner";

const ignore = () => {};

function serveThePage(): void {
  const script = document.currentScript as HTMLScriptElement;
  let compiled: Promise<WebAssembly.Module> | undefined;
  const module = () => {
    compiled ??= compile();
    compiled.catch(() => {
      compiled = undefined;
    });
    return compiled;
  };
  // Booting goes on while the rest of the page is read.
  let early: Promise<Service> | undefined = boot(module());
  early.catch(ignore);

  const host: EngineHost = {
    onPage(receive) {
      const booted = early ?? boot(module());
      early = undefined;
      // Receiving the library would hold up a saved game's first picture.
      booted.then(painted).then(fetchLibrary).catch(ignore);
      return runner(booted, receive);
    },
    newWorker() {
      const url = script.src || URL.createObjectURL(new Blob([script.text], { type: "text/javascript" }));
      return { worker: new Worker(url), module: module() };
    },
  };
  window.engineHost = host;
}

function serveAsWorker(): void {
  const send = (message: FromEngine) => postMessage(message);
  fetchLibrary().catch(ignore);
  let post: ((message: ToEngine) => void) | undefined;
  // The page sends its compiled module first, where the browser lets it.
  self.onmessage = ({ data }: MessageEvent<ToEngine | { module: WebAssembly.Module }>) => {
    post ??= runner(boot("module" in data ? Promise.resolve(data.module) : compile()), send);
    if (!("module" in data)) post(data);
  };
}

if (typeof document === "undefined") serveAsWorker();
else serveThePage();
