import { useLayoutEffect, useMemo } from "preact/hooks";
import { type GameInfo, variantsIn } from "../../engine/catalogue";
import { t } from "../../i18n/messages";
import type { Session } from "../../model/session";
import { announce } from "../../ui/announcer";
import { lesson, markSeen, newVariantsOf } from "./lessons";

/**
 * Teaches a variant that was reached without its picker. It gives the variant whose rule is to stand beside the board
 * until the first move. Several rules, or pieces whose timer would run meanwhile, get cards, which stop the game.
 */
export function useFirstMeeting(session: Session): GameInfo | undefined {
  const opened = useMemo(() => {
    const view = session.view.peek();
    const unseen = view.status === "playing" ? newVariantsOf(view) : [];
    return { view, unseen, needsCards: unseen.length > (view.rules === "deal" ? 0 : 1) };
  }, [session]);
  const { view, unseen, needsCards } = opened;
  const told = needsCards ? undefined : unseen[0];
  const hasMoved = session.view.value.moves > view.moves;

  useLayoutEffect(() => {
    if (needsCards) lesson.value = { game: view, ownOnly: true };
    if (told) announce(t(`rule-${told}`));
  }, [opened]);
  useLayoutEffect(() => {
    if (told && hasMoved) markSeen(told);
  }, [hasMoved]);

  return told && !hasMoved ? variantsIn(told)[0] : undefined;
}
