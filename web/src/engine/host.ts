/** Finds the engine's script, which the single file holds and the site keeps in a file of its own. */
import { type EngineHost, PART_MISSING } from "./messages";

let loading: Promise<EngineHost> | undefined;

export async function engineHost(): Promise<EngineHost> {
  if (window.engineHost) return window.engineHost;
  loading ??= new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = document.getElementById("part-engine")?.dataset.src ?? "";
    script.onload = () => (window.engineHost ? resolve(window.engineHost) : script.onerror?.(""));
    script.onerror = () => {
      loading = undefined;
      reject(new Error(PART_MISSING));
    };
    document.head.append(script);
  });
  return loading;
}
