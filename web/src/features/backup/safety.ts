/** Browsers lose data by themselves. The page asks them not to, and tells the player what else can be done. */
import { effect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { games, hasMoves } from "../../model/games/games";
import { notify, withdraw } from "../../model/notices";
import { recordsById } from "../../model/records";
import { changeSettings, settings } from "../../model/settings";
import { downloadBackup } from "./Backup";
import { chooseBackup } from "./Restore";

const GAMES_WORTH_A_BACKUP = 5;

const isInstalled = () =>
  matchMedia("(display-mode: standalone)").matches ||
  (navigator as { standalone?: boolean }).standalone === true;

/** The id of a message on how this copy of the game can lose its data. */
export function safetyAdvice(): string {
  if (location.protocol === "file:") return "safety-file";
  return !isInstalled() && document.querySelector("link[rel=manifest]") ? "safety-install" : "safety-backup";
}

/** Once there is something to lose. Firefox would put the question to the player, so it is not asked. */
export function askToPersist(): void {
  if (navigator.userAgent.includes("Firefox/")) return;
  effect(function (this: { dispose(): void }) {
    if (!games.value.some(hasMoves)) return;
    navigator.storage?.persist?.().catch(() => {});
    this.dispose();
  });
}

function offerOnce(id: string, seen: "seen-backup" | "seen-restore", label: string, take: () => void) {
  notify({ id, isCalm: true, offer: { label, take }, onDismiss: () => changeSettings({ [seen]: true }) });
  return () => withdraw(id);
}

/** For the home screen, so that it never comes up in a game. */
export function useSafetyAdvice(): void {
  const { "seen-backup": isAdvised, "seen-restore": isOffered } = settings.value;
  const hasMuchToLose = !isAdvised && games.value.filter(hasMoves).length >= GAMES_WORTH_A_BACKUP;
  // An installed app may have a storage of its own, which starts empty.
  const isNewApp = !isOffered && isInstalled() && games.value.length === 0 && recordsById.value.size === 0;
  useLayoutEffect(() => {
    if (hasMuchToLose) return offerOnce(safetyAdvice(), "seen-backup", "backup-download", downloadBackup);
    if (isNewApp) return offerOnce("safety-restore", "seen-restore", "backup-restore", chooseBackup);
  }, [hasMuchToLose, isNewApp]);
}
