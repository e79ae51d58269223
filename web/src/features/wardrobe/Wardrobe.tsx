import type { ComponentChildren } from "preact";
import { t } from "../../i18n/messages";
import { CHOICES, changeSettings } from "../../model/settings";
import { chosenCat, companion, type Item, isEarned, outfit, PRIZE_OF } from "../../model/wardrobe";
import { CAT_IDS, Cat } from "../../ui/art/Cat";
import { DressedCat } from "../../ui/art/DressedCat";
import { prizeHow } from "../prizes/words";
import "./wardrobe.css";

interface HookProps {
  setting: "companion" | "outfit";
  item: Item;
  name: string;
  children: ComponentChildren;
}

/** One thing on its hook: a radio button, or a silhouette that says how to earn it. */
function Hook({ setting, item, name, children }: HookProps) {
  const prize = PRIZE_OF[item];
  if (prize && !isEarned(item))
    return (
      <div class="hook missing" data-item={item}>
        {children}
        <b>{name}</b>
        <small>
          <span class="spoken-only">{t("wardrobe-missing")} </span>
          {prizeHow(prize)}
        </small>
      </div>
    );
  const choose = () => changeSettings({ [setting]: item });
  return (
    <label class="hook" data-item={item}>
      <input
        type="radio"
        name={setting}
        value={item}
        checked={item === chosenCat.value || item === outfit.value}
        onChange={choose}
      />
      {children}
      <b>{name}</b>
    </label>
  );
}

/** The cats and outfits that prizes bring, and the choice among them. */
export function Wardrobe() {
  const cat = companion.value;
  const items = Object.keys(PRIZE_OF) as Item[];
  return (
    <section class="wardrobe" aria-labelledby="wardrobe-title">
      <header>
        <DressedCat
          class="wardrobe-mirror"
          key={`${cat} ${outfit.value}`}
          id={cat}
          outfit={outfit.value}
          mood="happy"
        />
        <div>
          <h2 id="wardrobe-title">{t("wardrobe-title")}</h2>
          <p>{t("wardrobe-about")}</p>
          <p>{t("wardrobe-count", { count: items.filter(isEarned).length, total: items.length })}</p>
        </div>
      </header>
      <fieldset>
        <legend>{t("setting-companion")}</legend>
        {CHOICES.companion.map((id) => (
          <Hook
            key={id}
            setting="companion"
            item={id}
            name={t(id === "any" ? "setting-companion-any" : `cat-name-${id}`)}
          >
            {id === "any" ? (
              <span class="any-cat">
                {CAT_IDS.map((one) => (
                  <Cat key={one} id={one} />
                ))}
              </span>
            ) : (
              <DressedCat
                id={id}
                isSilhouette={!isEarned(id)}
                outfit="none"
                mood={id === chosenCat.value ? "happy" : undefined}
              />
            )}
          </Hook>
        ))}
      </fieldset>
      <fieldset>
        <legend>{t("setting-outfit")}</legend>
        {CHOICES.outfit.map((id) => (
          <Hook key={id} setting="outfit" item={id} name={t(`setting-outfit-${id}`)}>
            <DressedCat id={cat} isSilhouette={!isEarned(id)} outfit={id} />
          </Hook>
        ))}
      </fieldset>
    </section>
  );
}
