/** What the words point at, for the board to light. A screen has one explanation at most. */
import { signal } from "@preact/signals";
import type { Line, Told } from "../../engine/types";

/** The link of the argument that is being read. */
export const litLine = signal<Line | null>(null);

/** The cell whose name is under the pointer, or was tapped. */
export const pointedCell = signal<number | null>(null);

/** The case of a step that is being read. The board draws it in the step's place. */
export const litCase = signal<{ of: Told; told: Told } | null>(null);
