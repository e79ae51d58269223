import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n/messages";
import { ROUND } from "../../model/drills";
import { familyOfLesson, hasWholePuzzles, LESSONS } from "../../model/families";
import { learnAddress, lessonAddress, practiceAddress, wholePuzzleAddress } from "../../routing/addresses";
import { cameFrom, go, goUp, showAddress } from "../../routing/router";
import { Button } from "../../ui/Button";
import { rescueFocus } from "../../ui/focus";
import { useScreen } from "../../ui/useScreen";
import { Example } from "./Example";
import { Round } from "./Round";

export function LessonScreen({ technique, practice }: { technique: string; practice: boolean }) {
  const [practising, setPractising] = useState(practice);
  const hasSwitched = useRef(false);
  const title = t(`technique-${technique}`);
  const family = familyOfLesson(technique);
  const following = LESSONS[LESSONS.indexOf(technique) + 1];
  useScreen(t("page-title", { screen: title }));
  useLayoutEffect(() => {
    if (hasSwitched.current) rescueFocus(document.querySelector('.reasoning-board [tabindex="0"]'));
  }, [practising]);

  const show = (isPractice: boolean) => {
    showAddress(isPractice ? practiceAddress(technique) : lessonAddress(technique));
    setPractising(isPractice);
    hasSwitched.current = true;
  };
  const back = () => {
    const from = cameFrom();
    // Next lesson may have led into another family.
    goUp(from && !from.startsWith(`${learnAddress()}/`) ? from : learnAddress(family));
  };
  const next = (look: "round" | "plain" | "primary") =>
    following && (
      <Button
        look={look}
        icon="next"
        label={t("learn-next")}
        data-action="next-lesson"
        onClick={() => go(lessonAddress(following), { replace: true })}
      />
    );
  const whole = hasWholePuzzles(technique) && (
    <Button
      icon="grid"
      label={t("learn-whole")}
      data-action="whole-puzzle"
      onClick={() => go(wholePuzzleAddress(technique))}
    />
  );
  const bar = (corner: ComponentChildren) => (
    <>
      <Button look="round" icon="back" label={t("tutor-back")} data-action="back" onClick={back} />
      <div class="bar-title">
        <h1 class="gradient-text">{title}</h1>
        <p>{t(practising ? "learn-practice" : "learn-example")}</p>
      </div>
      {corner}
    </>
  );

  if (!practising)
    return (
      <Example technique={technique} bar={bar(next("round"))}>
        {whole}
        <Button
          look="primary"
          label={t("learn-practice")}
          data-action="practise"
          onClick={() => show(true)}
        />
      </Example>
    );
  return (
    <Round
      technique={technique}
      bar={bar}
      button={<Button label={t("learn-example")} data-action="example" onClick={() => show(false)} />}
      ending={(again, score) => {
        const movesOn = following && 2 * score > ROUND;
        return (
          <>
            <Button
              look={movesOn ? "plain" : "primary"}
              icon="reset"
              label={t("learn-another")}
              data-action="another-round"
              onClick={again}
            />
            {whole}
            {next(movesOn ? "primary" : "plain")}
          </>
        );
      }}
    />
  );
}
