import { PRIZES } from "../../engine/catalogue";
import type { PrizeGroup, PrizeInfo } from "../../engine/types";
import { t } from "../../i18n/messages";
import { hasPrize } from "../../model/prizes";
import { HOME_ADDRESS } from "../../routing/addresses";
import { goUp } from "../../routing/router";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { tryFocus } from "../../ui/focus";
import { useScreen } from "../../ui/useScreen";
import { Wardrobe } from "../wardrobe/Wardrobe";
import { HUES, Medal } from "./Medal";
import { News } from "./News";
import { useVerdict } from "./useVerdict";
import { prizeHow, prizeName } from "./words";
import "./prizes.css";

const GROUPS: [group: PrizeGroup, title: string, terms?: string][] = [
  ["explore", "prize-group-explore"],
  ["skill", "prize-group-skill", "prize-fair-skill"],
  ["habit", "prize-group-habit"],
  ["run", "runs-title", "prize-fair-run"],
  ["path", "path"],
];

const tally = (prizes: PrizeInfo[]) =>
  t("prize-count", { count: prizes.filter(({ id }) => hasPrize(id)).length, total: prizes.length });

function toWardrobe(): void {
  const wardrobe = document.querySelector(".wardrobe");
  tryFocus(wardrobe?.querySelector(":checked") ?? null);
  wardrobe?.scrollIntoView();
}

function Card({ prize: { id, need }, have }: { prize: PrizeInfo; have: number }) {
  const isWon = hasPrize(id);
  return (
    <li class={classes("prize", isWon && "won")} data-prize={id}>
      <Medal id={id} isMissing={!isWon} />
      <div>
        <h3>{prizeName(id)}</h3>
        <p>
          <span class="spoken-only">{t(isWon ? "prize-won" : "prize-missing")}. </span>
          {prizeHow(id)}
        </p>
        {!isWon && have > 0 && (
          <p class="prize-progress" style={`--share:${have / need}`}>
            {t("prize-count", { count: have, total: need })}
          </p>
        )}
      </div>
    </li>
  );
}

export function PrizesScreen() {
  useScreen(t("page-title", { screen: t("prizes") }));
  const { standing, fresh } = useVerdict();
  return (
    <main class="sheet scrolls prizes">
      <header class="bar">
        <Button look="round" icon="back" label={t("home")} onClick={() => goUp(HOME_ADDRESS)} />
        <div class="bar-title">
          <h1 class="gradient-text">{t("prizes")}</h1>
          <p>{tally(PRIZES)}</p>
        </div>
        <Button label={t("wardrobe-title")} data-action="wardrobe" onClick={toWardrobe} />
      </header>
      <News ids={fresh} />
      {GROUPS.map(([group, title, terms]) => {
        const prizes = PRIZES.filter((prize) => prize.group === group);
        return (
          <section key={group} class={`prize-group ${HUES[group]}`}>
            <header>
              <h2>{t(title)}</h2>
              <span>{tally(prizes)}</span>
            </header>
            {terms && <p>{t(terms)}</p>}
            <ul>
              {prizes.map((prize) => (
                <Card
                  key={prize.id}
                  prize={prize}
                  have={standing.find(({ id }) => id === prize.id)?.have ?? 0}
                />
              ))}
            </ul>
          </section>
        );
      })}
      <Wardrobe />
    </main>
  );
}
