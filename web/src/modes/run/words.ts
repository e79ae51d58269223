import { nameIn } from "../../board/readouts";
import { variantsIn } from "../../engine/catalogue";
import type { GiftInfo, NextBoard, Points, RunView } from "../../engine/types";
import { t } from "../../i18n/messages";
import { paceOf, sentence } from "../../i18n/phrases";
import { pointsText } from "../../i18n/points";
import { dealStatus } from "../deal/status";

export const giftName = ({ id }: GiftInfo) => t(`gift-name-${id}`);
export const giftText = ({ id, amount }: GiftInfo, relaxed: boolean) =>
  t(`gift-does-${id}`, { amount, ...paceOf(relaxed) });
export const reasonText = ({ reason, points }: Points) =>
  `${t(`score-for-${reason}`)} +${pointsText(points)}`;

export function nextTitle({ stage }: RunView, { size, variant }: NextBoard): string {
  const names = variantsIn(variant).map(({ family }) => t(`game-name-${family}`));
  return t("run-next", { stage: stage + 1, board: [...names, `${size}×${size}`].join(" ") });
}

export const ruleText = ({ variant }: NextBoard) =>
  variant === "classic" ? t("run-rule-classic") : t(`rule-${variant}`);

export function aheadText(view: RunView): string | false {
  const { ahead } = view;
  const symbol = ahead && ("cat" in ahead ? t(`cat-name-${ahead.cat}`) : nameIn(view, ahead.value));
  return symbol !== null && t("run-ahead", { symbol });
}

export const keptText = (view: RunView) =>
  view.kept !== null && t("run-kept", { symbol: nameIn(view, view.kept) });

export function runStatus(view: RunView): (string | false)[] {
  const { stage, score, combo, multiplier } = view;
  return [
    ...dealStatus(view),
    aheadText(view),
    keptText(view),
    sentence("runs-standing", { stage, score }),
    sentence("run-combo", { combo, multiplier }),
  ];
}
