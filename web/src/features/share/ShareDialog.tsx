import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { request } from "../../engine/client";
import { type Message, t, words } from "../../i18n/messages";
import { useKeptGame } from "../../model/keptGame";
import { messageOf } from "../../model/problem";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/Button";
import { copyText } from "../../ui/clipboard";
import { Dialog } from "../../ui/Dialog";
import { linkTo } from "./links";
import { QrCode } from "./QrCode";
import "./share.css";

/** The id of the game that is being shared. Not the button's own state: one button is inside another dialog. */
const sharing = signal<string | null>(null);

export function ShareButton({ look = "plain" }: { look?: "plain" | "round" }) {
  const { id } = useKeptGame();
  const open = () => {
    sharing.value = id;
  };
  return (
    <Button
      look={look}
      icon="share"
      label={t("share")}
      aria-label={t("share")}
      aria-haspopup="dialog"
      data-action="share"
      onClick={open}
    />
  );
}

function Ways({ code }: { code: string }) {
  const link = linkTo(code);
  const text = link ?? code;
  const copied = useSignal<boolean | null>(null);
  const copy = async () => {
    copied.value = await copyText(text);
    announce(t(copied.value ? "share-copied" : "copy-failed"));
  };
  // Closing the sheet rejects too, and is no fault.
  const send = () =>
    navigator
      .share(link ? { url: link } : { text })
      .catch((error) => (error.name === "AbortError" ? undefined : copy()));
  return (
    <>
      <p class="share-help">
        {t(copied.value === false ? "copy-failed" : link ? "share-link-help" : "share-code-help")}
      </p>
      <input
        class="field"
        readOnly
        value={text}
        aria-label={t("share")}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="dialog-actions">
        <Button
          look="primary"
          icon={copied.value ? "check" : "copy"}
          label={t(copied.value ? "share-copied" : "share-copy")}
          data-action="copy-link"
          onClick={copy}
        />
        {"share" in navigator && (
          <Button icon="share" label={t("share")} data-action="share-sheet" onClick={send} />
        )}
      </div>
      <QrCode text={text} />
    </>
  );
}

interface Props {
  /** Only a finished game has a ghost. */
  finished: boolean;
  codeOf(ghost: boolean): Promise<string>;
  onClose(): void;
}

export function ShareDialog({ finished, codeOf, onClose }: Props) {
  const withGhost = useSignal(true);
  const made = useSignal<string | Message | null>(null);
  const ghost = finished && withGhost.value;
  useLayoutEffect(() => {
    codeOf(ghost)
      .catch(messageOf)
      .then((answer) => {
        made.value = answer;
      });
  }, [ghost]);
  useLayoutEffect(() => onClose, []);
  const toggle = () => {
    withGhost.value = !ghost;
  };
  const code = made.value;
  return (
    <Dialog class="share" title={t("share")} onClose={onClose}>
      {finished && (
        <label class="switch">
          <span>
            <b>{t("share-ghost")}</b> <small>{t("share-ghost-help")}</small>
          </span>
          <input type="checkbox" name="ghost" checked={ghost} onChange={toggle} />
        </label>
      )}
      {typeof code === "string" ? <Ways key={code} code={code} /> : code && <p role="alert">{words(code)}</p>}
    </Dialog>
  );
}

function close(): void {
  sharing.value = null;
}

export function Sharing() {
  const { id, session } = useKeptGame();
  if (sharing.value !== id) return null;
  const codeOf = (ghost: boolean) => request("share", { game: session.game, ghost });
  return <ShareDialog finished={session.view.value.status !== "playing"} codeOf={codeOf} onClose={close} />;
}
