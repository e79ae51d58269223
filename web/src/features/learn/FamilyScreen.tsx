import { t } from "../../i18n/messages";
import { bestRound, isPractised, type Outcome, positionsDone, ROUND, roundAround } from "../../model/drills";
import { type Family, lessonsOf } from "../../model/families";
import { learnAddress, lessonAddress } from "../../routing/addresses";
import { goUp } from "../../routing/router";
import { Icon } from "../../ui/art/Icon";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { useScreen } from "../../ui/useScreen";
import { Emblem, hueOf } from "./Emblem";
import { nextAmong } from "./next";
import { Pips } from "./Pips";
import "./learn.css";

/** The best round, or the first while it lasts. */
function Standing({ technique }: { technique: string }) {
  const [done, right] = [positionsDone(technique), bestRound(technique)];
  if (done === 0) return null;
  if (done < ROUND)
    return (
      <Pips
        round={roundAround(technique, 1)}
        label={t("learn-position", { number: done + 1, total: ROUND })}
      />
    );
  const best = Array.from({ length: ROUND }, (_, place): Outcome => (place < right ? "clean" : "helped"));
  return <Pips round={best} label={t("learn-score", { right, total: ROUND })} />;
}

/** A family's idea, and its techniques. */
export function FamilyScreen({ family }: { family: Family }) {
  const title = t(`family-${family}`);
  useScreen(t("page-title", { screen: title }));
  const lessons = lessonsOf(family);
  const next = nextAmong(lessons);
  return (
    <main class={`sheet family scrolls ${hueOf(family)}`}>
      <header class="bar">
        <Button look="round" icon="back" label={t("learn-all")} onClick={() => goUp(learnAddress())} />
        <div class="bar-title">
          <h1 class="gradient-text">{title}</h1>
          <p>{t("learn-tally", { done: lessons.filter(isPractised).length, total: lessons.length })}</p>
        </div>
      </header>
      <p class="family-idea">
        <Emblem family={family} />
        {t(`lesson-${family}`)}
      </p>
      <nav class="technique-rows" aria-label={title}>
        {lessons.map((technique, index) => (
          <a
            key={technique}
            class={classes("technique-row pressable", isPractised(technique) && "practised")}
            href={lessonAddress(technique)}
            aria-current={technique === next ? "step" : undefined}
          >
            <span class="technique-number" aria-hidden="true">
              {isPractised(technique) ? <Icon name="check" /> : index + 1}
            </span>
            <b>{t(`technique-${technique}`)}</b>
            <Standing technique={technique} />
            {technique === next && <Icon name="next" />}
          </a>
        ))}
      </nav>
    </main>
  );
}
