import { Glyph, symbolName } from "../../board/symbols";
import { t } from "../../i18n/messages";
import { announce } from "../../ui/announcer";
import { Icon } from "../../ui/art/Icon";
import type { Card, CardProps } from "../parts/practice/card";
import { exampleCells, HOLES } from "../parts/practice/example";
import { SmallBoard } from "../parts/practice/SmallBoard";
import { usePractice } from "../parts/practice/usePractice";
import { AIM_FROM_SIZE } from "./controller";

const [FIRST, SECOND] = HOLES;

function DealPractice(props: CardProps) {
  const { symbols } = props;
  const { cells, wanted, place, markOf } = usePractice(props);
  const [piece, following] = wanted;
  const pieceLabel = (value: number) => t("piece-label", { symbol: symbolName(symbols, value) });
  const tap = (cell: number) => {
    if (piece && !cells[cell] && place(cell, piece) && following) announce(pieceLabel(following));
  };
  return (
    <>
      <div class="card-side">
        {piece ? (
          <span key={piece} class="practice-piece" role="img" aria-label={pieceLabel(piece)}>
            <Glyph symbols={symbols} value={piece} />
          </span>
        ) : (
          <span class="practice-piece">
            <Icon name="trophy" />
          </span>
        )}
      </div>
      <SmallBoard symbols={symbols} cells={cells} markOf={markOf} onTap={tap} />
    </>
  );
}

function AimPicture({ symbols }: CardProps) {
  const aim = (
    <span class="flash aim">
      <Glyph symbols={symbols} value={exampleCells(symbols)[FIRST] as number} />
    </span>
  );
  return (
    <SmallBoard
      symbols={symbols}
      cells={exampleCells(symbols, HOLES)}
      markOf={(cell) => cell === FIRST && aim}
    />
  );
}

function LivesPicture({ symbols }: CardProps) {
  const misplaced = exampleCells(symbols)[SECOND] as number;
  const miss = (
    <span class="flash miss">
      <Glyph symbols={symbols} value={misplaced} />
    </span>
  );
  return (
    <>
      <SmallBoard
        symbols={symbols}
        cells={exampleCells(symbols, HOLES)}
        markOf={(cell) => cell === FIRST && miss}
      />
      <div class="card-side hearts">
        <Icon name="heart" class="full" />
        <Icon name="heart" class="full" />
        <Icon name="heart-broken" class="lost" />
      </div>
    </>
  );
}

export const CARDS: readonly Card[] = [
  { text: "tutor-deal-try", Picture: DealPractice, practice: true },
  { text: "tutor-deal-aim", Picture: AimPicture, fromSize: AIM_FROM_SIZE },
  { text: "tutor-deal-lives", Picture: LivesPicture, footnote: "tutor-deal-timer" },
];
