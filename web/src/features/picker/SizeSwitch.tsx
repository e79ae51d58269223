import { type GameInfo, sizesOf } from "../../engine/catalogue";
import { t } from "../../i18n/messages";
import { Segments } from "../../ui/Segments";
import { sizeText } from "../import/lines";

/** Draws nothing for a game that has one size. */
export function SizeSwitch({ game, onChoose }: { game: GameInfo; onChoose(game: GameInfo): void }) {
  const sizes = sizesOf(game);
  if (sizes.length === 1) return null;
  return (
    <Segments
      name="size"
      label={t("import-size")}
      options={sizes.map((it) => ({ value: it.size, text: sizeText(it.size), choose: () => onChoose(it) }))}
      chosen={game.size}
    />
  );
}
