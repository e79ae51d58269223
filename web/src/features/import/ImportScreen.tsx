import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Stage } from "../../board/Stage";
import type { Flaw } from "../../engine/types";
import { t, words } from "../../i18n/messages";
import { HOME_ADDRESS } from "../../routing/addresses";
import { goUp } from "../../routing/router";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Meter } from "../../ui/Meter";
import { Study, Verdict } from "../../ui/study/Study";
import { useScreen } from "../../ui/useScreen";
import { variantNames } from "../games/names";
import { PrintedRules } from "../variants/PrintedRules";
import { BoardRules, Layers } from "./BoardRules";
import { Collection } from "./Collection";
import { changeDraft, changeDrawing, chooseSize, draft, drawing, earlier, undoDraft } from "./draft";
import { blankDrawing, layersOf } from "./drawing";
import { Editor } from "./Editor";
import { Export } from "./Export";
import { Findings, spokenFindings } from "./Findings";
import { clueCount, emptyLine, SIZES, sizeText } from "./lines";
import { Others } from "./Others";
import { Pad } from "./Pad";
import { PlayButtons } from "./Playing";
import { chosen, collection, isChoosing, progress, refusal, stopReading } from "./reading";
import { Sources } from "./Sources";
import { cursor } from "./sheet";
import { Tally } from "./Tally";
import { useTyping } from "./typing";
import { type Standing, useStanding } from "./useStanding";
import "./import.css";
import "./drawing.css";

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

function Checking({ progress }: Pick<Standing, "progress">) {
  return (
    <div class="reading">
      <span>{t("coach-thinking")}</span>
      <Meter label={t("coach-thinking")} fraction={progress.value} />
    </div>
  );
}

/** The cells and cages that the verdict and the flaws point at. */
function marksOf({ board, checked, flaws }: Standing) {
  if (checked?.verdict === "several") return { wrong: [], broken: [], open: checked.cells };
  const cageOf = ({ cells }: Flaw) => board.cages.findIndex((cage) => cage.cells.join() === cells.join());
  const blamed = board.cages.flatMap(({ cells }, cage) => (checked?.cages.includes(cells[0]) ? cage : []));
  const others = flaws.filter((flaw) => cageOf(flaw) < 0);
  return {
    wrong: [...others, ...(checked ? [checked] : [])].flatMap(({ cells }) => cells),
    broken: [...flaws.map(cageOf).filter((cage) => cage >= 0), ...blamed],
    open: [],
  };
}

function dropMarks(): void {
  const { marks, ...frame } = drawing.peek().frame ?? {};
  changeDrawing({ frame });
}

/** Empties the board and keeps its rules. */
function clear(): void {
  const { size, variant, layer } = drawing.peek();
  const drawn = variant === "classic" ? null : { ...blankDrawing(size), variant, layer };
  changeDraft({ line: emptyLine(size), drawn });
  cursor.value = 0;
}

export function ImportScreen() {
  const puzzle = draft.value;
  const drawn = drawing.value;
  const clues = clueCount(puzzle);
  const standing = useStanding();
  const { board, sketched, asked, checked, problem } = standing;
  const hasLayers = layersOf(drawn).length > 1;
  const hasMarks = Boolean(drawn.frame?.marks);
  const isBlank =
    !clues && !hasMarks && drawn.cages.length === 0 && drawn.regions.every((region) => region < 0);
  const dialog = useSignal<"rules" | "export" | null>(null);
  const show = (shown: typeof dialog.value) => () => {
    dialog.value = shown;
  };
  const trouble = refusal.value ?? problem;
  const lastVerdict = useRef("");
  const from =
    chosen.value?.puzzle === puzzle && collection.value.includes(chosen.value) && chosen.value.line;
  useScreen(t("page-title", { screen: t("import") }));
  useTyping();
  useLayoutEffect(() => stopReading, []);

  useLayoutEffect(() => {
    cursor.value = 0;
  }, [board.size]);
  useLayoutEffect(() => {
    refusal.value = null;
  }, [puzzle, drawn]);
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
      class={classes("import", board.size > 9 && "long-pad", hasLayers && "layered")}
      label={t("import")}
      page={trouble ?? checked ?? standing.flaws[0]?.id}
      bar={
        <>
          <Button look="round" icon="back" label={t("home")} onClick={() => goUp(HOME_ADDRESS)} />
          <div class="bar-title">
            <h1 class="gradient-text">{t("import")}</h1>
            <p>
              {from
                ? t("import-line", { line: String(from) })
                : variantNames(drawn.variant).join(" + ") || t("level-clues", { clues })}
            </p>
            <PrintedRules variant={drawn.variant} />
          </div>
          <Button
            aria-haspopup="dialog"
            onClick={show("rules")}
            look="round"
            icon="cage"
            label={t("import-board-rules")}
            data-action="board-rules"
          />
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
          <Editor board={board} {...marksOf(standing)} />
        </Stage>
      }
      controls={
        <>
          <Pad />
          <div class="study-buttons">
            {hasLayers ? <Layers /> : <Sources look="plain" />}
            {tool("undo", "undo", earlier.value.length === 0, undoDraft)}
            {tool("bin", "import-clear", isBlank, clear)}
          </div>
          <PlayButtons asked={asked} checked={checked}>
            {hasLayers && <Sources look="round" />}
          </PlayButtons>
          {dialog.value === "rules" && <BoardRules onClose={show(null)} />}
          {dialog.value === "export" && asked && <Export asked={asked} onClose={show(null)} />}
          {isChoosing.value && <Collection onClose={stopReading} />}
        </>
      }
    >
      <Reading />
      {trouble && <Verdict tone="bad" icon="warning" text={words(trouble)} />}
      {sketched && <Tally sketched={sketched} flaws={standing.flaws} />}
      {asked && checked && (
        <div class="findings">
          <div>
            <Findings asked={asked} checked={checked} board={board} />
            {hasMarks && <p>{t("import-marks")}</p>}
          </div>
          {asked.variant && (
            <Button
              look="round"
              icon="share"
              label={t("import-export")}
              aria-haspopup="dialog"
              data-action="export"
              onClick={show("export")}
            />
          )}
        </div>
      )}
      {!clues && !asked && drawn.layer === "clues" && <p>{t("import-help")}</p>}
      {!clues && !asked && drawn.layer === "regions" && sketched?.named && <p>{t("import-regions-done")}</p>}
      {asked && !checked && !problem && <Checking progress={standing.progress} />}
      <Others>
        {hasMarks && (
          <Button class="saved-game" icon="erase" label={t("import-drop-marks")} onClick={dropMarks} />
        )}
        {isBlank && drawn.variant === "classic" && (
          <Button
            class="saved-game"
            icon="cage"
            label={t("import-board-rules")}
            aria-haspopup="dialog"
            onClick={show("rules")}
          />
        )}
      </Others>
    </Study>
  );
}
