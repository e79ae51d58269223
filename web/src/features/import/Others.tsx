import type { ComponentChildren } from "preact";
import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import { games, gameToContinue } from "../../model/games/games";
import { shelfOf } from "../../model/games/source";
import { goToGame } from "../../routing/router";
import { Button } from "../../ui/Button";
import { variantNames } from "../games/names";
import { sizeText } from "./lines";
import { collection, isChoosing } from "./reading";

/** The ways on from here that are not the draft's: the rest of a collection, and unfinished games. */
export function Others({ children }: { children: ComponentChildren }) {
  const count = collection.value.filter(({ puzzle }) => puzzle).length;
  const reopen = () => {
    isChoosing.value = true;
  };
  const shelves = games.value.map(({ source }) => shelfOf(source)).filter((it) => it.startsWith("imported:"));
  const unfinished = [...new Set(shelves)].flatMap((shelf) => gameToContinue(shelf) ?? []);
  return (
    <div class="others">
      {count > 0 && (
        <Button class="saved-game" icon="menu" label={t("import-collection", { count })} onClick={reopen} />
      )}
      {unfinished.map((saved) => (
        <Button
          key={shelfOf(saved.source)}
          class="saved-game"
          icon="play"
          label={[
            t("continue"),
            variantNames(saved.source.variant).join(" + ") || t(`import-rules-${saved.source.rules}`),
            sizeText(saved.source.size),
            clockText(saved.card.ms),
          ].join(" · ")}
          data-action="continue"
          onClick={() => goToGame(saved)}
        />
      ))}
      {children}
    </div>
  );
}
