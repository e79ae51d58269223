import { useSignal } from "@preact/signals";
import type { ComponentProps } from "preact";
import { t } from "../../i18n/messages";
import { Button } from "../../ui/Button";
import { copyText } from "../../ui/clipboard";
import "./copy-result.css";

type Props = { text(): string } & Pick<ComponentProps<typeof Button>, "look" | "class">;

/** Where the browser will not copy, the text is shown, to be copied by hand. */
export function CopyResult({ text, ...looks }: Props) {
  const copied = useSignal<boolean | null>(null);
  const copy = async () => {
    copied.value = await copyText(text());
  };
  return (
    <>
      <Button
        {...looks}
        icon={copied.value ? "check" : "copy"}
        label={t(copied.value ? "daily-copied" : "daily-copy")}
        aria-live="polite"
        data-action="copy-result"
        onClick={copy}
      />
      {copied.value === false && (
        <label class="uncopied">
          <span role="alert">{t("copy-failed")}</span>
          <textarea class="field" readOnly rows={3} value={text()} />
        </label>
      )}
    </>
  );
}
