import { placeOf } from "../../board/places";
import type { RunView } from "../../engine/types";
import { t } from "../../i18n/messages";
import { paceOf } from "../../i18n/phrases";
import { pointsText } from "../../i18n/points";
import { classes } from "../../ui/classes";
import { Dialog } from "../../ui/Dialog";
import type { RunController } from "./controller";
import "./points.css";

/** The last placement's points, on the line above its cell, where they hide no clue from the next piece. */
export function Gain({ controller }: { controller: RunController }) {
  const gain = controller.gain.value;
  if (!gain) return null;
  const { size } = controller.session.board;
  const { row, column } = placeOf({ size }, gain.cell);
  const place = `--across:${(column + 0.5) / size};--down:${row / size};--cells:${size}`;
  return (
    <div class="gains" aria-hidden="true">
      <b key={gain.cell} class="gain" style={place}>
        +{pointsText(gain.points)}
      </b>
    </div>
  );
}

/** Whatever made those points more than a piece's own. It stands by the score. */
export function GainReasons({ controller }: { controller: RunController }) {
  const gain = controller.gain.value;
  const reasons = gain?.reasons.filter(({ reason }) => reason !== "piece") ?? [];
  if (reasons.length === 0) return null;
  const hasBadge = reasons.some(({ reason }) => reason === "risk");
  return (
    <span key={gain?.cell} class={classes("gain-reasons", hasBadge && "raised")} aria-hidden="true">
      {reasons.flatMap(({ reason }, at) => [
        at > 0 && " · ",
        <span key={reason}>{t(`score-for-${reason}`)}</span>,
      ])}
    </span>
  );
}

const REASONS = ["piece", "combo", "unit", "board", "clean"] as const;

/** Reasons that have given nothing yet are listed too, since they tell how to score. */
export function Tally({ view, onClose }: { view: RunView; onClose(): void }) {
  const earned = new Map(view.tally.map(({ reason, points }) => [reason, points]));
  return (
    <Dialog title={t("runs-score")} onClose={onClose}>
      <dl class="run-list" tabIndex={0}>
        {[...new Set([...REASONS, ...earned.keys()])].map((reason) => (
          <div key={reason}>
            <dt>
              {t(`score-for-${reason}`)} <small>{t(`score-why-${reason}`, paceOf(view.relaxed))}</small>
            </dt>
            <dd data-reason={reason}>{pointsText(earned.get(reason) ?? 0)}</dd>
          </div>
        ))}
        <div class="total">
          <dt>{t("score-total")}</dt>
          <dd>{pointsText(view.score)}</dd>
        </div>
      </dl>
    </Dialog>
  );
}
