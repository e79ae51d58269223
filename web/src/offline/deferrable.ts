import type { VNode } from "preact";

export interface Deferrable {
  /** What keeps the place of a piece of a screen until its file has come, or for good if that has `failed`. */
  standIn?(failed: boolean): VNode;
}
