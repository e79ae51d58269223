import { render } from "preact";
import { useId } from "preact/hooks";
import { dayFormat } from "../../i18n/dates";
import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import { type Day, dayOf, today } from "../../model/days";
import { type Game, games } from "../../model/games/games";
import { isForChildren } from "../../model/path";
import { recordsById } from "../../model/records";
import { goToGame, goToReview } from "../../routing/router";
import { Icon, type IconName } from "../../ui/art/Icon";
import { Button } from "../../ui/Button";
import { helpText } from "./help";
import { hueOf, namesOf } from "./names";
import { Thumbnail } from "./Thumbnail";

const IDLE_MS = 300;

function shortDate(day: Day): string {
  const year = day.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  return dayFormat({ day: "numeric", month: "short", year })(day).replace(" ", "\u00a0");
}

export function standing({ source, card }: Game): [IconName, string] {
  const { status, winnable, filled, total, ms, run } = card;
  if (run) return [winnable ? "play" : "trophy", t("runs-standing", { stage: run.stage, score: run.score })];
  const time = !isForChildren(source) && clockText(ms);
  if (status === "won") return ["trophy", time ? t("daily-won", { time }) : t("games-solved")];
  const progress = t("games-progress", { filled, total }) + (time ? ` · ${time}` : "");
  if (winnable) return ["play", progress];
  return status === "lost"
    ? ["heart-broken", `${t("games-lost")} · ${progress}`]
    : ["warning", `${t("games-stuck")} · ${progress}`];
}

interface Props {
  game: Game;
  onShare(game: Game): void;
  onRemove(game: Game): void;
}

export function GameRow({ game, onShare, onRemove }: Props) {
  const { source, card, played } = game;
  const names = namesOf(source);
  const [icon, state] = standing(game);
  const origin = source.daily
    ? `${t("daily")} · ${shortDate(source.daily)}`
    : source.code && t("games-shared");
  const date = played > 0 && dayOf(played);
  // A restored game has no record of its own.
  const record = card.status === "won" && (game.record ?? recordsById.value.get(game.id));
  const help = record && helpText(record);
  const hasReview = !card.winnable && !source.run;
  const titleId = useId();
  const tool = (name: IconName, action: string, onClick: () => void) => (
    <Button
      look="round"
      icon={name}
      label={t(action)}
      aria-describedby={titleId}
      data-action={action}
      onClick={onClick}
    />
  );
  return (
    <li class={`kept-game ${hueOf(source)}`} style={`--tools:${hasReview ? 3 : 2}`} data-kept={card.status}>
      <button type="button" class="kept-open pressable" data-action="open" onClick={() => goToGame(game)}>
        <span class="spoken-only">{t(card.winnable ? "continue" : "show-result")} </span>
        <Thumbnail game={game} />
        <span id={titleId} class="kept-title">
          <b>{names.game}</b> {names.level}{" "}
        </span>
        <span class="kept-state">
          <Icon name={icon} />
          {state}{" "}
          {help && (
            <span class="kept-help" title={help}>
              <Icon name="hint" />
              <span class="spoken-only">{help} </span>
            </span>
          )}
        </span>
        <span class="kept-when">
          {origin && <span class="kept-origin">{origin} </span>}
          {date && date !== source.daily && <time dateTime={date}>{shortDate(date)}</time>}
        </span>
        <span class="meter" aria-hidden="true">
          <span style={`transform:scaleX(${card.filled / (card.total || 1)})`} />
        </span>
      </button>
      <span class="kept-tools">
        {hasReview && tool("review", "review", () => goToReview(game))}
        {tool("share", "share", () => onShare(game))}
        {tool("bin", "remove", () => onRemove(game))}
      </span>
    </li>
  );
}

/** A first row costs far more than any other, mostly for the browser's data on dates, so one is drawn unseen. */
export function warmUpRows(): () => void {
  const timer = setTimeout(() => {
    const [game] = games.peek();
    const [nowhere, ignore] = [document.createElement("ul"), () => {}];
    if (game) render(<GameRow game={game} onShare={ignore} onRemove={ignore} />, nowhere);
    render(null, nowhere);
  }, IDLE_MS);
  return () => clearTimeout(timer);
}
