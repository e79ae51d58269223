/** The ways to play the draft: ordinary Sudoku, unless the player picks other rules. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Checked, CluesArgs, Rules } from "../../engine/types";
import { t } from "../../i18n/messages";
import { importedSource } from "../../model/games/source";
import { MODES } from "../../modes/registry";
import { addressOf } from "../../routing/addresses";
import { go } from "../../routing/router";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Closable } from "../../ui/DialogButton";

const USUAL: Rules = "paper";
const OTHERS = (Object.keys(MODES) as Rules[]).filter((rules) => rules !== USUAL);

interface Props {
  asked: CluesArgs | null;
  checked: Checked | undefined;
}

function playing(rules: Rules, { asked, checked }: Props) {
  const open = ({ puzzle, variant, board_code: board }: CluesArgs) =>
    go(addressOf(importedSource(rules, puzzle, undefined, { variant, board })));
  return {
    label: t(`import-play-${rules}`),
    "data-import": rules,
    disabled: !(
      checked?.verdict === "unique" &&
      checked.rules.includes(rules) &&
      MODES[rules].takes(checked)
    ),
    onClick: () => asked && open(asked),
  };
}

function OtherRules({ onClose, ...draft }: Props & Closable) {
  const { checked } = draft;
  return (
    <Dialog class="ways" title={t("import-other-rules")} onClose={onClose}>
      {OTHERS.map((rules) => (
        <p key={rules}>
          <Button aria-describedby={`about-${rules}`} {...playing(rules, draft)} />
          <span id={`about-${rules}`}>{t(`import-about-${rules}`)}</span>
        </p>
      ))}
      {checked && !checked.singles && <p class="field-help">{t("error-import-singles")}</p>}
    </Dialog>
  );
}

export function PlayButtons({ children, ...draft }: Props & { children: ComponentChildren }) {
  const isOpen = useSignal(false);
  const show = (shown: boolean) => () => {
    isOpen.value = shown;
  };
  const usual = playing(USUAL, draft);
  const hasOthers = OTHERS.some((rules) => draft.checked?.rules.includes(rules));
  return (
    <div class="study-buttons">
      {children}
      <Button
        label={t("import-other-rules")}
        aria-haspopup="dialog"
        data-action="other-rules"
        disabled={usual.disabled || !hasOthers}
        onClick={show(true)}
      />
      <Button look="primary" class="usual" icon="play" {...usual} />
      {isOpen.value && <OtherRules {...draft} onClose={show(false)} />}
    </div>
  );
}
