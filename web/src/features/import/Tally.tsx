/** How far the drawing has got, what is wrong with it, and what to do next. */
import { useLayoutEffect } from "preact/hooks";
import { spokenPlace } from "../../board/places";
import type { Flaw, Sketched } from "../../engine/types";
import { t, words } from "../../i18n/messages";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/Button";
import { Verdict } from "../../ui/study/Study";
import { changeDrawing, drawing } from "./draft";
import { has } from "./drawing";
import { inHand, isUnsettled } from "./tools/cages";

/** The board marks every flaw; the text tells only so many. */
const TOLD_FLAWS = 3;

export function Tally({ sketched, flaws }: { sketched: Sketched; flaws: Flaw[] }) {
  const drawn = drawing.value;
  const { unpainted, uncaged, total, full_total: needed, named } = sketched;
  const told = flaws.slice(0, TOLD_FLAWS).map(words);
  // A puzzle that was brought whole, or that is being given its clues, means its cages as they are.
  const doubts = (drawn.layer === "cages" ? sketched.scattered : [])
    .filter((cell) => !(isUnsettled.value && inHand.value?.cells.includes(cell)))
    .slice(0, TOLD_FLAWS - told.length)
    .map((cell) => t("import-cage-pieces", spokenPlace(drawn, cell)));
  useLayoutEffect(() => announce(...told, ...doubts), [told.join(), doubts.join()]);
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
      {doubts.map((text) => (
        <Verdict key={text} icon="info" text={text} />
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
