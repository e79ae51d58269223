import { variantsIn } from "../../engine/catalogue";
import { t } from "../../i18n/messages";
import "./printed-rules.css";

/** Only on paper, where there is no How to play. */
export function PrintedRules({ variant }: { variant: string | undefined }) {
  const rules = variantsIn(variant).map((game) => t(`rule-${game.variant}`));
  return rules.length > 0 ? <div class="printed-rules">{rules.join(" ")}</div> : null;
}
