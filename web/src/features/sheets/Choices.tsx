import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { MAIN_GAMES, sizesOf, VARIANT_GAMES } from "../../engine/catalogue";
import { type Message, t, words } from "../../i18n/messages";
import { messageOf } from "../../model/problem";
import { normaliseSeed } from "../../model/seeds";
import { Button } from "../../ui/Button";
import { familyName } from "../games/names";
import { sizeText } from "../import/lines";
import { COUNTS, fitted, fittingOn, freshSeed, type Order, PARTS, TEXT_LIMIT } from "./order";

const FAMILIES = [...MAIN_GAMES, ...VARIANT_GAMES];

const partsName = (part: Order["print"]) =>
  part === "all" ? `${t("sheet-puzzles")} + ${t("sheet-solutions")}` : t(`sheet-${part}`);

export function Choices({ order, onChange }: { order: Order; onChange(order: Order): void }) {
  const { game } = order;
  const problem = useSignal<Message | null>(null);

  function menu<Name extends keyof Order>(
    name: Name,
    label: string,
    values: readonly Order[Name][],
    textOf: (value: Order[Name]) => string = String,
    chosen = values.indexOf(order[name]),
  ) {
    const choose = (index: number) => onChange(fitted({ ...order, [name]: values[index] }));
    return (
      <label data-choice={label}>
        {t(label)}
        <select
          class="field"
          value={chosen}
          onChange={({ currentTarget }) => choose(currentTarget.selectedIndex)}
        >
          {values.map((value, index) => (
            <option key={index} value={index}>
              {textOf(value)}
            </option>
          ))}
        </select>
      </label>
    );
  }

  const changeSeed = (text: string) => {
    try {
      onChange({ ...order, seed: normaliseSeed(text) || freshSeed() });
      problem.value = null;
    } catch (error) {
      problem.value = messageOf(error);
    }
  };

  // The screen is drawn again as puzzles come, which must not undo a seed that is half typed.
  const typed = useMemo(() => ({ seed: order.seed }), [order.seed]);
  const family = FAMILIES.findIndex(({ id }) => id === game.family);
  const levels = game.levels.map(({ level }) => level);
  return (
    <div class="set-choices">
      {menu("game", "sheets-game", FAMILIES, familyName, family)}
      {menu("game", "import-size", sizesOf(game), ({ size }) => sizeText(size))}
      {menu("level", "fact-level", levels, (level) => t(`level-name-${level}`))}
      {menu("count", "sheets-count", COUNTS)}
      {menu("each", "sheets-each", fittingOn(game))}
      <div class="set-seed">
        <label>
          {t("seed")}
          <input
            class="field"
            name="seed"
            value={typed.seed}
            onInput={({ currentTarget }) => {
              typed.seed = currentTarget.value;
            }}
            maxLength={TEXT_LIMIT}
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
            onChange={({ currentTarget }) => changeSeed(currentTarget.value)}
          />
        </label>
        <Button look="round" icon="dice" label={t("seed-placeholder")} onClick={() => changeSeed("")} />
      </div>
      <label data-choice="heading">
        {t("sheets-heading")}
        <input
          class="field"
          name="heading"
          value={order.heading}
          maxLength={TEXT_LIMIT}
          placeholder={familyName(game)}
          onInput={({ currentTarget }) => onChange({ ...order, heading: currentTarget.value })}
        />
      </label>
      {menu("print", "print", PARTS, partsName)}
      {problem.value ? (
        <p class="field-problem" role="alert">
          {words(problem.value)}
        </p>
      ) : (
        <p class="field-help">{t("sheets-help")}</p>
      )}
    </div>
  );
}
