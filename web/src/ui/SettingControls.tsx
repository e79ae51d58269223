/** Controls that are wired to one setting each, and named by its messages. */
import { t } from "../i18n/messages";
import { CHOICES, changeSettings, type Settings, settings } from "../model/settings";

type NamesOf<Kind> = { [Name in keyof Settings]: Settings[Name] extends Kind ? Name : never }[keyof Settings];

/** With `shown` and `onChoose` a control stands for one game's own value, where the setting is only for the next. */
interface Props<Kind> {
  name: NamesOf<Kind>;
  shown?: Kind;
  onChoose?(chosen: Kind): void;
}

export function Choice({
  name,
  shown,
  onChoose = (choice) => changeSettings({ [name]: choice }),
}: Props<string>) {
  return (
    <fieldset class="choice">
      <legend>{t(`setting-${name}`)}</legend>
      <div>
        {CHOICES[name].map((choice) => (
          <label key={choice}>
            <input
              type="radio"
              name={name}
              value={choice}
              checked={(shown ?? settings.value[name]) === choice}
              onChange={() => onChoose(choice)}
            />
            <span>{t(`setting-${name}-${choice}`)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Switch({ name, shown, onChoose = (on) => changeSettings({ [name]: on }) }: Props<boolean>) {
  const on = shown ?? settings.value[name];
  return (
    <label class="switch">
      <span>
        <b>{t(`setting-${name}`)}</b> <small>{t(`setting-${name}-help`)}</small>
      </span>
      <input type="checkbox" name={name} checked={on} onChange={() => onChoose(!on)} />
    </label>
  );
}
