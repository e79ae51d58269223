import { t } from "../../../i18n/messages";
import { Button } from "../../../ui/Button";
import type { Coach } from "./coach";

export function CoachButton({ coach }: { coach: Coach }) {
  const idle = coach.session.status.value !== "playing";
  const { stages, talk } = coach;
  const taps = 1 + (stages as string[]).indexOf(talk.value?.stage ?? "");
  return (
    <Button
      look="tool"
      icon="coach"
      label={t("coach")}
      badge={taps > 0 ? `${taps}/${stages.length}` : undefined}
      data-action="coach"
      aria-disabled={idle}
      onClick={() => !idle && coach.tap()}
    />
  );
}
