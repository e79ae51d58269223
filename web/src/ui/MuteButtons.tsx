import { t } from "../i18n/messages";
import { changeSettings, settings } from "../model/settings";
import { Button } from "./Button";

const ICONS = { music: ["music", "music-off"], effects: ["sound", "sound-off"] } as const;

/** Pressed while its sound is on, like the switch of the same name in the settings. */
function MuteButton({ name }: { name: keyof typeof ICONS }) {
  const on = settings.value[name];
  return (
    <Button
      look="round"
      class="mute"
      icon={ICONS[name][on ? 0 : 1]}
      label={t(`setting-${name}`)}
      aria-pressed={on}
      data-action={name}
      onClick={() => changeSettings({ [name]: !on })}
    />
  );
}

export function MuteButtons() {
  return (
    <>
      <MuteButton name="music" />
      <MuteButton name="effects" />
    </>
  );
}
