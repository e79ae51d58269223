import { LANGUAGES, type Language, language } from "../../i18n/languages";
import { t } from "../../i18n/messages";
import { changeSettings } from "../../model/settings";
import "./languages.css";

export function LanguageButtons({ titled = false }) {
  return (
    <fieldset class="languages">
      <legend class={titled ? "" : "spoken-only"}>{t("setting-language")}</legend>
      <div>
        {Object.entries(LANGUAGES).map(([code, { name, flag }]) => (
          <button
            key={code}
            type="button"
            lang={code}
            title={name}
            data-lang={code}
            aria-pressed={code === language.value}
            onClick={() => changeSettings({ language: code as Language })}
          >
            <img src={`data:image/svg+xml,${encodeURIComponent(flag)}`} alt="" draggable={false} />
            {name}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
