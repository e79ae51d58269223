import { t } from "../../i18n/messages";
import { Icon } from "../../ui/art/Icon";
import { classes } from "../../ui/classes";
import { type DailyRecord, streakOf } from "./history";

export function Streak({ records }: { records: DailyRecord[] }) {
  const days = streakOf(records);
  return (
    <p class={classes("streak", days > 0 && "lit")} data-streak={days}>
      <Icon name="flame" />
      {t("daily-streak", { days })}
    </p>
  );
}
