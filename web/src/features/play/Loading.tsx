import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n/messages";
import { goUp } from "../../routing/router";
import { Button } from "../../ui/Button";
import { Logo } from "../../ui/Logo";
import { Meter } from "../../ui/Meter";

/** Most puzzles are ready sooner. A flash of this would look like a fault, and drawing it would delay them. */
const PATIENCE_MS = 400;

/** The wait for a puzzle, or without `progress` for a part of the site. */
export function Loading({ back, progress }: { back: string; progress?: ReadonlySignal<number> }) {
  const due = useSignal(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => {
      due.value = true;
    }, PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!due.value) return null;
  return (
    <div class="interlude loading">
      <Logo />
      <h1>{t(progress ? "loading" : "loading-part")}</h1>
      {progress && <Meter label={t("loading")} fraction={progress.value} />}
      <Button label={t("cancel")} onClick={() => goUp(back)} />
    </div>
  );
}
