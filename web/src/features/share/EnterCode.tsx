import { useSignal } from "@preact/signals";
import { GAMES } from "../../engine/catalogue";
import { type Message, t, words } from "../../i18n/messages";
import { gameToContinue } from "../../model/games/games";
import { messageOf } from "../../model/problem";
import { addressOf } from "../../routing/addresses";
import { readCode } from "../../routing/codes";
import { go } from "../../routing/router";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Closable } from "../../ui/DialogButton";
import { gameName, namesOf } from "../games/names";
import { ContinueButton } from "../games/SavedGameButtons";
import "./share.css";

/** Shared games that are still to be finished. */
function Unfinished() {
  return GAMES.map((game) => {
    const begun = gameToContinue(`shared:${game.id}`);
    if (!begun) return null;
    return (
      <div key={game.id} class="shared-game">
        <b>{begun.source.variant ? namesOf(begun.source).game : gameName(game)}</b>
        <ContinueButton game={begun} />
      </div>
    );
  });
}

export function EnterCode({ onClose }: Closable) {
  const text = useSignal("");
  const problem = useSignal<Message | null>(null);
  const open = async () => {
    try {
      // An address from the address bar names its game without a code.
      const plain = /#\/(?:run\/)?play\?\S+/.exec(text.value)?.[0];
      go(plain ?? addressOf((await readCode(text.value)).source));
    } catch (error) {
      problem.value = messageOf(error);
    }
  };
  return (
    <Dialog class="enter-code" title={t("share-enter")} onClose={onClose}>
      <label>
        {t("share-paste")}
        <textarea
          class="field"
          name="code"
          rows={3}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          aria-invalid={Boolean(problem.value)}
          onInput={(event) => {
            text.value = event.currentTarget.value;
            problem.value = null;
          }}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.shiftKey) return;
            event.preventDefault();
            void open();
          }}
        />
      </label>
      {problem.value && (
        <p class="field-problem" role="alert">
          {words(problem.value)}
        </p>
      )}
      <Button look="primary" icon="play" label={t("share-open")} data-action="open-code" onClick={open} />
      <Unfinished />
    </Dialog>
  );
}
