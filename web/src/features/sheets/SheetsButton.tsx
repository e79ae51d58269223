import type { ComponentProps } from "preact";
import { t } from "../../i18n/messages";
import { presetOf, recipeOf, type Source } from "../../model/games/source";
import { sheetsAddress } from "../../routing/addresses";
import { go } from "../../routing/router";
import { Button } from "../../ui/Button";

/** Opens a new class set, of the game and level that it is `like`. */
export function SheetsButton({
  like,
  ...button
}: { like?: Source } & Partial<ComponentProps<typeof Button>>) {
  const open = () =>
    go(sheetsAddress(like && !like.puzzle ? recipeOf(presetOf(like), like.level, "") : undefined));
  return <Button icon="games" label={t("sheets")} data-action="sheets" onClick={open} {...button} />;
}
