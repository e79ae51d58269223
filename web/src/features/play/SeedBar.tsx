import { untracked } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../i18n/messages";
import { gameAt, gameToBringBack } from "../../model/games/games";
import { shelfOf } from "../../model/games/source";
import { useKeptGame } from "../../model/keptGame";
import { Button } from "../../ui/Button";
import { copyText } from "../../ui/clipboard";
import type { Remarks } from "../../ui/remarks";
import { BringBackButton } from "../games/SavedGameButtons";
import { ShareButton } from "../share/ShareDialog";

interface Props {
  seed: string;
  remarks: Remarks;
  children: ComponentChildren;
}

export function SeedBar({ seed, remarks, children }: Props) {
  const { source, key } = useKeptGame();
  // Looked up once, or every move would have the list of games read again.
  const replaced = useMemo(() => untracked(() => gameToBringBack(shelfOf(source), gameAt(key))), [key]);
  const copy = async () => {
    if (await copyText(seed)) remarks.say(() => t("seed-copied"), "good");
    else remarks.say(() => t("copy-failed"), "bad");
  };
  return (
    <div class="seed-bar">
      {children}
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
      <BringBackButton game={replaced} />
    </div>
  );
}
