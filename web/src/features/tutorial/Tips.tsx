import { useLayoutEffect, useMemo } from "preact/hooks";
import { GameArt } from "../../board/GameArt";
import { t } from "../../i18n/messages";
import type { Session } from "../../model/session";
import type { Novelty } from "../../modes/mode";
import { announce } from "../../ui/announcer";
import type { Remark } from "../../ui/remarks";
import { HowToPlayButton } from "./HowToPlayButton";
import { hasSeen, isNewTo, markSeen } from "./lessons";
import { useFirstMeeting } from "./useFirstMeeting";
import "./tips.css";

/** Someone who has made this many moves has found their own way in. */
const OFFER_MOVES = 3;

interface Props {
  session: Session;
  novelty: Novelty | null | undefined;
  remark: Remark | null;
}

/** What a newcomer is told in the message line. It must stand right before that line, which it shares. */
export function Tips({ session, novelty, remark }: Props) {
  const view = session.view.value;
  // Decided once for each turn, since showing the line makes its topic a known one.
  const meeting = useMemo(
    () => (novelty && !hasSeen(novelty.topic) ? { remark } : null),
    [novelty?.topic, novelty?.turn],
  );

  useLayoutEffect(() => {
    if (!novelty || !meeting) return;
    markSeen(novelty.topic);
    announce(novelty.text);
  }, [meeting]);

  const variant = useFirstMeeting(session);

  if (view.status !== "playing" || session.status.value === "paused") return null;
  if (novelty && meeting && (!remark || remark === meeting.remark)) {
    return (
      <p class="cat-tip">
        {novelty.picture}
        {novelty.text}
      </p>
    );
  }
  if (variant && !remark) {
    return (
      <p class={`cat-tip rule-tip hue-${variant.family}`}>
        <GameArt game={variant} />
        {t(`rule-${variant.variant}`)}
      </p>
    );
  }
  const newcomer = view.moves < OFFER_MOVES && isNewTo(view.rules);
  if (!newcomer || novelty || remark) return null;
  return <HowToPlayButton game={view} class="tutor-offer" label={t("tutor-offer")} />;
}
