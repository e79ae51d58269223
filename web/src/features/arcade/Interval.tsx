/** Between two boards: a cheer, then the cats' offers beside the next board's rule. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { symbolsOf } from "../../board/symbols";
import { boardOf } from "../../engine/catalogue";
import type { NextBoard, RunView } from "../../engine/types";
import { t } from "../../i18n/messages";
import { SmallBoard } from "../../modes/parts/practice/SmallBoard";
import type { RunController } from "../../modes/run/controller";
import { GiftFace } from "../../modes/run/Gifts";
import { nextTitle, reasonText, ruleText } from "../../modes/run/words";
import { announce } from "../../ui/announcer";
import { Companion } from "../../ui/art/Companion";
import { rescueFocus, tryFocus } from "../../ui/focus";
import { Confetti } from "../play/Confetti";
import { PrizeNews } from "../prizes/PrizeNews";
import { markSeen, variantsOf } from "../tutorial/lessons";
import { VariantPicture } from "../variants/VariantPicture";
import "./interval.css";

type Props = { controller: RunController };

function Bonuses({ controller }: Props) {
  return (
    <p class="bonuses">
      {controller.bonuses.value.map((bonus) => (
        <span key={bonus.reason}>{reasonText(bonus)} </span>
      ))}
    </p>
  );
}

export function Cheer({ controller }: Props) {
  return (
    <div class="cheer" aria-hidden="true">
      <div class="cheer-card">
        <Companion mood="happy" />
        <h2 class="gradient-text">{t("run-cleared", { stage: controller.session.view.peek().stage })}</h2>
        <Bonuses controller={controller} />
      </div>
    </div>
  );
}

/** It outlasts the cheer, and falls over the offers. */
export function Shower({ controller }: Props) {
  return controller.bonuses.value.length > 0 ? <Confetti /> : null;
}

export function Offers({ controller }: Props) {
  const { offers, offered, relaxed } = controller.session.view.value;
  const taken = controller.taken.value;
  const isLive = controller.session.holds.value.every((hold) => hold !== "pause");
  const heading = useRef<HTMLHeadingElement>(null);
  // Not a card, which a further press of Enter would choose.
  useLayoutEffect(() => void (isLive && tryFocus(heading.current)), [isLive]);
  useLayoutEffect(() => () => queueMicrotask(() => rescueFocus()), []);
  const choose = (click: MouseEvent, index: number) => {
    // The frame would take it for a tap that skips the new board's entrance.
    click.stopPropagation();
    void controller.choose(index);
  };
  return (
    <div class="offers" data-offers={offers.join(" ")} aria-busy={taken !== null}>
      <div>
        <PrizeNews />
        <h2 class="gradient-text" tabIndex={-1} ref={heading}>
          {t("run-choose")}
        </h2>
      </div>
      {offered.map((gift, index) => (
        <button
          key={gift.id}
          type="button"
          class={`gift pressable${index === taken ? " taken" : ""}`}
          style={`--place:${index}`}
          aria-keyshortcuts={String(index + 1)}
          data-offer={gift.id}
          onClick={(click) => choose(click, index)}
        >
          <GiftFace gift={gift} relaxed={relaxed} />
          <kbd>{index + 1}</kbd>
        </button>
      ))}
    </div>
  );
}

/** The first row, column and box of an ordinary board, each holding every symbol. */
function ClassicPicture({ view }: { view: RunView }) {
  const { size } = view;
  const board = boardOf(size);
  const [wide, high] = [board.box_width ?? size, board.box_height ?? 1];
  const cells = Array.from({ length: size ** 2 }, (_, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const isShown = row === 0 || column === 0 || (row < high && column < wide);
    return isShown ? ((row * wide + Math.floor(row / high) + column) % size) + 1 : 0;
  });
  return <SmallBoard board={board} symbols={symbolsOf(view)} cells={cells} />;
}

export function NextUp({ view, next }: { view: RunView; next: NextBoard }) {
  const coming = { ...view, size: next.size, variant: next.variant };
  const time = next.piece_ms !== null && t("level-timer", { seconds: Math.round(next.piece_ms / 100) / 10 });
  useLayoutEffect(() => {
    announce(`${nextTitle(view, next)}.`, ruleText(next));
    if (next.variant !== "classic") markSeen(...variantsOf(coming));
  }, []);
  return (
    <div class="next-board" data-next-board={`${next.variant} ${next.size}`}>
      <div class="next-picture">
        {next.variant === "classic" ? (
          <ClassicPicture view={coming} />
        ) : (
          <VariantPicture variant={next.variant} symbols={symbolsOf(coming)} />
        )}
      </div>
      <p>
        <b>{nextTitle(view, next)} </b>
        {ruleText(next)} {time && <small>{time}</small>}
      </p>
    </div>
  );
}
