import { useSignal } from "@preact/signals";
import type { Summary, View } from "../../engine/types";
import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import { useKeptGame } from "../../model/keptGame";
import { companion } from "../../model/wardrobe";
import { modeOf } from "../../modes/registry";
import { CAT_IDS, Cat } from "../../ui/art/Cat";
import { Companion } from "../../ui/art/Companion";
import { Button } from "../../ui/Button";
import { Facts } from "../../ui/Facts";
import { CopyResult } from "../daily/CopyResult";
import { resultText } from "../daily/results";
import { Streak } from "../daily/Streak";
import { sizeText } from "../import/lines";
import { ReviewButton } from "../review/ReviewButton";
import { Comparison } from "../share/Comparison";
import { useRace } from "../share/race";
import { ShareButton } from "../share/ShareDialog";
import { BestMark } from "./BestMark";
import { ClosingDialog } from "./ClosingDialog";
import { Confetti } from "./Confetti";
import { backToPicker, playFresh, replay } from "./leaving";

interface Outcome {
  view: View;
  summary: Summary;
}

/** The buttons after a puzzle that has no level. */
const IMPORTED = { newPuzzleLabel: "new-puzzle", levelsLabel: "return", offersSamePuzzle: true };

/** Four cats turn up for a win, and the player's own is one of them. */
function Party() {
  const own = CAT_IDS.find((id) => id === companion.value) ?? CAT_IDS[0];
  return (
    <div class="party">
      {CAT_IDS.map((id, index) => (
        <span key={id} style={`--place:${index}`}>
          {id === own ? <Companion mood="happy" /> : <Cat id={id} mood="happy" />}
        </span>
      ))}
    </div>
  );
}

function WinFacts({ view }: { view: View }) {
  const day = useKeptGame().source.daily;
  const footnote = modeOf(view).ending.footnote?.(view);
  return (
    <>
      {day ? (
        <div class="ending-marks">
          <Streak />
          <BestMark view={view} />
        </div>
      ) : (
        !view.imported && <BestMark view={view} />
      )}
      <Comparison>
        <Facts
          facts={[
            [t("fact-time"), clockText(view.elapsed_ms)],
            view.imported
              ? [t("import-size"), sizeText(view.size)]
              : [t("fact-level"), t(`level-name-${view.level}`)],
            ...modeOf(view).ending.facts(view),
          ]}
        />
      </Comparison>
      {footnote && (
        <dl class="ending-footnote">
          <dt>{footnote[0]}</dt>
          <dd>{footnote[1]}</dd>
        </dl>
      )}
    </>
  );
}

function LossFacts({ view, summary: { filled, total } }: Outcome) {
  return (
    <>
      <p>{t("lost-progress", { filled, total })}</p>
      <div class="meter" aria-hidden="true">
        <span style={`transform:scaleX(${filled / total})`} />
      </div>
      <Facts facts={[[t("fact-time"), clockText(view.elapsed_ms)], ...modeOf(view).ending.facts(view)]} />
    </>
  );
}

/** The dialog after a win or a loss. Closed, it leaves a button to bring it back. */
export function Ending({ view, summary }: Outcome) {
  const open = useSignal(true);
  const { source } = useKeptGame();
  const day = source.daily;
  const won = view.status === "won";
  const { newPuzzleLabel, levelsLabel, offersSamePuzzle } = view.imported ? IMPORTED : modeOf(view).ending;
  const race = useRace();
  const beaten = race?.outcome === "behind";
  const cheers = won && !beaten;
  const toggle = () => {
    open.value = !open.value;
  };
  // The heading depends on how the race went.
  if (race && !race.outcome) return null;
  if (!open.value)
    return (
      <Button look="primary" class="show-result" icon="trophy" label={t("show-result")} onClick={toggle} />
    );
  return (
    <>
      <ClosingDialog
        class={cheers ? "won" : ""}
        title={t(cheers ? "won-title" : won ? "race-second-title" : "lost-title")}
        art={cheers ? <Party /> : <Companion mood={won ? "happy" : "sad"} />}
        onClose={toggle}
      >
        {won ? (
          <WinFacts view={view} />
        ) : (
          <Comparison>
            <LossFacts view={view} summary={summary} />
          </Comparison>
        )}
        <div class="dialog-actions">
          {day ? (
            won && <CopyResult text={() => resultText(day)} look="primary" class="wide" />
          ) : (
            <Button
              look="primary"
              class="wide"
              icon="dice"
              label={t(newPuzzleLabel)}
              data-action="new"
              onClick={() => playFresh(source)}
            />
          )}
          {(day ? !won : offersSamePuzzle) && (
            <Button icon="reset" label={t("same-puzzle")} data-action="again" onClick={replay} />
          )}
          <ReviewButton />
          <ShareButton />
          <Button
            icon={day ? "calendar" : "grid"}
            label={t(day ? "daily" : levelsLabel)}
            data-action="picker"
            onClick={() => backToPicker(source)}
          />
        </div>
      </ClosingDialog>
      {cheers && <Confetti />}
    </>
  );
}
