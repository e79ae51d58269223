import { t } from "../../i18n/messages";
import { useKeptGame } from "../../model/keptGame";
import { reviewAddress } from "../../routing/addresses";
import { go } from "../../routing/router";
import { Button } from "../../ui/Button";

export function ReviewButton() {
  const { slot } = useKeptGame();
  const open = () => go(reviewAddress(slot.name));
  return <Button icon="review" label={t("review")} data-action="review" onClick={open} />;
}
