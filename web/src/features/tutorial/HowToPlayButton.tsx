import type { ComponentProps } from "preact";
import { t } from "../../i18n/messages";
import { Button } from "../../ui/Button";
import { type Game, lesson } from "./lessons";

export function HowToPlayButton({
  game,
  ...button
}: { game: Game } & Partial<ComponentProps<typeof Button>>) {
  const open = () => {
    lesson.value = { game };
  };
  return (
    <Button
      icon="help"
      label={t("how-to-play")}
      data-action="how-to-play"
      aria-haspopup="dialog"
      onClick={open}
      {...button}
    />
  );
}
