import { type GameInfo, rulesOf, sizesOf } from "../../engine/catalogue";
import { t } from "../../i18n/messages";
import { settings } from "../../model/settings";
import { Segments } from "../../ui/Segments";
import { sizeText } from "../import/lines";

interface Props {
  game: GameInfo;
  onChoose(game: GameInfo): void;
}

function SizeSwitch({ game, onChoose }: Props) {
  const options = sizesOf(game).map((it) => ({
    value: it.size,
    text: sizeText(it.size),
    choose: () => onChoose(it),
  }));
  if (options.length === 1) return null;
  return <Segments name="size" label={t("import-size")} options={options} chosen={game.size} />;
}

function RulesSwitch({ game, onChoose }: Props) {
  const options = rulesOf(game).map((it) => ({
    value: it.rules,
    text: t(`rules-name-${it.rules}`),
    choose: () => onChoose(it),
  }));
  if (options.length === 1) return null;
  const isUntimed = game.rules === "deal" && settings.value.relaxed;
  return (
    <>
      <Segments name="rules" label={t("rules-label")} options={options} chosen={game.rules} />
      <p aria-live="polite">{t(isUntimed ? "rules-about-deal-relaxed" : `rules-about-${game.rules}`)}</p>
    </>
  );
}

/** Between the games of a family. */
export function Switches(props: Props) {
  return (
    <div class="switches">
      <SizeSwitch {...props} />
      <RulesSwitch {...props} />
    </div>
  );
}
