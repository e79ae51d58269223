/** What the player is told beyond any one screen. A notice stays until it is dismissed. */
import { signal } from "@preact/signals";
import type { Message } from "./message";

export interface Notice extends Message {
  /** Something to do about it, under the id of its label. */
  offer?: { label: string; take(): void };
  /** Advice, where nothing has gone wrong. */
  isCalm?: boolean;
  onDismiss?(): void;
}

export const notices = signal<readonly Notice[]>([]);

export function withdraw(id: string): void {
  notices.value = notices.peek().filter((notice) => notice.id !== id);
}

export function notify(notice: Notice): void {
  notices.value = [...notices.peek().filter(({ id }) => id !== notice.id), notice];
}
