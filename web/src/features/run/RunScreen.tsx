import { GameArt } from "../../board/GameArt";
import { GAMES } from "../../engine/catalogue";
import { dayFormat } from "../../i18n/dates";
import { t } from "../../i18n/messages";
import { paceOf } from "../../i18n/phrases";
import { type Day, today } from "../../model/days";
import { type Game, games, hasMoves } from "../../model/games/games";
import { runs } from "../../model/runs";
import { settings } from "../../model/settings";
import { dailyRunAddress, HOME_ADDRESS, runAddress } from "../../routing/addresses";
import { go, goToGame, goUp } from "../../routing/router";
import { Companion } from "../../ui/art/Companion";
import { Icon } from "../../ui/art/Icon";
import { Button, type IconName } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Switch } from "../../ui/SettingControls";
import { useScreen } from "../../ui/useScreen";
import { useToday } from "../daily/useToday";
import { SeedField, useSeedField } from "../picker/SeedField";
import { BestRuns } from "./BestRuns";
import "./lobby.css";

const CLIMB = ["kids", "classic", "diagonal", "windoku", "jigsaw"];
/** Older ones wait in My games. */
const MOST_CONTINUED = 2;

function Poster() {
  return (
    <section class="run-card run-poster">
      <div class="run-hearts" aria-hidden="true">
        {Array.from({ length: 9 }, (_, index) => (
          <Icon key={index} name="heart" />
        ))}
      </div>
      <div class="run-climb" aria-hidden="true">
        {CLIMB.flatMap((id) => GAMES.filter((game) => game.id === id)).map((game, step) => (
          <span key={game.id} class={`hue-${game.family}`} style={`--step:${step}`}>
            {step === 0 && <Companion mood="happy" />}
            <GameArt game={game} />
          </span>
        ))}
      </div>
      <p>
        <b>{t("runs-about")}</b>{" "}
        <small>
          {t("run-rule-classic")} {t("runs-about-more", paceOf(settings.value.relaxed))}
        </small>
      </p>
    </section>
  );
}

interface WayProps {
  action: string;
  icon: IconName;
  title: string;
  about?: string;
  lives?: number | undefined;
  leads?: boolean;
  onClick(): void;
}

function Way({ action, icon, title, about, lives, leads, onClick }: WayProps) {
  return (
    <button
      type="button"
      class={classes("pressable run-way", leads && "leads")}
      data-action={action}
      onClick={onClick}
    >
      <Icon name={icon} />
      <span>
        <b>{title}</b> {about && <small>{about}</small>}
      </span>
      {lives !== undefined && (
        <i role="img" aria-label={t("lives-label", { lives })}>
          <Icon name="heart" />
          {lives}
        </i>
      )}
    </button>
  );
}

function standing({ card: { run } }: Game) {
  return { about: t("runs-standing", { stage: run?.stage ?? 1, score: run?.score ?? 0 }), lives: run?.lives };
}

function origin({ source: { daily, code } }: Game): string[] {
  if (daily) return [t("daily"), dayFormat({ day: "numeric", month: "short" })(daily)];
  return code ? [t("games-shared")] : [];
}

function DailyWay({ day, begun }: { day: Day; begun: Game | undefined }) {
  const best = runs.value.find(
    ({ run, relaxed }) => run.daily === day && Boolean(relaxed) === settings.value.relaxed,
  );
  const about = best ? t("runs-daily-best", { score: best.run.score }) : t("runs-daily-help");
  // A key can be pressed after midnight and before the screen has caught up.
  const open = () => (begun ? goToGame(begun) : go(dailyRunAddress(today()), { intent: "fresh" }));
  return (
    <Way
      action="daily"
      icon={best && !begun ? "check" : "calendar"}
      title={begun ? `${t("runs-daily")} · ${t("continue")}` : t("runs-daily")}
      {...(begun ? standing(begun) : { about })}
      onClick={open}
    />
  );
}

export function RunScreen() {
  useScreen(t("page-title", { screen: t("runs-title") }));
  const day = useToday();
  const seed = useSeedField();
  const unfinished = games.value.filter((game) => game.source.run && game.card.winnable && hasMoves(game));
  const daily = unfinished.find(({ source }) => source.daily === day);
  const begun = unfinished.filter((game) => game !== daily).slice(0, MOST_CONTINUED);
  const start = () => seed.withSeed((typed) => go(runAddress(typed), { intent: "fresh" }));
  return (
    <main class="sheet lobby scrolls">
      <header class="bar">
        <Button look="round" icon="back" label={t("home")} onClick={() => goUp(HOME_ADDRESS)} />
        <div class="bar-title">
          <h1 class="gradient-text">{t("runs-title")}</h1>
        </div>
      </header>
      <div class="lobby-panes">
        <Poster />
        <div class="run-ways">
          {begun.map((game, index) => (
            <Way
              key={game.key}
              action="continue"
              icon="play"
              title={[t("continue"), ...origin(game)].join(" · ")}
              {...standing(game)}
              leads={index === 0}
              onClick={() => goToGame(game)}
            />
          ))}
          <Way
            action="new"
            icon={begun[0] ? "dice" : "play"}
            title={t("runs-new")}
            leads={!begun[0]}
            onClick={start}
          />
          <DailyWay day={day} begun={daily} />
        </div>
        <div class="run-card run-options">
          <Switch name="relaxed" />
          <SeedField seed={seed} help="runs-seed-help" onEnter={start} />
        </div>
        <BestRuns />
      </div>
    </main>
  );
}
