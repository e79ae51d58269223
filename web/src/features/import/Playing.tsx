/** The ways to play the draft: ordinary Sudoku, unless the player picks other rules. */
import { useSignal } from "@preact/signals";
import type { Checked, Rules } from "../../engine/types";
import { t } from "../../i18n/messages";
import { importedSource } from "../../model/games/source";
import { MODES } from "../../modes/registry";
import { addressOf } from "../../routing/addresses";
import { go } from "../../routing/router";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Closable } from "../../ui/DialogButton";
import { draft } from "./draft";

const USUAL: Rules = "paper";
const OTHERS = (Object.keys(MODES) as Rules[]).filter((rules) => rules !== USUAL);

interface Props {
  checked: Checked | undefined;
}

function playing(rules: Rules, checked: Checked | undefined) {
  return {
    label: t(`import-play-${rules}`),
    "data-import": rules,
    disabled: !(checked?.verdict === "unique" && MODES[rules].takes(checked)),
    onClick: () => go(addressOf(importedSource(rules, draft.peek()))),
  };
}

function OtherRules({ checked, onClose }: Props & Closable) {
  return (
    <Dialog class="ways" title={t("import-other-rules")} onClose={onClose}>
      {OTHERS.map((rules) => (
        <p key={rules}>
          <Button aria-describedby={`about-${rules}`} {...playing(rules, checked)} />
          <span id={`about-${rules}`}>{t(`import-about-${rules}`)}</span>
        </p>
      ))}
      {checked && !checked.singles && <p class="field-help">{t("error-import-singles")}</p>}
    </Dialog>
  );
}

export function PlayButtons({ checked }: Props) {
  const isOpen = useSignal(false);
  const show = (shown: boolean) => () => {
    isOpen.value = shown;
  };
  const usual = playing(USUAL, checked);
  return (
    <div class="study-buttons">
      <Button
        label={t("import-other-rules")}
        aria-haspopup="dialog"
        data-action="other-rules"
        disabled={usual.disabled}
        onClick={show(true)}
      />
      <Button look="primary" class="usual" icon="play" {...usual} />
      {isOpen.value && <OtherRules checked={checked} onClose={show(false)} />}
    </div>
  );
}
