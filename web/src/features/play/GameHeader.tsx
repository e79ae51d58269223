import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import { useKeptGame } from "../../model/keptGame";
import type { Session } from "../../model/session";
import { backArrow } from "../../routing/router";
import { Icon, type IconName } from "../../ui/art/Icon";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { secondTapGuard } from "../../ui/input/doubleTap";
import { MuteButtons } from "../../ui/MuteButtons";
import { namesOf, variantNames } from "../games/names";
import { SettingsButton } from "../settings/SettingsButton";
import { PrintedRules } from "../variants/PrintedRules";
import { backLabel, backToPicker } from "./leaving";

/** In letters. */
const SHORT_NAME = 7;

/** An icon, because a narrow header has no room for one more word. */
function Mark({ icon, label }: { icon: IconName; label: string }) {
  return (
    <span class={`game-mark ${icon}`} title={label}>
      <Icon name={icon} />
      <span class="spoken-only">{label}</span>
    </span>
  );
}

function Elapsed({ session }: { session: Session }) {
  const time = useComputed(() => clockText(session.view.value.elapsed_ms)).value;
  return (
    <span class="elapsed" role="timer" aria-label={t("elapsed-label", { time })}>
      {time}
    </span>
  );
}

/** It follows only what it shows, so a move does not draw it again. */
export function GameHeader({ session, hidesClock }: { session: Session; hidesClock: boolean }) {
  const isOver = useComputed(() => session.view.value.status !== "playing").value;
  const coached = useComputed(() => session.summary.value.coached).value;
  const stage = useComputed(() => session.summary.value.stage).value;
  const { source, isReplay } = useKeptGame();
  const names = namesOf(source);
  const isTaught = Boolean(source.lesson || source.stage);
  const [first = names.family, ...joined] = isTaught ? [] : variantNames(source.variant);
  const paused = !isOver && session.holds.value.includes("pause");
  const repeats = useMemo(() => secondTapGuard<string>(), []);
  // A double tap would pause and resume, and leave the timer running for a player who has looked away.
  const togglePause = (click: MouseEvent) => {
    if (!repeats("pause", click)) session.hold("pause", !paused);
  };
  // A stage says at its end what help has cost.
  const mark =
    coached && !source.stage ? (
      <Mark icon="coach" label={t(session.view.peek().rules === "paper" ? "helped-ending" : "coached")} />
    ) : (
      isReplay && <Mark icon="reset" label={t("replayed-ending")} />
    );
  // An imported puzzle's title fills its line, and the line below holds little.
  const marksBelow = Boolean(source.puzzle) && !isTaught;
  return (
    <header class="bar">
      <Button look="round" icon="back" {...backArrow(backLabel(source), () => backToPicker(source))} />
      <div class="bar-title">
        <div class={classes("title-line", isTaught && "cut")}>
          <h1
            class={classes(
              "gradient-text",
              (source.puzzle || (source.variant && first.length > SHORT_NAME)) && "long",
            )}
          >
            {first}
            {joined.length > 0 && (
              <span class="joined" data-preview={joined.length}>
                <span>{["", ...joined].join(" + ")}</span>
              </span>
            )}
          </h1>
          {!marksBelow && mark}
        </div>
        <p>
          <span>{stage ? t("run-stage", { stage }) : names.level}</span>
          {!hidesClock && <Elapsed session={session} />}
          {session.view.peek().relaxed && <Mark icon="relaxed" label={t("relaxed")} />}
          {source.run && source.daily && <Mark icon="calendar" label={t("runs-daily")} />}
          {marksBelow && mark}
        </p>
        <PrintedRules variant={session.view.peek().variant} />
      </div>
      <MuteButtons />
      <Button
        look="round"
        icon={paused ? "play" : "pause"}
        label={t(paused ? "resume" : "pause")}
        data-action="pause"
        onClick={togglePause}
        disabled={isOver}
      />
      <SettingsButton />
    </header>
  );
}
