import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { type Message, t, words } from "../../i18n/messages";
import { messageOf } from "../../model/problem";
import { normaliseSeed } from "../../model/seeds";

export function useSeedField() {
  const field = useRef<HTMLInputElement>(null);
  const problem = useSignal<Message | null>(null);
  /** Hands the typed seed on, or shows what is wrong with it. */
  const withSeed = (start: (seed: string) => void) => {
    try {
      start(normaliseSeed(field.current?.value ?? ""));
    } catch (error) {
      problem.value = messageOf(error);
      field.current?.focus();
    }
  };
  return { field, problem, withSeed };
}

interface Props {
  seed: ReturnType<typeof useSeedField>;
  /** The id of the message under the field. */
  help?: string;
  onEnter(): void;
}

export function SeedField({ seed: { field, problem }, help = "seed-help", onEnter }: Props) {
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    onEnter();
  };
  return (
    <div class="seed-field">
      <label for="seed">{t("seed")}</label>
      <input
        id="seed"
        ref={field}
        class="field"
        placeholder={t("seed-placeholder")}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        aria-describedby="seed-help"
        aria-invalid={problem.value !== null}
        enterKeyHint="go"
        onKeyDown={onKey}
        onInput={() => {
          problem.value = null;
        }}
      />
      <p
        id="seed-help"
        class={problem.value ? "field-problem" : "field-help"}
        role={problem.value ? "alert" : undefined}
      >
        {problem.value ? words(problem.value) : t(help)}
      </p>
    </div>
  );
}
