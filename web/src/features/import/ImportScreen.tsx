import { useLayoutEffect, useRef } from "preact/hooks";
import { Stage } from "../../board/Stage";
import { GAMES } from "../../engine/catalogue";
import { t, words } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import { gameToContinue } from "../../model/games/games";
import { HOME_ADDRESS } from "../../routing/addresses";
import { goToGame, goUp } from "../../routing/router";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { openDialogs } from "../../ui/Dialog";
import { tryFocus } from "../../ui/focus";
import { Meter } from "../../ui/Meter";
import { Study, Verdict } from "../../ui/study/Study";
import { useAnswer } from "../../ui/study/useAnswer";
import { useScreen } from "../../ui/useScreen";
import { Collection } from "./Collection";
import { changeDraft, chooseSize, draft, earlier, undoDraft } from "./draft";
import { Editor, Pad } from "./Editor";
import { Findings, spokenFindings } from "./Findings";
import { clueCount, emptyLine, SIZES, sizeText } from "./lines";
import { PlayButtons } from "./Playing";
import { chosen, collection, isChoosing, isReading, progress, refusal, stopReading } from "./reading";
import { Sources } from "./Sources";
import { cursor, obey, sheet } from "./typing";
import "./import.css";

const isCharacter = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent) =>
  /^\S$/.test(key) && !(ctrlKey || metaKey || altKey);

function useTyping(): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (openDialogs.peek().length > 0) return;
      if (event.target instanceof HTMLSelectElement) {
        // The list of sizes keeps its arrows, but would take a typed 4 to mean 4×4.
        if (!isCharacter(event)) return;
        // A copy has no target, so it does not count as typed into a field.
        obey(new KeyboardEvent(event.type, event));
      } else if (!obey(event)) return;
      event.preventDefault();
      queueMicrotask(() => tryFocus(document.querySelector(".editor .focused")));
    };
    document.addEventListener("keydown", onKey);
    return () => {
      document.removeEventListener("keydown", onKey);
      stopReading();
    };
  }, []);
}

function Reading() {
  const fraction = progress.value;
  if (fraction === null) return null;
  return (
    <div class="reading">
      <span>{t("import-reading")}</span>
      <Meter label={t("import-reading")} fraction={fraction} />
      <Button class="saved-game" label={t("cancel")} onClick={stopReading} />
    </div>
  );
}

/** The ways on from here that are not the draft's: the rest of a collection, and unfinished games. */
function Others() {
  const count = collection.value.filter(({ puzzle }) => puzzle).length;
  const reopen = () => {
    isChoosing.value = true;
  };
  return (
    <div class="others">
      {count > 0 && (
        <Button class="saved-game" icon="menu" label={t("import-collection", { count })} onClick={reopen} />
      )}
      {GAMES.map((game) => {
        const saved = gameToContinue(`imported:${game.id}`);
        return (
          saved && (
            <Button
              key={game.id}
              class="saved-game"
              icon="play"
              label={[
                t("continue"),
                t(`import-rules-${saved.source.rules}`),
                sizeText(game.size),
                clockText(saved.card.ms),
              ].join(" · ")}
              data-action="continue"
              onClick={() => goToGame(saved)}
            />
          )
        );
      })}
    </div>
  );
}

export function ImportScreen() {
  const puzzle = draft.value;
  const { board } = sheet.value;
  const clues = clueCount(puzzle);
  // What is being read will take this puzzle's place, so it must not wait for its verdict.
  const { result: first, problem } = useAnswer("check", clues && !isReading.value ? { puzzle } : null);
  // "No solution" is said at once, and the clues to blame follow.
  const blamed = useAnswer("check", first?.verdict === "none" ? { puzzle, blame: true } : null);
  const checked = blamed.result ?? first;
  const trouble = refusal.value ?? problem;
  const lastVerdict = useRef("");
  const from =
    chosen.value?.puzzle === puzzle && collection.value.includes(chosen.value) && chosen.value.line;
  useScreen(t("page-title", { screen: t("import") }));
  useTyping();

  useLayoutEffect(() => {
    cursor.value = 0;
  }, [board.size]);
  useLayoutEffect(() => {
    refusal.value = null;
  }, [puzzle]);
  useLayoutEffect(() => announce(trouble ? words(trouble) : false), [trouble]);
  useLayoutEffect(() => {
    if (!checked) return;
    // Said once, and not again after every clue that is typed.
    const isNews = checked.verdict !== "several" || lastVerdict.current !== "several" || from;
    if (isNews) announce(...spokenFindings(checked, board));
    lastVerdict.current = checked.verdict;
  }, [checked]);

  const tool = (icon: "undo" | "bin", id: string, isIdle: boolean, onClick: () => void) => (
    <Button look="round" icon={icon} label={t(id)} aria-disabled={isIdle} onClick={onClick} />
  );
  return (
    <Study
      class={classes("import", board.size > 9 && "long-pad")}
      label={t("import")}
      page={trouble ?? checked}
      bar={
        <>
          <Button look="round" icon="back" label={t("home")} onClick={() => goUp(HOME_ADDRESS)} />
          <div class="bar-title">
            <h1 class="gradient-text">{t("import")}</h1>
            <p>{from ? t("import-line", { line: String(from) }) : t("level-clues", { clues })}</p>
          </div>
          <select
            class="field"
            aria-label={t("import-size")}
            value={board.size}
            onChange={({ currentTarget }) => chooseSize(Number(currentTarget.value))}
          >
            {SIZES.map((size) => (
              <option key={size} value={size}>
                {sizeText(size)}
              </option>
            ))}
          </select>
        </>
      }
      board={
        <Stage>
          <Editor sheet={sheet.value} checked={checked} />
        </Stage>
      }
      controls={
        <>
          <Pad sheet={sheet.value} />
          <div class="study-buttons">
            <Sources />
            {tool("undo", "undo", earlier.value.length === 0, undoDraft)}
            {tool("bin", "import-clear", !clues, () => {
              changeDraft(emptyLine(board.size));
              cursor.value = 0;
            })}
          </div>
          <PlayButtons checked={checked} />
          {isChoosing.value && <Collection onClose={stopReading} />}
        </>
      }
    >
      <Reading />
      {trouble && <Verdict tone="bad" icon="warning" text={words(trouble)} />}
      {checked && <Findings checked={checked} board={board} />}
      {!clues && <p>{t("import-help")}</p>}
      {clues > 0 && !checked && !problem && !isReading.value && <p class="late">{t("coach-thinking")}</p>}
      <Others />
    </Study>
  );
}
