import { placeOf } from "../../board/places";
import type { RunView } from "../../engine/types";
import { t } from "../../i18n/messages";
import { pointsText } from "../../i18n/points";
import { Dialog } from "../../ui/Dialog";
import type { RunController } from "./controller";

/** The last placement's points rise from its cell, with whatever made them more than a piece's own. */
export function Gain({ controller }: { controller: RunController }) {
  const gain = controller.gain.value;
  if (!gain) return null;
  const { size } = controller.session.board;
  const { row, column } = placeOf({ size }, gain.cell);
  const reasons = gain.reasons.filter(({ reason }) => reason !== "piece");
  return (
    <div class="gains" aria-hidden="true">
      <span key={gain.cell} class="gain" style={`--across:${(column + 0.5) / size};--down:${row / size}`}>
        <b>+{pointsText(gain.points)}</b>
        {reasons.map(({ reason }) => t(`score-for-${reason}`)).join(" · ")}
      </span>
    </div>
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
              {t(`score-for-${reason}`)} <small>{t(`score-why-${reason}`)}</small>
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
