import { t } from "../../i18n/messages";
import { learnAddress } from "../../routing/addresses";
import { Icon } from "../../ui/art/Icon";
import { calendarAddress } from "../daily/address";
import { IMPORT_ADDRESS } from "../import/address";

/** What there is besides the four games. */
export function MoreCards() {
  return (
    <div class="more-cards">
      <a class="more-card pressable" href={calendarAddress()}>
        <Icon name="calendar" />
        {t("daily")}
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
