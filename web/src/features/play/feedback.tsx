/** Sound and light for what happens in a game. */
import { effect, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { inPlay, playEffects, setTension } from "../../audio/speaker";
import { Flourish, type Patch } from "../../board/Flourish";
import type { Change, Session } from "../../model/session";
import { settings } from "../../model/settings";
import type { LiveMode } from "../../modes/mode";

const BUZZ_MS = 60;

/** Music while the game is played, and an effect for what happens in it. */
export function useSound(session: Session, mode: LiveMode): void {
  useLayoutEffect(() => {
    const stopListening = session.listen((change) => playEffects(mode.sounds(change)));
    const stopWatching = effect(() => {
      inPlay.value = session.status.value === "playing";
    });
    return () => {
      stopListening();
      stopWatching();
      inPlay.value = false;
      setTension(0);
    };
  }, [session]);
}

function patchesFor(change: Change, { units }: Session["board"], mode: LiveMode): Patch[] {
  const { view, before, events } = change;
  if (change.board) return [];
  if (events.some(({ type }) => type === "won")) return [{ kind: "win" }];
  const finished = view.full_units.filter((unit) => !before.full_units.includes(unit));
  return [...finished.map((unit) => units[unit] as Patch), ...(mode.flourishes?.(change) ?? [])];
}

function buzz(): void {
  // A browser complains of a vibration before the first tap.
  if (settings.peek().effects && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
}

export function Flourishes({ session, mode }: { session: Session; mode: LiveMode }) {
  const shown = useSignal<{ patches: Patch[]; key: number } | null>(null);
  useLayoutEffect(
    () =>
      session.listen((change) => {
        const patches = patchesFor(change, session.board, mode);
        if (patches.length > 0 || change.board) shown.value = { patches, key: (shown.peek()?.key ?? 0) + 1 };
        if (patches.some(({ kind }) => kind === "hurt")) buzz();
      }),
    [session],
  );
  return shown.value && <Flourish size={session.board.size} {...shown.value} />;
}
