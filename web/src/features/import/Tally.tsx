/** How far the drawing has got, what is wrong with it, and what to do next. */
import { useLayoutEffect } from "preact/hooks";
import type { Flaw, Sketched } from "../../engine/types";
import { t, words } from "../../i18n/messages";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/Button";
import { Verdict } from "../../ui/study/Study";
import { changeDrawing, drawing } from "./draft";
import { has } from "./drawing";

/** The board marks every flaw; the text tells only so many. */
const TOLD_FLAWS = 3;

export function Tally({ sketched, flaws }: { sketched: Sketched; flaws: Flaw[] }) {
  const drawn = drawing.value;
  const { unpainted, uncaged, total, full_total: needed, named } = sketched;
  const told = flaws.slice(0, TOLD_FLAWS).map(words);
  useLayoutEffect(() => announce(...told), [told.join()]);
  const isCaging = drawn.layer === "cages" && uncaged > 0;
  const isPainting = drawn.layer === "regions" && unpainted > 0;
  const showsCages = isCaging || (has(drawn, "killer") && !named && !isPainting);
  return (
    <>
      {unpainted > 0 && <p class="tally">{t("import-unpainted", { count: unpainted })}</p>}
      {showsCages && (
        <p class="tally">
          <span>{t("import-total", { total, needed })}</span>{" "}
          <span>{t("import-uncaged", { count: uncaged })}</span>
        </p>
      )}
      {told.map((text) => (
        <Verdict key={text} tone="bad" icon="warning" text={text} />
      ))}
      {(isCaging || isPainting) && (
        <>
          <p>{t(`import-help-${drawn.layer}`)}</p>
          <p class="keys-help">{t(`import-keys-${drawn.layer}`)}</p>
        </>
      )}
      {isCaging && drawn.cages.length > 0 && (
        <div class="others">
          <Button
            class="saved-game"
            icon="check"
            label={t("import-cages-done")}
            onClick={() => changeDrawing({ layer: "clues" }, true)}
          />
        </div>
      )}
    </>
  );
}
