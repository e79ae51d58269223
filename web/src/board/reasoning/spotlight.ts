/** What the words point at, for the board to light. A screen has one explanation at most. */
import { signal } from "@preact/signals";
import type { Line } from "../../engine/types";

/** The link of the argument that is being read. */
export const litLine = signal<Line | null>(null);

/** The cell whose name is under the pointer, or was tapped. */
export const pointedCell = signal<number | null>(null);
