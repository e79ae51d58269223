import type { View } from "../../engine/types";
import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import { useKeptGame } from "../../model/keptGame";
import { bestTime, records } from "../../model/records";
import { Icon } from "../../ui/art/Icon";

/** How a won game's time stands against all the others of its level. Relaxed games are ranked apart. */
export function BestMark({ view }: { view: View }) {
  const { id, game, session, isReplay } = useKeptGame();
  if (session.summary.value.coached) {
    return (
      <p class="best-mark">
        <Icon name="coach" />
        {t(view.rules === "paper" ? "helped-ending" : "coached-ending")}
      </p>
    );
  }
  if (isReplay) {
    return (
      <p class="best-mark">
        <Icon name="reset" />
        {t("replayed-ending")}
      </p>
    );
  }
  const others = records.value.filter((record) => record.id !== id);
  const best = bestTime(others, game.id, view.level, view.relaxed);
  return (
    <p class="best-mark">
      <Icon name="trophy" />
      {best === null || view.elapsed_ms < best
        ? t(view.relaxed ? "new-best-relaxed" : "new-best")
        : t(view.relaxed ? "best-time-relaxed" : "best-time", { time: clockText(best) })}
    </p>
  );
}
