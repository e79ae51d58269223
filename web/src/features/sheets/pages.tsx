/** A class set on paper: its sheets, then their solutions. */

import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Grid } from "../../board/Grid";
import { Glyph, ownSymbolsOf, type Symbols, symbolsOfSize } from "../../board/symbols";
import { hasLines, Lines } from "../../board/variants/Lines";
import { t } from "../../i18n/messages";
import { classes } from "../../ui/classes";
import { familyName } from "../games/names";
import { sizeText, valuesOf } from "../import/lines";
import type { Made } from "./making";
import type { Order } from "./order";
import "./pages.css";

/** A solution shows what a pupil writes, which for cats and colours is their numbers. */
function PaperBoard({ made, symbols, solved }: { made: Made; symbols: Symbols; solved: boolean }) {
  return useMemo(() => {
    // Cages would only crowd so small a board.
    const board = solved ? { ...made.board, cages: [] } : made.board;
    const [clues, solution] = [made.puzzle, made.solution].map(valuesOf);
    const drawCell = (cell: number, frame: string) => (
      <span class={classes(frame, clues[cell] > 0 && "clue")}>
        {(solved || clues[cell] > 0) && (
          <Glyph symbols={clues[cell] ? symbols : symbolsOfSize(board.size)} value={solution[cell]} />
        )}
      </span>
    );
    return (
      <Grid board={board} class={symbols} role="group" aria-hidden drawCell={drawCell}>
        {!hasLines(board) && <Lines board={board} />}
      </Grid>
    );
  }, [made, symbols, solved]);
}

function ruleOf({ game }: Order): string {
  const [symbols, { size, variant }] = [ownSymbolsOf(game), game];
  const what = t(`sheet-each-${symbols === "dozen" ? "letters" : symbols}`, { size });
  const rule = t("sheet-rule", {
    shape: t(variant === "jigsaw" ? "sheet-shape-region" : "sheet-shape-box"),
    what,
  });
  return variant === "classic" || variant === "jigsaw" ? rule : `${rule} ${t(`rule-${variant}`)}`;
}

function Key({ symbols, size }: { symbols: Symbols; size: number }) {
  if (symbols !== "cats" && symbols !== "colours") return null;
  return (
    <p class="page-key">
      {t("sheets-key")}
      {Array.from({ length: size }, (_, index) => (
        <b key={index}>
          <span>
            <Glyph symbols={symbols} value={index + 1} />
          </span>
          {index + 1}
        </b>
      ))}
    </p>
  );
}

const solutionsToPage = (size: number) => (size > 9 ? 6 : size > 6 ? 12 : 20);

/** One node for each page. */
export function pagesOf(order: Order, puzzles: Made[]): VNode[] {
  const { game, level, seed, each, print, heading } = order;
  const symbols = ownSymbolsOf(game);
  const about = `${familyName(game)} ${sizeText(game.size)} · ${t(`level-name-${level}`)}`;
  const labelOf = (index: number) =>
    each > 1 ? `${Math.floor(index / each) + 1}.${(index % each) + 1}` : index + 1;

  const run = (slots: number, solved: boolean, titleOf: (page: number) => string, lead?: ComponentChildren) =>
    Array.from({ length: Math.ceil(puzzles.length / slots) }, (_, page) => (
      <section key={page} class={classes(`page holds-${slots}`, solved && "solutions")}>
        <header>
          <h2>{heading.trim() || familyName(game)}</h2>
          <b class="page-title">{titleOf(page)}</b>
        </header>
        {lead}
        <div class="page-boards">
          {puzzles.slice(page * slots, (page + 1) * slots).map((made, slot) => (
            <div key={slot}>
              {slots > 1 && <p>{labelOf(page * slots + slot)}</p>}
              <PaperBoard made={made} symbols={symbols} solved={solved} />
            </div>
          ))}
        </div>
        <footer>{`${about} · ${t("seed")} ${seed}`}</footer>
      </section>
    ));

  const lead = (
    <>
      <p class="page-name">{t("sheet-name")}</p>
      <p>{ruleOf(order)}</p>
      <Key symbols={symbols} size={game.size} />
    </>
  );
  const sheetTitle = (page: number) => t("sheets-number", { number: page + 1 });
  return [
    ...(print === "solutions" ? [] : run(each, false, sheetTitle, lead)),
    ...(print === "puzzles" ? [] : run(solutionsToPage(game.size), true, () => t("sheet-solutions"))),
  ];
}
