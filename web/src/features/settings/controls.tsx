/** Controls that are wired to one setting each, and named by its messages. */
import { t } from "../../i18n/messages";
import { CHOICES, changeSettings, type Settings, settings } from "../../model/settings";

type NamesOf<Kind> = { [Name in keyof Settings]: Settings[Name] extends Kind ? Name : never }[keyof Settings];

export function Choice({ name }: { name: NamesOf<string> }) {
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
              checked={settings.value[name] === choice}
              onChange={() => changeSettings({ [name]: choice })}
            />
            <span>{t(`setting-${name}-${choice}`)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Switch({ name }: { name: NamesOf<boolean> }) {
  const on = settings.value[name];
  return (
    <label class="switch">
      <span>
        <b>{t(`setting-${name}`)}</b> <small>{t(`setting-${name}-help`)}</small>
      </span>
      <input type="checkbox" name={name} checked={on} onChange={() => changeSettings({ [name]: !on })} />
    </label>
  );
}
