import type { Moment } from "../../engine/types";
import { t } from "../../i18n/messages";
import { Icon, type IconName } from "../../ui/art/Icon";
import { Button } from "../../ui/Button";
import { movesOfType, movesWhere } from "./moments";

/** A low screen hides the label. */
const named = (id: string) => ({ label: t(id), "aria-label": t(id), title: t(id) });

interface Props {
  moments: Moment[];
  /** Counted from 1; 0 is the board before any move. */
  move: number;
  /** The move in words, for a screen reader on the slider. */
  spoken: string;
  onSlide(move: number): void;
  onJump(move: number): void;
}

export function Timeline({ moments, move, spoken, onSlide, onJump }: Props) {
  const last = moments.length;
  const faults = movesWhere(moments, "fault");
  const thinks = movesWhere(moments, "long");
  // Help shares its row with the clocks, and gives way to them.
  const helps = (...types: Moment["type"][]) =>
    movesOfType(moments, ...types).filter((it) => !thinks.includes(it));

  const marks = (kind: string, icon: IconName, moves: number[]) =>
    moves.map((marked) => (
      <span key={kind + marked} class={`timeline-mark ${kind}`} style={`left:${(100 * marked) / last}%`}>
        <Icon name={icon} />
      </span>
    ));
  // A button with nowhere to go is not disabled, which would drop the keyboard's focus.
  const leadingTo = (target: number | undefined) => {
    const leads = target !== undefined && target >= 0 && target <= last;
    return { "aria-disabled": !leads, onClick: () => leads && onJump(target) };
  };
  const goingRound = (moves: number[], icon: IconName, label: string, action: string) => {
    const next = moves.find((other) => other > move) ?? moves[0];
    return (
      next !== undefined && <Button icon={icon} {...named(label)} data-action={action} {...leadingTo(next)} />
    );
  };

  return (
    <>
      <div class="timeline">
        <Button
          look="round"
          icon="back"
          label={t("review-previous")}
          data-action="previous"
          {...leadingTo(move - 1)}
        />
        <div class="timeline-track" style={`--played:${(100 * move) / (last || 1)}%`}>
          <div class="timeline-marks" aria-hidden="true">
            {marks("fault", "close", faults)}
            {marks("help", "hint", helps("hint", "hinted"))}
            {marks("help", "check", helps("checked"))}
            {marks("think", "clock", thinks)}
          </div>
          <input
            type="range"
            min={0}
            max={last}
            value={move}
            aria-label={t("review-timeline")}
            aria-valuetext={spoken}
            onInput={(event) => onSlide(event.currentTarget.valueAsNumber)}
          />
        </div>
        <Button
          look="round"
          icon="next"
          label={t("review-next")}
          data-action="next"
          {...leadingTo(move + 1)}
        />
      </div>
      {faults.length + thinks.length > 0 && (
        <div class="study-buttons">
          {goingRound(faults, "close", "review-next-fault", "next-fault")}
          {goingRound(thinks, "clock", "review-thinks", "next-think")}
        </div>
      )}
    </>
  );
}
