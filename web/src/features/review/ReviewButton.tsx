import { t } from "../../i18n/messages";
import { useKeptGame } from "../../model/keptGame";
import { goToReview } from "../../routing/router";
import { Button } from "../../ui/Button";

export function ReviewButton() {
  const kept = useKeptGame();
  const open = () => goToReview(kept);
  return <Button icon="review" label={t("review")} data-action="review" onClick={open} />;
}
