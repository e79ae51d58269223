import { useSignal } from "@preact/signals";
import type { NextBoard, RunGhost, RunView } from "../../engine/types";
import { t } from "../../i18n/messages";
import { pointsText } from "../../i18n/points";
import { clockText } from "../../i18n/time";
import { useKeptGame } from "../../model/keptGame";
import { ranking, runRecorder } from "../../model/runs";
import { Companion } from "../../ui/art/Companion";
import { Icon } from "../../ui/art/Icon";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { CopyResult } from "../daily/CopyResult";
import { variantNames } from "../games/names";
import { sizeText } from "../import/lines";
import { ClosingDialog } from "../play/ClosingDialog";
import { Confetti } from "../play/Confetti";
import { backToPicker, playFresh, replay } from "../play/leaving";
import { RaceTable } from "../share/Comparison";
import { ShareButton } from "../share/ShareDialog";
import { FinalScore, Tally } from "./FinalScore";
import { useGhost } from "./ghost";
import { clearedText, marksOf, resultText } from "./words";
import "./ending.css";

/** So many boards make a run that nobody need be sad about. */
const A_LONG_RUN = 5;

const boardName = ({ size, variant }: NextBoard) => [...variantNames(variant), sizeText(size)].join(" ");

function Nearness({ score, best }: { score: number; best: number }) {
  const lead = score - best;
  const points = Math.abs(lead);
  return (
    <p class={classes("run-nearness", lead > 0 && "beyond")} style={`--share:${Math.min(1, score / best)}`}>
      <Icon name="trophy" />
      {lead ? t(lead > 0 ? "runs-beyond" : "runs-short", { points }) : t("runs-level")}
    </p>
  );
}

function Race({ you, ghost }: { you: RunView; ghost: RunGhost }) {
  const racer = ({ score, boards_cleared, elapsed_ms }: RunView | RunGhost) => ({
    figures: [pointsText(score), boards_cleared, clockText(elapsed_ms)],
  });
  return (
    <RaceTable
      outcome={you.score === ghost.score ? "level" : you.score > ghost.score ? "ahead" : "behind"}
      columns={["runs-score", "runs-boards", "fact-time"]}
      you={racer(you)}
      ghost={racer(ghost)}
    />
  );
}

/** Closed, it leaves a button to bring it back. */
export function RunEnding() {
  const open = useSignal(true);
  const { id, source, session } = useKeptGame();
  const ghost = useGhost();
  const view = session.view.value as RunView;
  const toggle = () => {
    open.value = !open.value;
  };
  if (!open.value)
    return (
      <Button look="primary" class="show-result" icon="trophy" label={t("show-result")} onClick={toggle} />
    );
  const { score, next_board: next } = view;
  const record = runRecorder(id, source.seed, source.daily)(view, Date.now());
  const best = ranking(view.relaxed).find((other) => other.id !== id)?.run.score ?? 0;
  const isBest = score > best;
  const rival = typeof ghost === "object" ? ghost : null;
  const cheers = isBest || (rival !== null && score > rival.score);
  const isLong = view.boards_cleared >= A_LONG_RUN;
  // The comparison has the figures already.
  const facts = [...(rival ? [] : [clearedText(record)]), ...marksOf(record)];
  return (
    <>
      <ClosingDialog
        class={classes("run-ending", ghost && "raced")}
        title={t(isBest ? "runs-new-best" : isLong ? "runs-over" : "runs-over-early")}
        art={<Companion mood={cheers || isLong ? "happy" : "sad"} />}
        onClose={toggle}
      >
        <div class="run-result">
          <FinalScore score={score} />
          <p>{facts.join(" · ")}</p>
        </div>
        {best > 0 && <Nearness score={score} best={best} />}
        {rival && <Race you={view} ghost={rival} />}
        {ghost === "coming" && <p role="status">{t("runs-ghost-coming")}</p>}
        {score > 0 && <Tally tally={view.tally} />}
        {next && <p class="run-next">{t("runs-next", { board: boardName(next) })}</p>}
        <div class="dialog-actions">
          <Button
            look="primary"
            class="wide"
            icon="play"
            label={t("runs-again")}
            data-action="new"
            onClick={() => playFresh(source)}
          />
          <Button icon="reset" label={t("runs-same")} data-action="again" onClick={replay} />
          <CopyResult text={() => resultText(record)} />
          <ShareButton />
          <Button
            icon="trophy"
            label={t("runs-best")}
            data-action="picker"
            onClick={() => backToPicker(source)}
          />
        </div>
      </ClosingDialog>
      {cheers && <Confetti />}
    </>
  );
}
