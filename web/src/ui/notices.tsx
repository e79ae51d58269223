import { signal } from "@preact/signals";
import { type Message, t, words } from "../i18n/messages";
import { Icon } from "./art/Icon";
import { Button } from "./Button";
import "./notices.css";

const notices = signal<readonly Message[]>([]);

/** Tells the player something that matters beyond this screen. It stays until dismissed. */
export function notify(message: Message): void {
  // Storage is read while drawing, and a drawing must not change what is drawn.
  queueMicrotask(() => {
    notices.value = [...notices.peek().filter(({ id }) => id !== message.id), message];
  });
}

export function Notices() {
  const [notice, ...later] = notices.value;
  if (!notice) return null;
  const dismiss = () => {
    notices.value = later;
  };
  return (
    <div key={notice.id} class="notice" role="alert">
      <Icon name="info" />
      <p>{words(notice)}</p>
      <Button look="round" icon="close" label={t("dismiss")} data-action="dismiss" onClick={dismiss} />
    </div>
  );
}
