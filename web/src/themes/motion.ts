import { computed } from "@preact/signals";
import { settings } from "../model/settings";
import { systemAsks } from "./system";
import "./motion.css";

const reduced = systemAsks("(prefers-reduced-motion: reduce)");

/** Whether things may move. Style sheets read it as `data-motion` on the root. */
export const moving = computed(() => {
  const chosen = settings.value.motion;
  return chosen === "system" ? !reduced.value : chosen === "on";
});
