import { useLayoutEffect, useRef } from "preact/hooks";
import { Reasons } from "../../../board/reasoning/Reasons";
import { Sentence } from "../../../board/reasoning/Sentence";
import { symbolsOf } from "../../../board/symbols";
import { t } from "../../../i18n/messages";
import type { Session } from "../../../model/session";
import { announce } from "../../../ui/announcer";
import { Icon } from "../../../ui/art/Icon";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { rescueFocus } from "../../../ui/focus";
import { Meter } from "../../../ui/Meter";
import { argumentOf, type Coach, lineOf, strikes, type Talk } from "./coach";
import "./coach.css";

interface Props {
  coach: Coach;
  talk: Talk;
  session: Session;
}

/** A search that ends before it has got so far needs no meter. */
const LONG_SEARCH = 0.1;

function Close({ coach }: { coach: Coach }) {
  return (
    <Button
      look="round"
      icon="close"
      label={t("close")}
      data-action="close-coach"
      onClick={() => coach.close()}
    />
  );
}

/** What comes before the argument, or instead of one. */
function Pointer({ coach, talk, session }: Props) {
  const { stage } = talk;
  const isLong = stage === "thinking" && coach.progress.value > LONG_SEARCH;
  useLayoutEffect(() => {
    if (isLong) announce(t("coach-thinking"));
  }, [isLong]);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and keys must reach that */}
      <div key={stage} class="coach-words" tabIndex={0}>
        <p>
          {talk.stage === "technique" && (
            <b class="technique">{t(`technique-${talk.explanation.step.technique}`)} </b>
          )}
          <Sentence
            line={lineOf(talk, session)}
            board={session.board}
            symbols={symbolsOf(session.view.value)}
          />
        </p>
        {isLong && <Meter label={t("coach-thinking")} fraction={coach.progress.value} />}
        {coach.warns.value && stage !== "technique" && (
          <p class="coach-aside">
            <Icon name="coach" />
            {coach.cost()}
          </p>
        )}
        {stage !== "thinking" && stage !== "mistake" && (
          <Button
            icon="notes"
            label={t("coach-fill-notes")}
            data-action="fill-notes"
            onClick={() => coach.fillNotes()}
          />
        )}
      </div>
      <div class="coach-buttons">
        <Close coach={coach} />
        {["thinking", "look", "technique"].includes(stage) && (
          <Button
            look="round"
            class="primary"
            icon="next"
            label={t("coach-more")}
            data-action="coach-more"
            onClick={() => coach.tap()}
          />
        )}
      </div>
    </>
  );
}

/** Takes the place of the message line and the seed bar, so that neither the board nor a button moves. */
export function CoachPanel({ coach, talk, session }: Props) {
  const { stage } = talk;
  const panel = useRef<HTMLElement>(null);
  const argued = argumentOf(talk);

  // A button of the panel may vanish while it has the focus, and an argument may hide the tools.
  useLayoutEffect(() => {
    // The pad, which hides them, is drawn after this.
    if (argued && document.activeElement?.closest(".tools")) queueMicrotask(() => rescueFocus(panel.current));
    return () => {
      if (!document.activeElement?.closest(".coach-panel")) return;
      queueMicrotask(() => {
        const tool = document.querySelector('[data-action="coach"]');
        rescueFocus(panel.current?.matches(".arguing") ? panel.current : tool);
      });
    };
  }, [stage]);

  return (
    <section
      ref={panel}
      class={classes("coach-panel", argued && "arguing", strikes(talk) && "striking")}
      tabIndex={-1}
      aria-label={t(stage === "why" ? "hint" : "coach")}
      data-coach={stage}
    >
      <div class="coach-card">
        {argued ? (
          <Reasons
            explanation={argued}
            board={session.board}
            symbols={symbolsOf(session.view.value)}
            linksLesson
            corner={<Close coach={coach} />}
          >
            {strikes(talk) ? (
              <Button
                class="coach-strike"
                label={t("coach-strike")}
                data-action="coach-strike"
                onClick={() => coach.tap()}
              />
            ) : (
              stage === "reasons" && <p class="coach-aside">{t("coach-your-turn")}</p>
            )}
          </Reasons>
        ) : (
          <Pointer coach={coach} talk={talk} session={session} />
        )}
      </div>
    </section>
  );
}
