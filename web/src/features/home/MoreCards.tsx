import { t } from "../../i18n/messages";
import { calendarAddress, GAMES_ADDRESS, IMPORT_ADDRESS, learnAddress } from "../../routing/addresses";
import { Icon } from "../../ui/art/Icon";

/** What there is besides the four games. */
export function MoreCards() {
  return (
    <div class="more-cards">
      <a class="more-card pressable" href={calendarAddress()}>
        <Icon name="calendar" />
        {t("daily")}
      </a>
      <a class="more-card pressable" href={GAMES_ADDRESS}>
        <Icon name="games" />
        {t("games")}
      </a>
      <a class="more-card pressable" href={learnAddress()}>
        <Icon name="learn" />
        {t("learn")}
      </a>
      <a class="more-card pressable" href={IMPORT_ADDRESS}>
        <Icon name="notes" />
        {t("import")}
      </a>
    </div>
  );
}
