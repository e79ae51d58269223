import type { ComponentChildren } from "preact";
import { type Message, t, words } from "../i18n/messages";
import { HOME_ADDRESS } from "../routing/addresses";
import { goUp } from "../routing/router";
import { Companion } from "./art/Companion";
import { Button } from "./Button";
import { useScreen } from "./useScreen";

interface Props {
  message: Message;
  retry?: boolean;
  /** Further ways out. */
  children?: ComponentChildren;
}

export function ProblemScreen({ message, retry = false, children }: Props) {
  useScreen(t("page-title", { screen: t("problem-title") }));
  return (
    <main class="interlude">
      <Companion mood="sad" class="logo" />
      <h1 class="gradient-text">{t("problem-title")}</h1>
      <p role="alert">{words(message)}</p>
      <div class="dialog-actions">
        {retry && <Button icon="reset" label={t("try-again")} onClick={() => location.reload()} />}
        {children}
        <Button look="primary" icon="home" label={t("home")} onClick={() => goUp(HOME_ADDRESS)} />
      </div>
    </main>
  );
}
