import { t } from "../../i18n/messages";
import { useKeptGame } from "../../model/keptGame";
import { Button } from "../../ui/Button";
import { copyText } from "../../ui/clipboard";
import type { Remarks } from "../../ui/remarks";
import { BringBackButton } from "../games/SavedGameButtons";
import { ShareButton } from "../share/ShareDialog";

export function SeedBar({ seed, remarks }: { seed: string; remarks: Remarks }) {
  const { game, slot } = useKeptGame();
  const copy = async () => {
    if (await copyText(seed)) remarks.say(() => t("seed-copied"), "good");
    else remarks.say(() => t("copy-failed"), "bad");
  };
  return (
    <div class="seed-bar">
      {seed && (
        <>
          <span>{t("seed")}</span>
          <bdi class="seed" title={seed}>
            {seed}
          </bdi>
          <Button look="round" icon="copy" label={t("seed-copy")} data-action="copy-seed" onClick={copy} />
        </>
      )}
      <ShareButton look="round" />
      <BringBackButton game={game} slot={slot} />
    </div>
  );
}
