import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Glyph, symbolsOf } from "../../board/symbols";
import type { RunView } from "../../engine/types";
import { t } from "../../i18n/messages";
import { pointsText } from "../../i18n/points";
import { clockText } from "../../i18n/time";
import { Cat } from "../../ui/art/Cat";
import { Icon } from "../../ui/art/Icon";
import { classes } from "../../ui/classes";
import { CellsLeft, DealtPiece, TimerPill } from "../deal/DealHud";
import type { RunController } from "./controller";
import { GainReasons } from "./Points";
import { aheadText } from "./words";
import "./hud.css";

type Props = { controller: RunController };

function Lives({ controller }: Props) {
  const { view } = controller.session;
  const lives = useComputed(() => view.value.lives).value;
  const isShielded = useComputed(() => view.value.shields > 0).value;
  const gainedAt = controller.lifeGainedAt.value;
  return (
    <div
      class={classes("hearts pill", isShielded && "shielded")}
      role="img"
      aria-label={t("lives-label", { lives }) + (isShielded ? `, ${t("gift-name-shield")}` : "")}
      data-lives={lives}
    >
      {Array.from({ length: view.peek().start_lives }, (_, slot) => (
        <Icon
          key={slot}
          name={slot < lives ? "heart" : "heart-broken"}
          class={slot < lives ? "full" : "lost"}
        />
      ))}
      {gainedAt !== null && <Icon key={`gained-${gainedAt}`} name="heart" class="full floating" />}
    </div>
  );
}

function Ahead({ view }: { view: RunView }) {
  const { ahead } = view;
  if (!ahead) return null;
  return (
    <span
      class="run-ahead small-piece"
      role="img"
      aria-label={aheadText(view) || ""}
      data-ahead={"cat" in ahead ? ahead.cat : ahead.value}
    >
      {"cat" in ahead ? <Cat id={ahead.cat} /> : <Glyph symbols={symbolsOf(view)} value={ahead.value} />}
    </span>
  );
}

/** The fill is the share of the piece's time in which a placement still raises the combo. */
function Combo({ view }: { view: RunView }) {
  const { combo, multiplier, quick_until_ms: until, elapsed_ms: now } = view;
  const span = useMemo(() => (until ?? 0) - now, [view.piece_number, view.stage, until === null]);
  const left = until !== null && span > 0 ? Math.min(1, Math.max(0, until - now) / span) : 0;
  return (
    <div
      class={classes("combo pill", multiplier > 1 && "hot")}
      role="img"
      aria-label={t("run-combo", { combo, multiplier })}
      data-combo={combo}
    >
      <span class="timer-track">
        <span style={`transform:scaleX(${left})`} />
      </span>
      <Icon name="flame" />
      <b>{combo}</b>
      <span key={multiplier} class="times">
        ×{multiplier}
      </span>
    </div>
  );
}

export function RunHud({ controller }: Props) {
  const { session } = controller;
  const view = session.view.value;
  const score = pointsText(view.score);
  const lives = useMemo(() => <Lives controller={controller} />, [controller]);
  return (
    <div class="hud run-hud" data-stage={view.stage}>
      {lives}
      <div class="run-hand">
        <DealtPiece view={view} covered={session.status.value === "paused"} />
        <Ahead view={view} />
      </div>
      <div class="run-clock">
        {view.piece_ms !== null && view.piece ? (
          <TimerPill view={view} fullMs={view.piece_ms} />
        ) : (
          <CellsLeft summary={session.summary.value} />
        )}
        {view.bank_ms >= 1000 && (
          <span class="badge" title={t("gift-name-bank")}>
            <span class="spoken-only">{t("gift-name-bank")} </span>+{clockText(view.bank_ms)}
          </span>
        )}
      </div>
      <button
        type="button"
        class="score pill"
        aria-label={`${t("runs-score")}: ${score}`}
        aria-haspopup="dialog"
        data-action="tally"
        data-score={view.score}
        onClick={() => controller.open("tally")}
      >
        <b>{score}</b>
        {view.risk_percent > 0 && (
          <span class="badge" aria-hidden="true" data-preview={`+${view.risk_percent}%`} />
        )}
      </button>
      <GainReasons controller={controller} />
      <Combo view={view} />
    </div>
  );
}
