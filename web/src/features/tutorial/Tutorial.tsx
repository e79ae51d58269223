import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { symbolsOf } from "../../board/symbols";
import { t } from "../../i18n/messages";
import type { Card } from "../../modes/parts/practice/card";
import { modeOf } from "../../modes/registry";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Dialog } from "../../ui/Dialog";
import { Remarks } from "../../ui/remarks";
import { VariantPicture } from "../variants/VariantPicture";
import { closeLesson, type Lesson, lesson, newVariantsOf, variantsOf } from "./lessons";
import { RulePicture } from "./RulePicture";
import "./tutorial.css";

const RULE: Card = { text: "tutor-rule", Picture: RulePicture };

const variantCard = (variant: string): Card => ({
  text: `rule-${variant}`,
  Picture: ({ symbols }) => <VariantPicture variant={variant} symbols={symbols} />,
});

/** A jigsaw has no boxes, so one card stands for the ordinary rule and its own. */
const JIGSAW_RULE: Card = { ...variantCard("jigsaw"), text: "tutor-rule-regions" };

function cardsOf({ game, ownOnly }: Lesson): Card[] {
  const isDue = ({ fromSize }: Card) => (fromSize ? game.size >= fromSize : !ownOnly);
  const variants = ownOnly ? newVariantsOf(game) : variantsOf(game);
  const own = variants.filter((variant) => ownOnly || variant !== "jigsaw").map(variantCard);
  const rule = variants.includes("jigsaw") ? JIGSAW_RULE : RULE;
  return [...[rule].filter(isDue), ...own, ...modeOf(game).cards.filter(isDue)];
}

function Cards({ shown }: { shown: Lesson }) {
  const step = useSignal(0);
  const remarks = useMemo(() => new Remarks(), []);
  const textRef = useRef<HTMLParagraphElement>(null);
  const actionsRef = useRef<HTMLDivElement>(null);
  const cards = useMemo(() => cardsOf(shown), [shown]);
  const { text, Picture, footnote, practice } = cards[step.value] as Card;
  const symbols = symbolsOf(shown.game);
  const last = step.value === cards.length - 1;
  const remark = remarks.current.value;
  const close = () => closeLesson(shown);

  // From the text, Tab leads into the practice. Elsewhere the focus stays on the button that turns the cards.
  useLayoutEffect(() => {
    remarks.clear();
    if (practice) textRef.current?.focus();
    else announce(t(text, { symbols }));
    if (footnote) announce(t(footnote));
  }, [step.value]);

  const onDone = () => {
    remarks.say(() => t("tutor-done"), "good");
    actionsRef.current?.querySelector<HTMLElement>(".primary")?.focus();
  };

  return (
    <Dialog
      class={classes("tutorial", cards.length === 1 && "single")}
      title={t("how-to-play")}
      onClose={close}
    >
      <p class="card-words" tabIndex={-1} ref={textRef}>
        {t(text, { symbols })}
      </p>
      <div key={step.value} class="card-picture">
        <Picture
          symbols={symbols}
          size={shown.game.size}
          say={(words, tone) => remarks.say(() => words, tone)}
          onDone={onDone}
        />
      </div>
      <p class="card-remark">
        {remark ? (
          <span key={remark.key} class={`remark ${remark.tone}`}>
            {remark.text()}
          </span>
        ) : (
          footnote && t(footnote)
        )}
      </p>
      <div
        class="card-dots"
        role="img"
        aria-label={t("tutor-step", { step: step.value + 1, steps: cards.length })}
      >
        {cards.map((card, index) => (
          <i key={card.text} class={classes(index === step.value && "current")} />
        ))}
      </div>
      <div class="dialog-actions" ref={actionsRef}>
        <Button
          look="round"
          icon="back"
          label={t("tutor-back")}
          aria-disabled={step.value === 0}
          onClick={() => step.value > 0 && step.value--}
        />
        {!last && <Button label={t("tutor-skip")} data-action="skip" onClick={close} />}
        <Button
          key="onward"
          look="primary"
          label={t(last ? "tutor-play" : "tutor-next")}
          data-action="next"
          onClick={last ? close : () => step.value++}
        />
      </div>
    </Dialog>
  );
}

/** Stands outside every screen, so that a game's styles for its covered board leave the practice alone. */
export function Tutorial() {
  return lesson.value && <Cards shown={lesson.value} />;
}
