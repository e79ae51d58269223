/** Finds the engine's script, which the single file holds and the site keeps in a file of its own. */
import { type EngineHost, PART_MISSING } from "./messages";

let loading: Promise<EngineHost> | undefined;

function newScript(): HTMLScriptElement {
  const src = document.getElementById("part-engine")?.dataset.src ?? "";
  return document.head.appendChild(Object.assign(document.createElement("script"), { src }));
}

export async function engineHost(): Promise<EngineHost> {
  if (window.engineHost) return window.engineHost;
  loading ??= new Promise((resolve, reject) => {
    const script = document.getElementById("engine-coming") ?? newScript();
    const settle = () => {
      if (window.engineHost) return resolve(window.engineHost);
      loading = undefined;
      reject(new Error(PART_MISSING));
    };
    for (const type of ["load", "error"]) script.addEventListener(type, settle);
  });
  return loading;
}
