import type { View } from "../../engine/types";
import { t } from "../../i18n/messages";
import { reviewAddress } from "../../routing/addresses";
import { go } from "../../routing/router";
import { Button } from "../../ui/Button";
import { gameIn } from "../play/leaving";

export function ReviewButton({ view }: { view: View }) {
  const open = () => go(reviewAddress(gameIn(view)));
  return <Button icon="review" label={t("review")} data-action="review" onClick={open} />;
}
