import { t } from "../../i18n/messages";
import { isPractised } from "../../model/drills";
import { FAMILIES, type Family, familyOfLesson, LESSONS, lessonsOf, SYLLABUS } from "../../model/families";
import { HOME_ADDRESS, learnAddress, lessonAddress, practiceAddress } from "../../routing/addresses";
import { goUp } from "../../routing/router";
import { Icon } from "../../ui/art/Icon";
import { Button } from "../../ui/Button";
import { useScreen } from "../../ui/useScreen";
import { Emblem, hueOf } from "./Emblem";
import { isBegun, nextAmong } from "./next";
import "./learn.css";

const tallyOf = (lessons: string[]) => ({ done: lessons.filter(isPractised).length, total: lessons.length });

function NextLesson({ technique }: { technique: string }) {
  const resumes = isBegun(technique);
  return (
    <a class="next-lesson pressable" href={(resumes ? practiceAddress : lessonAddress)(technique)}>
      <Emblem family={familyOfLesson(technique)} />
      <span>
        <small>{t(resumes ? "continue" : "learn-next")}</small> <b>{t(`technique-${technique}`)}</b>
      </span>
      <Icon name="next" />
    </a>
  );
}

function FamilyCard({ family }: { family: Family }) {
  const tally = tallyOf(lessonsOf(family));
  return (
    <a class={`lesson-card pressable ${hueOf(family)}`} href={learnAddress(family)}>
      <Emblem family={family} />
      <b>{t(`family-${family}`)}</b>
      <span class="lesson-tally" role="img" aria-label={t("learn-tally", tally)}>
        <span class="meter">
          <span style={`transform:scaleX(${tally.done / tally.total})`} />
        </span>
        {`${tally.done}/${tally.total}`}
      </span>
    </a>
  );
}

export function LearnScreen() {
  useScreen(t("page-title", { screen: t("learn") }));
  const next = nextAmong(SYLLABUS);
  return (
    <main class="sheet learn scrolls">
      <header class="bar">
        <Button look="round" icon="back" label={t("home")} onClick={() => goUp(HOME_ADDRESS)} />
        <div class="bar-title">
          <h1 class="gradient-text">{t("learn")}</h1>
          <p>{t("learn-tally", tallyOf(LESSONS))}</p>
        </div>
      </header>
      {next && <NextLesson technique={next} />}
      <nav class="lesson-cards" aria-label={t("learn-all")}>
        {FAMILIES.map((family) => (
          <FamilyCard key={family} family={family} />
        ))}
      </nav>
      <p class="learn-intro">{t("learn-intro")}</p>
    </main>
  );
}
