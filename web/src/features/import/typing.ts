/** The keys of the import screen. Each goes to the tool of the layer that is being entered. */
import { computed } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { openDialogs } from "../../ui/Dialog";
import { tryFocus } from "../../ui/focus";
import { commandOf, pressOf, UNDO_KEYS } from "../../ui/input/keys";
import { moved } from "../../ui/input/moves";
import { drawing, undoDraft } from "./draft";
import type { Layer } from "./drawing";
import { cursor, sheet, type Tool } from "./sheet";
import { cageTool } from "./tools/cages";
import { clueTool } from "./tools/clues";
import { regionTool } from "./tools/regions";

const TOOLS: Record<Layer, Tool> = { clues: clueTool, regions: regionTool, cages: cageTool };

export const tool = computed(() => TOOLS[drawing.value.layer]);

const isPlain = ({ ctrlKey, metaKey, altKey }: KeyboardEvent) => !(ctrlKey || metaKey || altKey);

/** False for a key that means nothing here. */
function obey(event: KeyboardEvent, isOnControl: boolean): boolean {
  const { key } = event;
  const { tap, drag, erase, remove, type } = tool.peek();
  const press = pressOf(event);
  // These belong to whichever control has the focus.
  if (isOnControl && (key === " " || key === "Enter")) return false;
  if (isPlain(event) && type(event)) return true;
  if (commandOf(event, { undo: UNDO_KEYS })) undoDraft();
  else if (press?.group === "move") {
    const from = cursor.peek();
    const to = moved(sheet.peek(), from, press.command, press.key);
    if (drag && event.shiftKey && press.command === "step") drag(from, to, true);
    else cursor.value = to;
  } else if (!isPlain(event)) return false;
  else if (key === " ") tap(cursor.peek());
  else if (key === "Backspace") erase();
  else if (key === "Delete") remove();
  else return false;
  return true;
}

function onKey(event: KeyboardEvent): void {
  if (openDialogs.peek().length > 0) return;
  const target = event.target as Element;
  if (target.matches("select, input")) {
    // The sizes and the layers keep their arrows, but the sizes would take a typed 4 to mean 4×4.
    if (!/^\S$/.test(event.key) || (!isPlain(event) && target.matches("select"))) return;
    // A copy has no target, so it does not count as typed into a field.
    if (!obey(new KeyboardEvent(event.type, event), true) && !isPlain(event)) return;
  } else if (!obey(event, target.matches("button"))) return;
  event.preventDefault();
  queueMicrotask(() => tryFocus(document.querySelector(".editor .focused")));
}

export function useTyping(): void {
  useLayoutEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}
