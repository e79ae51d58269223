/** The ways to play the draft: ordinary Sudoku, unless the player picks other rules. */
import type { Checked, Rules } from "../../engine/types";
import { t } from "../../i18n/messages";
import { importedSource } from "../../model/games/source";
import { MODES } from "../../modes/registry";
import { addressOf } from "../../routing/addresses";
import { go } from "../../routing/router";
import { Button } from "../../ui/Button";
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

export function PlayButton({ checked }: Props) {
  return <Button look="primary" icon="play" {...playing(USUAL, checked)} />;
}

/** Offered once there is something to play. */
export function OtherRules({ checked }: Props) {
  if (checked?.verdict !== "unique") return null;
  return (
    <div class="ways">
      {OTHERS.map((rules) => (
        <p key={rules}>
          <Button class="saved-game" aria-describedby={`about-${rules}`} {...playing(rules, checked)} />
          <span id={`about-${rules}`}>{t(`import-about-${rules}`)}</span>
        </p>
      ))}
    </div>
  );
}
