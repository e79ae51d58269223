import type { ComponentProps } from "preact";
import { t } from "../../i18n/messages";
import { Button } from "../../ui/Button";
import { replay } from "./leaving";

export function ResetButton(button: Partial<ComponentProps<typeof Button>>) {
  return <Button icon="reset" label={t("reset")} data-action="reset" onClick={replay} {...button} />;
}
