import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { GameArt } from "../../board/GameArt";
import type { GameInfo, LevelInfo } from "../../engine/catalogue";
import { type Message, t, words } from "../../i18n/messages";
import { gameToBringBack, gameToContinue, latestOn } from "../../model/games/games";
import { messageOf } from "../../model/problem";
import { normaliseSeed } from "../../model/seeds";
import { settings } from "../../model/settings";
import { orderSpares } from "../../model/spares";
import { modeOf } from "../../modes/registry";
import { HOME_ADDRESS, playAddress } from "../../routing/addresses";
import { go, goUp } from "../../routing/router";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { useScreen } from "../../ui/useScreen";
import { BringBackButton, ContinueButton } from "../games/SavedGameButtons";
import { HowToPlayButton } from "../tutorial/HowToPlayButton";
import { teachFirst } from "../tutorial/lessons";
import { LevelCard } from "./LevelCard";
import "./picker.css";

export function PickerScreen({ game }: { game: GameInfo }) {
  const field = useRef<HTMLInputElement>(null);
  const problem = useSignal<Message | null>(null);
  const { relaxed } = settings.value;
  useScreen(t("page-title", { screen: t(`game-name-${game.id}`) }));
  const begun = gameToContinue(game.id);
  const replaced = gameToBringBack(game.id, begun);
  const Guide = game.levels.map((info) => modeOf(game).levelGuide?.(info)).find(Boolean);
  useLayoutEffect(() => orderSpares(game), [game]);

  const pick = ({ level }: LevelInfo) => {
    try {
      const address = playAddress(game, level, normaliseSeed(field.current?.value ?? ""));
      teachFirst(game, () => go(address, { intent: "fresh" }));
    } catch (error) {
      problem.value = messageOf(error);
      field.current?.focus();
    }
  };

  // Enter names no level, so it takes the one that was played last.
  const onSeedKey = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const last = latestOn(game.id)?.source.level;
    pick(game.levels.find(({ level }) => level === last) ?? game.levels[0]);
  };

  return (
    <main class={classes(`sheet picker hue-${game.id}`, Boolean(begun ?? replaced) && "returning")}>
      <header class="bar">
        <Button look="round" icon="back" label={t("home")} onClick={() => goUp(HOME_ADDRESS)} />
        <div class="bar-title">
          <h1 class="gradient-text">{t(`game-name-${game.id}`)}</h1>
        </div>
        <HowToPlayButton game={game} look="round" />
      </header>
      <div class="picker-intro">
        <GameArt game={game} />
        <p>{t(relaxed && game.id === "classic" ? "game-about-classic-relaxed" : `game-about-${game.id}`)}</p>
      </div>
      <div class="picker-saved">
        <ContinueButton game={begun} />
        <BringBackButton game={replaced} />
      </div>
      <div class="level-cards">
        {game.levels.map((info, index) => (
          <LevelCard key={info.level} game={game} info={info} rank={index + 1} onPick={() => pick(info)} />
        ))}
      </div>
      {Guide && (
        <div class="picker-guide">
          <Guide />
        </div>
      )}
      <div class="seed-field">
        <label for="seed">{t("seed")}</label>
        <input
          id="seed"
          ref={field}
          class="field"
          placeholder={t("seed-placeholder")}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          aria-describedby="seed-help"
          aria-invalid={problem.value !== null}
          enterKeyHint="go"
          onKeyDown={onSeedKey}
          onInput={() => {
            problem.value = null;
          }}
        />
        <p
          id="seed-help"
          class={problem.value ? "field-problem" : "field-help"}
          role={problem.value ? "alert" : undefined}
        >
          {problem.value ? words(problem.value) : t("seed-help")}
        </p>
      </div>
    </main>
  );
}
