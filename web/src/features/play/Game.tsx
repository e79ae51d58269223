import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Magnifier } from "../../board/Magnifier";
import { Stage } from "../../board/Stage";
import type { View } from "../../engine/types";
import { t } from "../../i18n/messages";
import { sentence } from "../../i18n/phrases";
import { useKeptGame } from "../../model/keptGame";
import type { Session } from "../../model/session";
import type { LiveMode } from "../../modes/mode";
import { outcome } from "../../modes/parts/status";
import { modeOf } from "../../modes/registry";
import { announce, hush } from "../../ui/announcer";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { rescueFocus } from "../../ui/focus";
import { Logo } from "../../ui/Logo";
import type { Remark } from "../../ui/remarks";
import { Legend } from "../print/Legend";
import { RaceBar } from "../share/RaceBar";
import { Sharing } from "../share/ShareDialog";
import { SheetsButton } from "../sheets/SheetsButton";
import { HowToPlayButton } from "../tutorial/HowToPlayButton";
import { Tips } from "../tutorial/Tips";
import { DeadEnd } from "./DeadEnd";
import { Ending } from "./Ending";
import { Flourishes, useSound } from "./feedback";
import { GameHeader } from "./GameHeader";
import { MessageLine } from "./MessageLine";
import { Progress } from "./Progress";
import { ResetButton } from "./ResetButton";
import { SeedBar } from "./SeedBar";
import { useHolds } from "./useHolds";

const UNCOUNTED: Remark = { text: () => t("daily-uncounted"), tone: "plain", key: 0 };

function PauseCover({
  view,
  onResume,
  children,
}: {
  view: View;
  onResume(): void;
  children: ComponentChildren;
}) {
  const { source } = useKeptGame();
  return (
    <div class="pause-cover">
      <Logo />
      <h2 class="gradient-text">{t("paused")}</h2>
      <Button look="primary" icon="play" label={t("resume")} data-action="resume" onClick={onResume} />
      <div class="pause-more">
        <HowToPlayButton game={view} />
        {children ?? (
          <>
            <Button icon="print" label={t("print")} data-action="print" onClick={() => print()} />
            <SheetsButton like={source} />
          </>
        )}
      </div>
    </div>
  );
}

/** A live game: what its mode supplies, framed by header, message line, pause, seed bar and ending. */
export function Game({
  session,
  mode = modeOf(session.view.peek()),
}: {
  session: Session;
  mode?: LiveMode | undefined;
}) {
  const play = mode.usePlay(session);
  const { overlay, instead } = play;
  const { remarks, prompt, hud, zoom, palette, tools, resetIsTool, panel, novelty, deadEnd, hidesClock } =
    play;
  const view = session.view.value;
  const summary = session.summary.value;
  const status = session.status.value;
  // A board that can no longer be won stays in sight behind its dialog.
  const paused = status === "paused" && !deadEnd;
  const kept = useKeptGame();
  const warns = view.moves === 0 && view.status === "playing" && kept.isUncounted;
  const remark = paused ? null : (remarks.current.value ?? (warns ? UNCOUNTED : null));
  const seedBar = useMemo(
    () => (
      <SeedBar seed={view.seed} remarks={remarks}>
        {!resetIsTool && <ResetButton class="quiet-reset" />}
      </SeedBar>
    ),
    [remarks],
  );
  const board = (
    <>
      {play.board}
      <Flourishes session={session} mode={mode} />
    </>
  );
  useSound(session, mode);
  useHolds(session);

  useLayoutEffect(() => {
    if (status === "playing") {
      announce(warns && UNCOUNTED.text(), prompt);
    } else if (paused) {
      hush();
      if (session.holds.peek().includes("pause")) announce(sentence("paused"));
    } else if (status !== "paused") {
      announce(outcome(view, !hidesClock));
    }
    // Pausing hides the board, and resuming takes the cover's button away. A closing dialog goes first.
    if (status !== "intro") queueMicrotask(() => rescueFocus());
  }, [status]);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: keys skip it in useGameKeys
    <div
      class={classes(
        "game",
        view.rules,
        play.look,
        kept.source.run && "in-run",
        view.variant !== "classic" && "with-rules",
        Boolean(palette) && "padded",
        paused && "covered",
        Boolean(panel) && "talking",
      )}
      onClick={() => status === "intro" && session.hold("intro", false)}
    >
      <GameHeader session={session} hidesClock={Boolean(hidesClock)} />
      {instead?.race ?? <RaceBar summary={summary} />}
      <Progress summary={summary} />
      {hud}
      <Stage>
        {zoom ? (
          <Magnifier zoom={zoom} steppedBack={status !== "playing" || Boolean(panel)}>
            {board}
          </Magnifier>
        ) : (
          board
        )}
        {overlay}
        {paused && (
          <PauseCover view={view} onResume={() => session.hold("pause", false)}>
            {instead?.pauseButtons}
          </PauseCover>
        )}
      </Stage>
      {palette}
      {instead?.tips ?? <Tips session={session} novelty={novelty} remark={remark} />}
      <MessageLine view={view} remark={remark} prompt={paused ? "" : prompt} />
      <div class="tools">
        {resetIsTool && <ResetButton look="tool" />}
        {tools}
      </div>
      {panel}
      <Legend view={view} />
      {instead?.seedBar ?? seedBar}
      {deadEnd && <DeadEnd {...deadEnd} />}
      {view.status !== "playing" && (instead?.ending ?? <Ending view={view} summary={summary} />)}
      <Sharing />
    </div>
  );
}
