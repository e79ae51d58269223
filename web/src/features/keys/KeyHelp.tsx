import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Glyph, symbolName } from "../../board/symbols";
import { GAMES } from "../../engine/catalogue";
import { t } from "../../i18n/messages";
import { MODES } from "../../modes/registry";
import { OFFER_KEYS, RUN_KEYS } from "../../modes/run/keys";
import { Button } from "../../ui/Button";
import { Dialog, openDialogs } from "../../ui/Dialog";
import { KEYS, type Keys, pressOf } from "../../ui/input/keys";
import "./keys.css";

const open = signal(false);
const show = (shown: boolean) => () => {
  open.value = shown;
};

type Group = [title: string, commands: Keys];

/** The keys of every game, and then each mode's own list. Commands are under the ids of their words. */
function groups(): Group[] {
  const modes = Object.values(MODES);
  const { tap, ...general } = KEYS.play;
  const play = Object.assign({ tap }, ...modes.map(({ keys }) => keys), general);
  const worded = (keys: Keys) =>
    Object.fromEntries(Object.entries(keys).map(([command, chords]) => [`key-${command}`, chords]));
  return [
    ...Object.entries<Keys>({ ...KEYS, play }).map(
      ([group, keys]): Group => [`keys-group-${group}`, worded(keys)],
    ),
    ...modes.flatMap(({ keyList }): Group[] => (keyList ? [[keyList.title, keyList.keys]] : [])),
    ["runs-title", worded({ ...OFFER_KEYS, ...RUN_KEYS })],
  ];
}

const SIGNS: Record<string, string> = {
  ArrowLeft: "←",
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowRight: "→",
  Backspace: "⌫",
};
const NAMES: Record<string, string> = {
  Enter: "key-name-enter",
  " ": "key-name-space",
  Escape: "key-name-escape",
  Delete: "key-name-delete",
  Home: "key-name-home",
  End: "key-name-end",
  PageUp: "key-name-page-up",
  PageDown: "key-name-page-down",
  Control: "key-name-control",
  Shift: "key-name-shift",
};

function capOf(key: string): string {
  if (key === "Control" && /Mac|iP/.test(navigator.platform)) return "⌘";
  return NAMES[key] ? t(NAMES[key]) : (SIGNS[key] ?? key);
}

function KeyGroup({ group, commands }: { group: string; commands: Keys }) {
  return (
    <div>
      <h3>{t(group)}</h3>
      <dl>
        {Object.entries(commands).map(([command, chords]) => (
          <div key={command}>
            <dt>{t(command)}</dt>
            <dd>
              {chords.map((chord) => (
                <kbd key={chord}>{chord.split("+").map(capOf).join(" + ")} </kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function ColourKeys() {
  const length = GAMES.find(({ id }) => id === "colours")?.size ?? 0;
  return (
    <div>
      <h3>{t("keys-colours")}</h3>
      <ul>
        {Array.from({ length }, (_, index) => (
          <li key={index}>
            <kbd>{index + 1}</kbd>{" "}
            <span class="key-colour">
              <Glyph symbols="colours" value={index + 1} />
            </span>
            {symbolName("colours", index + 1)}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The help screen. It stands beside the screens, so that it can open over any of them and over the settings. */
export function KeyHelp() {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.defaultPrevented || pressOf(event)?.command !== "help" || openDialogs.peek().length > 0)
        return;
      event.preventDefault();
      open.value = true;
    };
    addEventListener("keydown", onKey);
    addEventListener("popstate", show(false));
  }, []);

  if (!open.value) return null;
  return (
    <Dialog class="key-help" title={t("keys")} onClose={show(false)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: with the focus here, keys scroll the list */}
      <section class="key-groups" aria-label={t("keys")} tabIndex={0}>
        {groups().map(([group, commands]) => (
          <KeyGroup key={group} group={group} commands={commands} />
        ))}
        <ColourKeys />
        <p>{t("keys-screen-reader")}</p>
      </section>
    </Dialog>
  );
}

export function KeyHelpButton() {
  return (
    <Button
      icon="keyboard"
      label={t("keys")}
      aria-haspopup="dialog"
      data-action="keys"
      onClick={show(true)}
    />
  );
}
