/** What a game on paper says. It tells nothing that is not drawn, so a right entry sounds like a wrong one. */

import { labelOf } from "../../board/Cell";
import { placeOf, spokenPlace } from "../../board/places";
import { nameIn, placesOf, ruledOut } from "../../board/readouts";
import { symbolsOf } from "../../board/symbols";
import { cageAt } from "../../board/variants/cages";
import type { BoardData, Judged, PaperEvent, PaperView } from "../../engine/types";
import { t } from "../../i18n/messages";
import { sentence } from "../../i18n/phrases";
import { announce } from "../../ui/announcer";
import type { Remarks } from "../../ui/remarks";
import { addition, breakage, openCombinations } from "./cages";
import { faultIn, markingsIn } from "./marks";

/** More cells than this are counted, and not read out. */
const READ_OUT = 3;

export const switched = (id: string, on: boolean) => t(on ? "said-on" : "said-off", { name: t(id) });

function cellSentence(view: PaperView, board: BoardData, cell: number): string {
  const text = labelOf({
    ...placeOf(view, cell),
    value: view.cells[cell],
    symbols: symbolsOf(view),
    given: view.clues[cell] > 0,
    fault: faultIn(view, board, cell),
    notes: view.notes[cell],
    markings: markingsIn(view)(cell),
  });
  return t("said-sentence", { text });
}

function changes(view: PaperView, board: BoardData, cells: number[]): string[] {
  if (cells.length > READ_OUT) return [t("said-changed", { cells: cells.length })];
  return cells.map((cell) => cellSentence(view, board, cell));
}

export function faults(view: PaperView, board: BoardData): string[] {
  const listed = (id: string, cells: number[]) =>
    cells.length > 0 ? [t(id, { cells: cells.length }), ...placesOf(view, cells)] : [];
  const isClash = (cell: number) => !["repeat", "sum"].includes(faultIn(view, board, cell) ?? "");
  return [
    ...listed("said-wrong-cells", view.wrong),
    ...listed("said-clashing", view.conflicts.filter(isClash)),
    ...view.broken_cages.flatMap((cage) => [
      breakage(view, board, cage),
      ...placesOf(view, board.cages[cage].cells.slice(0, 1)),
    ]),
  ];
}

function tellVerdict({ cells, wrong }: Judged, view: PaperView, remarks: Remarks): void {
  if (cells.length === 0) remarks.say(() => t("remark-nothing-to-check"));
  else if (wrong.length === 0) remarks.say(() => t("remark-checked-right"), "good");
  else {
    remarks.clear();
    announce(t("said-wrong-cells", { cells: wrong.length }), ...placesOf(view, wrong));
  }
}

export function tell(event: PaperEvent, view: PaperView, board: BoardData, remarks: Remarks): void {
  switch (event.type) {
    case "placed":
    case "marked":
    case "painted":
    case "erased":
      remarks.clear();
      announce(...changes(view, board, event.cells));
      break;
    case "combination": {
      const digits = addition(view, board.cages[cageAt(board, event.cell)].combinations[event.index]);
      announce(t(event.struck ? "said-struck" : "said-unstruck", { digits }));
      break;
    }
    case "undone":
    case "redone": {
      const said = event.layers.includes("combinations")
        ? [openCombinations(view, board, cageAt(board, event.cell))]
        : changes(view, board, event.cells);
      remarks.clear();
      announce(sentence(event.type === "undone" ? "undo" : "redo"), ...said);
      break;
    }
    case "rewound":
    case "returned":
      remarks.say(() => t(`remark-${event.type}`), "good");
      announce(...changes(view, board, event.cells));
      break;
    case "hinted": {
      const { cell, value } = event;
      remarks.say(
        () => t("remark-hinted", { ...spokenPlace(view, cell), symbol: nameIn(view, value) }),
        "good",
      );
      break;
    }
    case "ruled_out":
      remarks.say(() => ruledOut(view, event.value));
      break;
    case "checked":
      tellVerdict(event, view, remarks);
      break;
    case "checking_set":
      announce(...faults(view, board));
      break;
    case "candidates_set":
      announce(switched("setting-candidates", event.on));
      break;
    case "bookmarked":
      remarks.say(() => t("remark-bookmarked"), "good");
      break;
    case "full_but_wrong":
      announce(t("prompt-full-wrong"));
      break;
  }
}
