import { useSignal } from "@preact/signals";
import { t } from "../../i18n/messages";
import { Icon } from "../../ui/art/Icon";
import { Button } from "../../ui/Button";
import type { Card, CardProps } from "../parts/practice/card";
import { exampleCells, HOLES } from "../parts/practice/example";
import { HelpPicture } from "../parts/practice/HelpPicture";
import { SmallBoard } from "../parts/practice/SmallBoard";
import { Swatches } from "../parts/practice/Swatches";
import { usePractice } from "../parts/practice/usePractice";

function FreePractice(props: CardProps) {
  const { symbols } = props;
  const { cells, place, markOf } = usePractice(props);
  const selected = useSignal<number | null>(null);
  const focused = useSignal<number | null>(null);

  const choose = (cell: number | null, value: number | null) => {
    const complete = cell !== null && value !== null;
    const right = complete && place(cell, value);
    focused.value = complete ? null : cell;
    selected.value = right ? null : value;
    if (cell !== null && value === null)
      props.say(t("prompt-pick-value", { mode: "place", symbols }), "plain");
  };
  return (
    <>
      <Swatches
        symbols={symbols}
        selected={selected.value}
        onPick={(value) => choose(focused.value, selected.value === value ? null : value)}
      />
      <SmallBoard
        symbols={symbols}
        cells={cells}
        classOf={(cell) => (cell === focused.value ? "focused" : "")}
        markOf={markOf}
        onTap={(cell) => cells[cell] || choose(cell, selected.value)}
      />
    </>
  );
}

function UndoPractice({ symbols, onDone }: CardProps) {
  const undone = useSignal(false);
  const [wrong] = HOLES;
  const cells = exampleCells(symbols, HOLES);
  if (!undone.value) cells[wrong] = cells[wrong + 1] as number;
  const isWrong = (cell: number) => cell === wrong && !undone.value;
  const undo = () => {
    undone.value = true;
    onDone();
  };
  return (
    <>
      <SmallBoard
        symbols={symbols}
        cells={cells}
        classOf={(cell) => (isWrong(cell) ? "wrong" : "")}
        markOf={(cell) => isWrong(cell) && <Icon name="close" class="fault" />}
      />
      <div class="card-side">
        <Button look="tool" icon="undo" label={t("undo")} disabled={undone.value} onClick={undo} />
      </div>
    </>
  );
}

export const CARDS: readonly Card[] = [
  { text: "tutor-free-try", Picture: FreePractice, practice: true },
  { text: "tutor-free-undo", Picture: UndoPractice, practice: true },
  { text: "tutor-free-help", Picture: HelpPicture },
];
