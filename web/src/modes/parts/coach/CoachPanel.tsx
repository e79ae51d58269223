import { useLayoutEffect } from "preact/hooks";
import { Reasons, Sentence } from "../../../board/reasoning/Reasons";
import { symbolsOf } from "../../../board/symbols";
import { t } from "../../../i18n/messages";
import type { Session } from "../../../model/session";
import { Icon } from "../../../ui/art/Icon";
import { Button } from "../../../ui/Button";
import { rescueFocus } from "../../../ui/focus";
import { type Coach, plainText, strikes, type Talk } from "./coach";
import "./coach.css";

function Words({ talk, session }: { talk: Talk; session: Session }) {
  const view = session.view.value;
  if (!("explanation" in talk)) return <p>{plainText(talk, view)}</p>;
  const { step } = talk.explanation;
  const wording = { board: session.board, symbols: symbolsOf(view) };
  if (talk.stage === "reasons" || talk.stage === "why") return <Reasons step={step} {...wording} />;
  return (
    <p>
      {talk.stage === "technique" && <b class="technique">{t(`technique-${step.technique}`)} </b>}
      <Sentence line={step.look} {...wording} />
    </p>
  );
}

/** Takes the place of the message line and the seed bar, so that neither the board nor a button moves. */
export function CoachPanel({ coach, talk, session }: { coach: Coach; talk: Talk; session: Session }) {
  const { stage } = talk;
  const goesOn = ["thinking", "look", "technique"].includes(stage) || strikes(talk);
  const offersNotes = !["thinking", "reasons", "why", "mistake"].includes(stage);

  // A button of the panel may vanish while it has the focus.
  useLayoutEffect(
    () => () => {
      if (!document.activeElement?.closest(".coach-panel")) return;
      queueMicrotask(() => rescueFocus(document.querySelector('[data-action="coach"]')));
    },
    [stage],
  );

  return (
    <section class="coach-panel" aria-label={t(stage === "why" ? "hint" : "coach")} data-coach={stage}>
      <div class="coach-card">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and keys must reach that */}
        <div key={stage} class="coach-words" tabIndex={0}>
          <Words talk={talk} session={session} />
          {stage === "reasons" && (
            <p class="coach-aside">{t(strikes(talk) ? "coach-strike-help" : "coach-your-turn")}</p>
          )}
          {coach.warns.value && stage !== "reasons" && stage !== "why" && (
            <p class="coach-aside">
              <Icon name="coach" />
              {t("coach-no-best")}
            </p>
          )}
          {offersNotes && (
            <Button
              icon="notes"
              label={t("coach-fill-notes")}
              data-action="fill-notes"
              onClick={() => coach.fillNotes()}
            />
          )}
        </div>
        <div class="coach-buttons">
          <Button
            look="round"
            icon="close"
            label={t("close")}
            data-action="close-coach"
            onClick={() => coach.close()}
          />
          {goesOn && (
            <Button
              look="round"
              class="primary"
              icon="next"
              label={t(strikes(talk) ? "coach-strike" : "coach-more")}
              data-action="coach-more"
              onClick={() => coach.tap()}
            />
          )}
        </div>
      </div>
    </section>
  );
}
