import { t } from "../../i18n/messages";
import { streak } from "../../model/dailies";
import { Icon } from "../../ui/art/Icon";
import { classes } from "../../ui/classes";
import { useToday } from "./useToday";
import "./streak.css";

export function Streak() {
  useToday();
  const days = streak();
  return (
    <p class={classes("streak", days > 0 && "lit")} data-streak={days}>
      <Icon name="flame" />
      {t("daily-streak", { days })}
    </p>
  );
}
