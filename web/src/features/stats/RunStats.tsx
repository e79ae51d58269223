import { t } from "../../i18n/messages";
import { pointsText } from "../../i18n/points";
import { clockText } from "../../i18n/time";
import { records } from "../../model/records";
import { ranking } from "../../model/runs";
import { Icon } from "../../ui/art/Icon";
import { type Fact, Facts } from "../../ui/Facts";

/** A run is never won, so it has scores where a game has wins and best times. */
export function RunStats() {
  const started = records.value.filter(({ run }) => run);
  if (started.length === 0) return null;
  const timed = ranking(false).map(({ run }) => run);
  const [relaxed] = ranking(true);
  const relaxedBest: Fact[] = relaxed ? [[t("stats-best-relaxed"), pointsText(relaxed.run.score)]] : [];
  const mostBoards = timed.reduce((most, { boards }) => Math.max(most, boards), 0);
  return (
    <section class="game-stats hue-classic" data-stats="run">
      <div class="stats-head">
        <Icon name="flame" />
        <h3>{t("runs-title")}</h3>
      </div>
      <Facts
        facts={[
          [t("stats-started"), started.length],
          [t("stats-top-score"), timed[0] ? pointsText(timed[0].score) : "–"],
          [t("stats-most-boards"), timed[0] ? mostBoards : "–"],
        ]}
      />
      <Facts
        facts={[
          [t("stats-total"), clockText(started.reduce((total, { ms }) => total + ms, 0))],
          ...relaxedBest,
        ]}
      />
    </section>
  );
}
