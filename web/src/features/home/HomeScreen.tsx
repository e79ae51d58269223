import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n/messages";
import { gameInProgress } from "../../model/games/games";
import { classes } from "../../ui/classes";
import { Logo } from "../../ui/Logo";
import { useScreen } from "../../ui/useScreen";
import { useSafetyAdvice } from "../backup/safety";
import { warmUpRows } from "../games/GameRow";
import { LanguageButtons } from "../settings/LanguageButtons";
import { SettingsButton } from "../settings/SettingsButton";
import { StatsButton } from "../stats/StatsButton";
import { AboutButton } from "./About";
import { GameCards } from "./GameCards";
import { InProgress } from "./InProgress";
import { Journeys } from "./Journeys";
import { MoreCards } from "./MoreCards";
import { Today } from "./Today";
import "./home.css";

export function HomeScreen() {
  useScreen(t("app-name"));
  useSafetyAdvice();
  useLayoutEffect(warmUpRows, []);
  const begun = gameInProgress();
  return (
    <main class={classes("sheet home", begun && "returning")}>
      <header class="home-head">
        <div class="masthead">
          <Logo />
          <div>
            <h1 class="gradient-text">{t("app-name")}</h1>
            <p>{t("tagline")}</p>
          </div>
        </div>
        <div class="bar">
          <AboutButton />
          <StatsButton />
          <SettingsButton />
        </div>
      </header>
      <div class="home-now">
        {begun && <InProgress game={begun} />}
        <Today />
      </div>
      <Journeys />
      <GameCards />
      <MoreCards />
      <LanguageButtons />
    </main>
  );
}
