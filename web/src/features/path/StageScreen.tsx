import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Stage as Square } from "../../board/Stage";
import { chosenSymbols } from "../../board/symbols";
import { t } from "../../i18n/messages";
import { chapterOf, isOpen, type Stage, starsOf } from "../../model/path";
import { PATH_ADDRESS } from "../../routing/addresses";
import { goUp } from "../../routing/router";
import { announce } from "../../ui/announcer";
import { Companion } from "../../ui/art/Companion";
import { Icon } from "../../ui/art/Icon";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { ProblemScreen } from "../../ui/ProblemScreen";
import { Study } from "../../ui/study/Study";
import { useScreen } from "../../ui/useScreen";
import { Example } from "../learn/Example";
import { markSeen, type Topic } from "../tutorial/lessons";
import { VariantPicture } from "../variants/VariantPicture";
import { Emblem, hueOf } from "./Emblem";
import { stageName, stagePlace } from "./names";
import { Picture } from "./Picture";
import { Stars } from "./Stars";
import { scenesOf } from "./scenes";
import { gameOfStage, playStage } from "./starting";
import { lastStage } from "./visits";
import "./stage.css";

/** A picture with its words, or else a technique's lesson. */
type Page = { picture: ComponentChildren; text: string; technique?: undefined } | { technique: string };

function pagesOf(stage: Stage): Page[] {
  const { teaches, variant } = stage;
  const chapter = chapterOf(stage);
  const symbols = chapter.children ? "cats" : chosenSymbols(chapter.size);
  const rule: Page = { picture: <VariantPicture {...{ variant, symbols }} />, text: `rule-${variant}` };
  // A board's rule comes before anything else that is done on it.
  const meetsBoard = !teaches || chapter.stages.find((it) => it.variant === variant) === stage;
  const first = variant !== "classic" && meetsBoard ? [rule] : [];
  if (!teaches) {
    const picture = (
      <div class="test-picture">
        <Emblem chapter={chapter} />
        <Companion />
        <Icon name="trophy" />
      </div>
    );
    return [{ picture, text: "path-test-about" }, ...first];
  }
  if (teaches.kind === "technique") return [...first, { technique: teaches.id }];
  const cards = scenesOf(stage).map((scene) => ({
    picture: <Picture key={scene.text} {...{ scene, symbols }} />,
    text: scene.text,
  }));
  return [...first, ...cards];
}

function Teaching({ stage }: { stage: Stage }) {
  const turned = useSignal(0);
  const chapter = chapterOf(stage);
  const pages = pagesOf(stage);
  const page = pages[turned.value];
  const isLast = turned.value === pages.length - 1;
  const name = stageName(stage);
  useScreen(t("page-title", { screen: name }));
  useLayoutEffect(() => {
    lastStage.id = stage.id;
  }, []);
  useLayoutEffect(() => {
    if (page.technique === undefined) announce(t(page.text));
    else if (turned.value > 0) document.querySelector<HTMLElement>(".study-text")?.focus();
  }, [turned.value]);

  const play = () => {
    if (stage.variant !== "classic") markSeen(stage.variant as Topic);
    playStage(stage);
  };
  const back = () => (turned.value > 0 ? turned.value-- : goUp(PATH_ADDRESS));
  const bar = (
    <>
      <Button look="round" icon="back" label={t("tutor-back")} data-action="back" onClick={back} />
      <div class="bar-title">
        <h1 class="gradient-text">{name}</h1>
        <p>{stagePlace(stage)}</p>
      </div>
      <Stars count={starsOf(stage)} />
    </>
  );
  const onward = (
    <Button
      look="primary"
      class="onward"
      icon={isLast ? "play" : "next"}
      label={t(!isLast ? "tutor-next" : gameOfStage(stage) ? "continue" : "tutor-play")}
      data-action={isLast ? "play-stage" : "next"}
      onClick={isLast ? play : () => turned.value++}
    />
  );
  if (page.technique !== undefined)
    return (
      <Example technique={page.technique} bar={bar}>
        {onward}
      </Example>
    );
  return (
    <Study
      class={classes("teaching", hueOf(chapter), stage.teaches?.kind === "card" && "pictured")}
      label={name}
      page={turned.value}
      bar={bar}
      board={<Square>{page.picture}</Square>}
      controls={onward}
    >
      <p>{t(page.text)}</p>
    </Study>
  );
}

/** What a stage teaches, before its puzzle and whenever the player asks again. */
export function StageScreen({ stage }: { stage: Stage }) {
  if (isOpen(stage) || gameOfStage(stage)) return <Teaching stage={stage} />;
  return (
    <ProblemScreen message={{ id: "path-not-yet" }}>
      <Button icon="map" label={t("path")} data-action="map" onClick={() => goUp(PATH_ADDRESS)} />
    </ProblemScreen>
  );
}
