/** What stands around a deal game's board, in sentences. */
import { nameIn } from "../../board/readouts";
import type { DealView } from "../../engine/types";
import { t } from "../../i18n/messages";
import { sentence } from "../../i18n/phrases";
import { outcome, progress } from "../parts/status";

/** The piece timer is spoken as it passes these, and otherwise only on request. */
const WARNINGS_MS = [30_000, 10_000];

function timeLeft({ piece_ms_left }: DealView): string | false {
  return piece_ms_left !== null && sentence("timer-label", { seconds: Math.ceil(piece_ms_left / 1000) });
}

/** For two views of the same piece. */
export function timeWarning(before: DealView, view: DealView): string | false {
  const passed = (ms: number) => (before.piece_ms_left ?? 0) > ms && (view.piece_ms_left ?? Infinity) <= ms;
  return WARNINGS_MS.some(passed) && timeLeft(view);
}

export function dealStatus(view: DealView): (string | false)[] {
  const { piece } = view;
  const symbol = piece && ("cat" in piece ? t(`cat-name-${piece.cat}`) : nameIn(view, piece.value));
  return [
    outcome(view),
    symbol !== null && sentence("piece-label", { symbol }),
    timeLeft(view),
    view.timer_rate > 1 && t("said-cursed", { rate: view.timer_rate }),
    sentence("lives-label", { lives: view.lives }),
    ...progress(view),
  ];
}
