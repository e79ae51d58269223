import { Glyph, isLetter, symbolName, symbolsOf } from "../../board/symbols";
import type { DealView, Summary } from "../../engine/types";
import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import { Cat } from "../../ui/art/Cat";
import { Icon } from "../../ui/art/Icon";
import { classes } from "../../ui/classes";
import type { DealController } from "./controller";
import { HURRY_MS } from "./feedback";
import "./hud.css";

/** More hearts than this are shown as one heart and a number. */
const HEARTS_IN_A_ROW = 4;

function Hearts({ view, gainedAt }: { view: DealView; gainedAt: number | null }) {
  const { lives } = view;
  const slots = lives > HEARTS_IN_A_ROW ? 1 : Math.max(lives, view.start_lives);
  return (
    <div class="hearts pill" role="img" aria-label={t("lives-label", { lives })} data-lives={lives}>
      {Array.from({ length: slots }, (_, slot) => (
        <Icon
          key={slot}
          name={slot < lives ? "heart" : "heart-broken"}
          class={slot < lives ? "full" : "lost"}
        />
      ))}
      {lives > HEARTS_IN_A_ROW && <b>×{lives}</b>}
      {gainedAt !== null && <Icon key={`gained-${gainedAt}`} name="heart" class="full floating" />}
    </div>
  );
}

export function DealtPiece({ view, covered }: { view: DealView; covered: boolean }) {
  const { piece } = view;
  if (!piece || covered) {
    return (
      <div class="piece spent">
        <Icon name={view.cells.includes(0) ? "paw" : "trophy"} />
      </div>
    );
  }
  const symbols = symbolsOf(view);
  const special = "cat" in piece;
  const name = special ? t(`cat-name-${piece.cat}`) : symbolName(symbols, piece.value);
  return (
    <div
      class={classes(
        "piece",
        symbols,
        special ? "special" : isLetter(symbols, piece.value) && "lettered",
        view.piece_waits && "waiting",
      )}
      role="img"
      aria-label={t("piece-label", { symbol: name })}
      data-piece={special ? piece.cat : piece.value}
    >
      <span key={view.piece_number} class="piece-face">
        {special ? <Cat id={piece.cat} /> : <Glyph symbols={symbols} value={piece.value} />}
      </span>
    </div>
  );
}

export function TimerPill({ view, fullMs }: { view: DealView; fullMs: number }) {
  const left = view.piece_ms_left;
  const cursed = view.timer_rate > 1;
  const seconds = Math.ceil((left ?? fullMs) / 1000);
  const hurry = left !== null && left <= HURRY_MS;
  return (
    <div
      class={classes("timer pill", cursed && "cursed", hurry && "hurry")}
      role="timer"
      aria-label={t("timer-label", { seconds })}
    >
      <span class="timer-track">
        <span key={view.piece_number} style={`transform:scaleX(${(left ?? fullMs) / fullMs})`} />
      </span>
      <Icon name={hurry ? "warning" : "timer"} />
      <b>{left === null ? "–:––" : clockText(seconds * 1000)}</b>
      {cursed && <span class="badge">×{view.timer_rate}</span>}
    </div>
  );
}

export function CellsLeft({ summary }: { summary: Summary }) {
  const cells = summary.total - summary.filled;
  return (
    <div class="pill" role="img" aria-label={t("cells-left-label", { cells })}>
      <Icon name="grid" />
      <b>{cells}</b>
    </div>
  );
}

export function DealHud({ controller }: { controller: DealController }) {
  const view = controller.session.view.value;
  const timed = view.piece_ms !== null && view.status === "playing";
  return (
    <div class="hud">
      <Hearts view={view} gainedAt={controller.lifeGainedAt.value} />
      <DealtPiece view={view} covered={controller.session.status.value === "paused"} />
      {timed ? (
        <TimerPill view={view} fullMs={view.piece_ms ?? 0} />
      ) : (
        <CellsLeft summary={controller.session.summary.value} />
      )}
    </div>
  );
}
