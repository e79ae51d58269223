import { useLayoutEffect, useMemo } from "preact/hooks";
import type { View } from "../../engine/types";
import { t } from "../../i18n/messages";
import type { Session } from "../../model/session";
import { visit } from "../../routing/router";
import { announce } from "../../ui/announcer";
import { Cat } from "../../ui/art/Cat";
import type { Remark } from "../../ui/remarks";
import { HowToPlayButton } from "./HowToPlayButton";
import { hasSeen, markSeen } from "./lessons";
import "./tips.css";

/** Someone who has made this many moves has found their own way in. */
const OFFER_MOVES = 3;

function catIn(view: View) {
  return view.rules === "deal" && view.piece && "cat" in view.piece ? view.piece.cat : null;
}

/** What a newcomer is told in the message line. It must stand right before that line, which it shares. */
export function Tips({ session, remark }: { session: Session; remark: Remark | null }) {
  const view = session.view.value;
  const cat = catIn(view);
  const piece = view.rules === "deal" && view.piece_number;
  // Decided once for each piece, since showing the line makes the cat a known one.
  const meeting = useMemo(() => (cat && !hasSeen(cat) ? { cat, remark } : null), [cat, piece]);

  useLayoutEffect(() => {
    if (!meeting) return;
    markSeen(meeting.cat);
    announce(t(`meet-${meeting.cat}`));
  }, [meeting]);

  if (view.status !== "playing" || session.status.value === "paused") return null;
  if (meeting && (!remark || remark === meeting.remark)) {
    return (
      <p class="cat-tip">
        <Cat id={meeting.cat} mood="happy" />
        {t(`meet-${meeting.cat}`)}
      </p>
    );
  }
  const newcomer = visit.value.intent === "address" && view.moves < OFFER_MOVES && !hasSeen(view.rules);
  if (!newcomer || cat || remark) return null;
  return <HowToPlayButton game={view} class="tutor-offer" label={t("tutor-offer")} />;
}
