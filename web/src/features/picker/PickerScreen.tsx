import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { GameArt } from "../../board/GameArt";
import { symbolsOf } from "../../board/symbols";
import { familyOf, type GameInfo, type LevelInfo } from "../../engine/catalogue";
import { t } from "../../i18n/messages";
import { type Game, gameToBringBack, gameToContinue, latestFirst, latestOn } from "../../model/games/games";
import { recipeOf, shelfOf } from "../../model/games/source";
import { rememberChoice } from "../../model/lastChoices";
import { settings } from "../../model/settings";
import { likelyLevels, orderSpares } from "../../model/spares";
import { modeOf } from "../../modes/registry";
import { HOME_ADDRESS, pickerAddress, playAddress, VARIANTS_ADDRESS } from "../../routing/addresses";
import { go, goUp, showAddress } from "../../routing/router";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { useScreen } from "../../ui/useScreen";
import { familyName } from "../games/names";
import { BringBackButton, ContinueButton } from "../games/SavedGameButtons";
import { SheetsButton } from "../sheets/SheetsButton";
import { HowToPlayButton } from "../tutorial/HowToPlayButton";
import { teachFirst } from "../tutorial/lessons";
import { VariantPicture } from "../variants/VariantPicture";
import { LevelCard } from "./LevelCard";
import { SeedField, useSeedField } from "./SeedField";
import { Switches } from "./Switches";
import "./picker.css";
import "./variant-picker.css";

/** What can be gone back to in this game, or else in the one of its family that was played last. */
function savedGames(game: GameInfo): { begun?: Game | undefined; replaced?: Game | undefined } {
  const played = familyOf(game).flatMap(({ id }) => latestOn(id) ?? []);
  for (const shelf of [game.id, ...played.sort(latestFirst).map(({ source }) => shelfOf(source))]) {
    const begun = gameToContinue(shelf);
    const replaced = gameToBringBack(shelf, begun);
    if (begun ?? replaced) return { begun, replaced };
  }
  return {};
}

function Intro({ game }: { game: GameInfo }) {
  if (game.variant !== "classic") {
    return (
      <div class="picker-rule">
        <VariantPicture variant={game.variant} symbols={symbolsOf(game)} />
        <p>{t(`rule-${game.variant}`)}</p>
      </div>
    );
  }
  const isUntimed = settings.value.relaxed && game.id === "classic";
  return (
    <div class="picker-intro">
      <GameArt game={game} />
      <p>{t(isUntimed ? "game-about-classic-relaxed" : `game-about-${game.family}`)}</p>
    </div>
  );
}

export function PickerScreen({ game: opened }: { game: GameInfo }) {
  const chosen = useSignal(opened);
  const game = chosen.value;
  const isVariant = game.variant !== "classic";
  const seed = useSeedField();
  useScreen(t("page-title", { screen: familyName(game) }));
  const { begun, replaced } = savedGames(game);
  const last = latestOn(game.id)?.source.level;
  const Guide = game.levels.map((info) => modeOf(game).levelGuide?.(info)).find(Boolean);
  useLayoutEffect(() => orderSpares(game, ...likelyLevels(game, last)), [game]);

  const choose = (other: GameInfo) => {
    chosen.value = other;
    rememberChoice(other);
    showAddress(pickerAddress(other));
  };

  const pick = ({ level }: LevelInfo) =>
    seed.withSeed((typed) => {
      const address = playAddress(game, level, typed);
      teachFirst(game, () => go(address, { intent: "fresh" }));
    });

  // Enter names no level, so it takes the one that was played last.
  const pickLast = () => pick(game.levels.find(({ level }) => level === last) ?? game.levels[0]);

  return (
    <main
      class={classes(
        `sheet picker hue-${game.family}`,
        familyOf(game).length > 1 && "sized",
        isVariant && "ruled",
        Boolean(begun ?? replaced) && "returning",
      )}
    >
      <header class="bar">
        <Button
          look="round"
          icon="back"
          label={t(isVariant ? "variants" : "home")}
          onClick={() => goUp(isVariant ? VARIANTS_ADDRESS : HOME_ADDRESS)}
        />
        <div class="bar-title">
          <h1 class="gradient-text">{familyName(game)}</h1>
        </div>
        <SheetsButton like={recipeOf(game, last ?? game.levels[0].level, "")} look="round" icon="print" />
        <HowToPlayButton game={game} look="round" />
      </header>
      <Intro game={game} />
      <div class="picker-saved">
        <ContinueButton game={begun} among={game} />
        <BringBackButton game={replaced} among={begun?.source ?? game} />
      </div>
      <Switches game={game} onChoose={choose} />
      <div class={classes("level-cards", game.levels.length > 4 && "many")}>
        {game.levels.map((info, index) => (
          <LevelCard key={info.level} game={game} info={info} rank={index + 1} onPick={() => pick(info)} />
        ))}
      </div>
      {Guide && (
        <div class="picker-guide">
          <Guide />
        </div>
      )}
      <SeedField seed={seed} onEnter={pickLast} />
    </main>
  );
}
