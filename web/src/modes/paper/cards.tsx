import { useSignal } from "@preact/signals";
import { symbolName } from "../../board/symbols";
import { t } from "../../i18n/messages";
import { Icon } from "../../ui/art/Icon";
import { classes } from "../../ui/classes";
import type { Card, CardProps } from "../parts/practice/card";
import { BOARD, exampleCells, HOLES } from "../parts/practice/example";
import { HelpPicture } from "../parts/practice/HelpPicture";
import { SmallBoard } from "../parts/practice/SmallBoard";
import { Swatches } from "../parts/practice/Swatches";

const holes: readonly number[] = HOLES;

/** As in the game, a wrong digit stays until it is written over, and shows only by its clash. */
function PaperPractice({ symbols, say, onDone }: CardProps) {
  const solved = exampleCells(symbols);
  const cells = useSignal(exampleCells(symbols, holes));
  const focused = useSignal(holes[0]);

  const enter = (value: number) => {
    const entered = cells.value.map((held, cell) => (cell === focused.value ? value : held));
    cells.value = entered;
    if (value !== solved[focused.value]) say(t("tutor-wrong", { symbol: symbolName(symbols, value) }), "bad");
    else if (holes.some((hole) => entered[hole] !== solved[hole])) say(t("tutor-right"), "good");
    else onDone();
  };
  const choose = (cell: number) => {
    if (holes.includes(cell)) focused.value = cell;
    else say(t("remark-given"), "plain");
  };
  const clashes = (cell: number) => {
    const start = cell - (cell % BOARD.size);
    return (
      cells.value.slice(start, start + BOARD.size).filter((held) => held === cells.value[cell]).length > 1
    );
  };
  return (
    <>
      <SmallBoard
        symbols={symbols}
        cells={cells.value}
        classOf={(cell) =>
          classes(
            holes.includes(cell) && "entry",
            cell === focused.value && "focused",
            clashes(cell) && "conflict",
          )
        }
        markOf={(cell) => clashes(cell) && <Icon name="alert" class="fault" />}
        onTap={choose}
      />
      <Swatches symbols={symbols} onPick={enter} />
    </>
  );
}

export const CARDS: readonly Card[] = [
  { text: "tutor-paper-try", Picture: PaperPractice, practice: true },
  { text: "tutor-free-help", Picture: HelpPicture, footnote: "tutor-paper-check" },
];
