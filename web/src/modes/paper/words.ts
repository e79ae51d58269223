/** What a game on paper says. It tells nothing that is not drawn, so a right entry sounds like a wrong one. */
import { labelOf } from "../../board/Cell";
import { placeOf, spokenPlace } from "../../board/places";
import { nameIn, placesOf } from "../../board/readouts";
import { symbolsOf } from "../../board/symbols";
import type { Judged, PaperEvent, PaperView } from "../../engine/types";
import { t } from "../../i18n/messages";
import { sentence } from "../../i18n/phrases";
import { announce } from "../../ui/announcer";
import type { Remarks } from "../../ui/remarks";
import { faultIn, markingsIn } from "./marks";

/** More cells than this are counted, and not read out. */
const READ_OUT = 3;

export const switched = (id: string, on: boolean) => t(on ? "said-on" : "said-off", { name: t(id) });

export function cellSentence(view: PaperView, cell: number): string {
  const text = labelOf({
    ...placeOf(view, cell),
    value: view.cells[cell],
    symbols: symbolsOf(view),
    given: view.clues[cell] > 0,
    fault: faultIn(view, cell),
    notes: view.notes[cell],
    markings: markingsIn(view)(cell),
  });
  return t("said-sentence", { text });
}

function changes(view: PaperView, cells: number[]): string[] {
  if (cells.length > READ_OUT) return [t("said-changed", { cells: cells.length })];
  return cells.map((cell) => cellSentence(view, cell));
}

export function faults(view: PaperView): string[] {
  const listed = (id: string, cells: number[]) =>
    cells.length > 0 ? [t(id, { cells: cells.length }), ...placesOf(view, cells)] : [];
  return [...listed("said-wrong-cells", view.wrong), ...listed("said-clashing", view.conflicts)];
}

function tellVerdict({ cells, wrong }: Judged, view: PaperView, remarks: Remarks): void {
  if (cells.length === 0) remarks.say(() => t("remark-nothing-to-check"));
  else if (wrong.length === 0) remarks.say(() => t("remark-checked-right"), "good");
  else {
    remarks.clear();
    announce(t("said-wrong-cells", { cells: wrong.length }), ...placesOf(view, wrong));
  }
}

export function tell(event: PaperEvent, view: PaperView, remarks: Remarks): void {
  switch (event.type) {
    case "placed":
    case "marked":
    case "painted":
    case "erased":
      remarks.clear();
      announce(...changes(view, event.cells));
      break;
    case "undone":
    case "redone":
      remarks.clear();
      announce(sentence(event.type === "undone" ? "undo" : "redo"), ...changes(view, event.cells));
      break;
    case "rewound":
    case "returned":
      remarks.say(() => t(`remark-${event.type}`), "good");
      announce(...changes(view, event.cells));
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
      remarks.say(() => t("remark-ruled-out", { symbol: nameIn(view, event.value) }));
      break;
    case "checked":
      tellVerdict(event, view, remarks);
      break;
    case "checking_set":
      announce(...faults(view));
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
