import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/messages";
import { CHAPTERS, type Chapter, isPassed, nextStage, STAGES, type Stage, tallyOf } from "../../model/path";
import { HOME_ADDRESS, stageAddress } from "../../routing/addresses";
import { go, goUp } from "../../routing/router";
import { Companion } from "../../ui/art/Companion";
import { Icon } from "../../ui/art/Icon";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { MuteButtons } from "../../ui/MuteButtons";
import { useScreen } from "../../ui/useScreen";
import { Emblem, hueOf } from "./Emblem";
import { chapterName } from "./names";
import { Star } from "./Stars";
import { Trail } from "./Trail";
import { lastStage } from "./visits";
import "./map.css";

function Tally({ stages }: { stages: Stage[] }) {
  const tally = tallyOf(stages);
  return (
    <p role="img" aria-label={t("path-stars", tally)} data-stars={tally.count}>
      <Star won />
      {`${tally.count}/${tally.total}`}
    </p>
  );
}

/** Where the road ends. The cat stands here once every stage is passed. */
function Summit() {
  const isReached = !nextStage();
  return (
    <div class={classes("summit", isReached && "reached")}>
      <span class="stone">
        {isReached && <Companion class="walker" mood="happy" />}
        <Icon name="trophy" />
      </span>
      {isReached && <p>{t("path-done")}</p>}
    </div>
  );
}

function Land({ chapter }: { chapter: Chapter }) {
  const name = chapterName(chapter);
  const passed = isPassed(chapter.test);
  return (
    <section class={`land ${hueOf(chapter)}`}>
      <div class="signpost">
        <Emblem chapter={chapter} />
        <div>
          <h2>{name}</h2>
          <Tally stages={chapter.stages} />
        </div>
        <Button
          class={classes(passed && "passed")}
          icon={passed ? "check" : "trophy"}
          label={t("path-test")}
          aria-label={`${name}: ${t(passed ? "path-test-passed" : "path-test")}`}
          data-stage={chapter.test.id}
          onClick={() => go(stageAddress(chapter.test.id))}
        />
      </div>
      <Trail chapter={chapter} />
      {chapter === CHAPTERS[CHAPTERS.length - 1] && <Summit />}
    </section>
  );
}

export function PathScreen() {
  const lands = useRef<HTMLDivElement>(null);
  useScreen(t("page-title", { screen: t("path") }));
  useLayoutEffect(() => {
    const scroller = lands.current as HTMLElement;
    const find = (selector: string) => scroller.querySelector<HTMLElement>(selector);
    const stop = find(`[data-stage="${lastStage.id}"]`) ?? find("[aria-current], .reached");
    lastStage.id = "";
    if (!stop) return;
    const [{ top, height }, frame] = [stop.getBoundingClientRect(), scroller.getBoundingClientRect()];
    scroller.scrollTop += top + height / 2 - frame.top - frame.height / 2;
    // Tab would otherwise start at the first chapter, far above.
    stop.focus({ preventScroll: true });
  }, []);
  return (
    <main class="path-map">
      <header class="bar">
        <Button
          look="round"
          icon="back"
          label={t("home")}
          data-action="back"
          onClick={() => goUp(HOME_ADDRESS)}
        />
        <div class="bar-title">
          <h1 class="gradient-text">{t("path")}</h1>
          <Tally stages={STAGES} />
        </div>
        <MuteButtons />
      </header>
      <div class="lands" ref={lands}>
        {CHAPTERS.map((chapter) => (
          <Land key={chapter.id} chapter={chapter} />
        ))}
      </div>
    </main>
  );
}
