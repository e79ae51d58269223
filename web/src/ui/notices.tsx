import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t, words } from "../i18n/messages";
import { type Notice, notices, withdraw } from "../model/notices";
import { trouble } from "../model/storage/store";
import { Icon } from "./art/Icon";
import { Button } from "./Button";
import { classes } from "./classes";
import { rescueFocus } from "./focus";
import "./notices.css";

function Strip({ notice }: { notice: Notice }) {
  const { id, offer, isCalm, onDismiss } = notice;
  const dismiss = () => {
    withdraw(id);
    onDismiss?.();
    queueMicrotask(() => rescueFocus());
  };
  return (
    <div class={classes("notice", isCalm && "calm")} role={isCalm ? "status" : "alert"}>
      <Icon name={isCalm ? "info" : "warning"} />
      <p>{words(notice)}</p>
      {offer && <Button label={t(offer.label)} data-action="take-offer" onClick={offer.take} />}
      <Button look="round" icon="close" label={t("dismiss")} data-action="dismiss" onClick={dismiss} />
    </div>
  );
}

/** Shows for as long as something is not stored. Dismissing only folds it. */
function Unsaved({ cause }: { cause: string }) {
  const isFolded = useSignal(false);
  const fold = () => {
    isFolded.value = !isFolded.value;
  };
  if (!isFolded.value) return <Strip notice={{ id: `storage-${cause}`, onDismiss: fold }} />;
  return (
    <button type="button" class="unsaved-mark" onClick={fold}>
      <Icon name="warning" />
      {t("storage-unsaved")}
    </button>
  );
}

export function Notices() {
  const bar = useRef<HTMLDivElement>(null);
  const [notice] = notices.value;
  const isShowing = Boolean(notice || trouble.value);
  useLayoutEffect(() => {
    if (!isShowing) return;
    // Dialogs begin below the notices, so neither hides the other.
    const { style } = document.documentElement;
    const watcher = new ResizeObserver(() =>
      style.setProperty("--notices", `${bar.current?.offsetHeight}px`),
    );
    watcher.observe(bar.current as Element);
    return () => {
      watcher.disconnect();
      style.removeProperty("--notices");
    };
  }, [isShowing]);
  return (
    <div ref={bar} class="notice-bar">
      {trouble.value && <Unsaved cause={trouble.value} />}
      {notice && <Strip key={notice.id} notice={notice} />}
    </div>
  );
}
