import { useSignal } from "@preact/signals";
import { useCallback, useLayoutEffect, useRef } from "preact/hooks";
import { EngineError, request } from "../../engine/client";
import { t } from "../../i18n/messages";
import { saveOf } from "../../model/games/copies";
import { type Game, games, hasMoves, latestFirst } from "../../model/games/games";
import { loadSave } from "../../model/games/loading";
import { removeGame } from "../../model/games/tidying";
import { HOME_ADDRESS } from "../../routing/addresses";
import { goUp, visit } from "../../routing/router";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/Button";
import { rescueFocus } from "../../ui/focus";
import { Logo } from "../../ui/Logo";
import { useScreen } from "../../ui/useScreen";
import { BackupButtons } from "../backup/Backup";
import { safetyAdvice } from "../backup/safety";
import { ShareDialog } from "../share/ShareDialog";
import { GameRow } from "./GameRow";
import { namesOf } from "./names";
import "./games.css";

/** A phone's screenful is drawn at once, and the rest in batches, as the end of the list comes into view. */
const FIRST_ROWS = 4;
const BATCH = 12;

/** A removed game leaves its place to a way back, so no other row slides under a second tap. */
type Row = Game & { undo?: () => void };

/** Where the list was when the player last left it, for the browser's Back. */
let left = { shown: FIRST_ROWS, top: 0 };

async function codeOf(game: Game, ghost: boolean): Promise<string> {
  const loaded = await loadSave(saveOf(game));
  if (typeof loaded === "string") throw new EngineError(`error-save-${loaded}`);
  return request("share", { game: loaded.game, ghost }).finally(() =>
    request("close", { game: loaded.game }),
  );
}

function RemovedRow({ game, onUndo }: { game: Game; onUndo(): void }) {
  return (
    <li class="kept-game removed">
      <p>{t("games-removed", namesOf(game.source))}</p>
      <Button icon="undo" label={t("games-undo")} data-action="undo" onClick={onUndo} />
    </li>
  );
}

/** Hands the focus to the row that is about to take the place of the one that has it. */
function keepFocusInPlace(): void {
  const rows = () => [...document.querySelectorAll(".kept-game")];
  const place = rows().findIndex((row) => row.contains(document.activeElement));
  queueMicrotask(() => rescueFocus(rows()[place]?.querySelector("button")));
}

function More({ onNear }: { onNear(): void }) {
  const end = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = end.current?.closest("main");
    const watcher = new IntersectionObserver(([seen]) => seen?.isIntersecting && onNear(), {
      root,
      rootMargin: "50%",
    });
    watcher.observe(end.current as Element);
    return () => watcher.disconnect();
  }, [onNear]);
  return <div ref={end} class="games-more" />;
}

export function GamesScreen() {
  useScreen(t("page-title", { screen: t("games") }));
  const screen = useRef<HTMLElement>(null);
  const shown = useSignal(visit.peek().isReturn ? left.shown : FIRST_ROWS);
  useLayoutEffect(() => {
    const main = screen.current as HTMLElement;
    if (visit.peek().isReturn) main.scrollTop = left.top;
    return () => {
      left = { shown: shown.peek(), top: main.scrollTop };
    };
  }, []);
  const removed = useSignal<Row[]>([]);
  const sharing = useSignal<Game | null>(null);
  const rows: Row[] = [...games.value.filter(hasMoves), ...removed.value].sort(latestFirst);
  const unfinished = rows.filter(({ card }) => card.winnable);
  const finished = rows.filter(({ card }) => !card.winnable);

  // The same functions each time, so that a further batch does not draw the earlier rows again.
  const share = useCallback((game: Game) => {
    sharing.value = game;
  }, []);
  const remove = useCallback((game: Game) => {
    removed.value = [...removed.value, { ...game, key: `${game.key}-removed`, undo: removeGame(game) }];
    announce(t("games-removed", namesOf(game.source)));
    keepFocusInPlace();
  }, []);
  const bringBack = (row: Row) => {
    removed.value = removed.value.filter((other) => other !== row);
    row.undo?.();
    keepFocusInPlace();
  };
  const section = (title: string, all: Row[], most: number) =>
    all.length > 0 &&
    most > 0 && (
      <section>
        <h2>
          {title} <span>{all.filter((row) => !row.undo).length}</span>
        </h2>
        <ul>
          {all
            .slice(0, most)
            .map((row) =>
              row.undo ? (
                <RemovedRow key={row.key} game={row} onUndo={() => bringBack(row)} />
              ) : (
                <GameRow key={row.key} game={row} onShare={share} onRemove={remove} />
              ),
            )}
        </ul>
      </section>
    );

  const shared = sharing.value;
  return (
    <>
      <main ref={screen} class="sheet my-games scrolls">
        <header class="bar">
          <Button look="round" icon="back" label={t("home")} onClick={() => goUp(HOME_ADDRESS)} />
          <div class="bar-title">
            <h1 class="gradient-text">{t("games")}</h1>
          </div>
        </header>
        {section(t("games-unfinished"), unfinished, shown.value)}
        {section(t("games-finished"), finished, shown.value - unfinished.length)}
        {rows.length === 0 && (
          <div class="games-none">
            <Logo />
            <p>{t("games-none")}</p>
          </div>
        )}
        {rows.length > shown.value ? (
          <More
            onNear={() => {
              shown.value += BATCH;
            }}
          />
        ) : (
          <footer>
            <p>{t(safetyAdvice())}</p>
            <BackupButtons />
          </footer>
        )}
      </main>
      {shared && (
        <ShareDialog
          finished={shared.card.status !== "playing"}
          codeOf={(ghost) => codeOf(shared, ghost)}
          onClose={() => {
            sharing.value = null;
          }}
        />
      )}
    </>
  );
}
