import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n/messages";
import { messageOf } from "../../model/problem";
import { playRoute } from "../../routing/addresses";
import { readCode } from "../../routing/codes";
import { settleRoute, visit } from "../../routing/router";
import { Logo } from "../../ui/Logo";
import { useScreen } from "../../ui/useScreen";

/** Shows while the engine reads a link, and then gives way to its game or its problem. */
export function SharedScreen({ text }: { text: string }) {
  useScreen(t("app-name"));
  useLayoutEffect(() => {
    const { number } = visit.peek();
    readCode(text).then(
      (wanted) => settleRoute(number, playRoute(wanted)),
      (error) => settleRoute(number, { screen: "problem", message: messageOf(error) }),
    );
  }, [text]);
  return (
    <main class="interlude loading" data-status="loading">
      <Logo />
      <h1>{t("loading")}</h1>
    </main>
  );
}
