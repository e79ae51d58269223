import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Cage, Found } from "../../engine/types";
import { t, words } from "../../i18n/messages";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Closable } from "../../ui/DialogButton";
import { variantNames } from "../games/names";
import { clueCount, sizeOf, sizeText } from "./lines";
import { choose, chosen, collection, onLine } from "./reading";

/** Only one page is ever drawn, so a collection of any length is as quick as a short one. */
const PAGE = 12;

/** The pattern of a puzzle's clues and sums, by which the eye tells one entry from another. */
function Pattern({ line, cages }: { line: string; cages: Cage[] }) {
  const size = sizeOf(line);
  const dot = (symbol: string, cell: number) =>
    symbol === "." && !cages.some(({ cells }) => cells[0] === cell)
      ? ""
      : `M${(cell % size) + 0.1} ${Math.floor(cell / size) + 0.5}h.8`;
  return (
    <svg aria-hidden="true" viewBox={`0 0 ${size} ${size}`}>
      <path d={[...line].map(dot).join("")} />
    </svg>
  );
}

function Entry({ found }: { found: Found }) {
  const { line, puzzle, facts } = found;
  if (!puzzle) return <li class="field-problem">{words(onLine(found))}</li>;
  return (
    <li>
      <button
        type="button"
        class="pressable"
        aria-current={found === chosen.value}
        onClick={() => choose(found)}
      >
        <Pattern line={puzzle} cages={facts?.cages ?? []} />
        <span>
          <b>{t("import-line", { line: String(line) })}</b> {sizeText(sizeOf(puzzle))},{" "}
          {variantNames(facts?.variant).join(" + ") || t("level-clues", { clues: clueCount(puzzle) })}
        </span>
      </button>
    </li>
  );
}

export function Collection({ onClose }: Closable) {
  const all = collection.value;
  const unreadable = useMemo(() => all.filter(({ puzzle }) => !puzzle), [all]);
  const onlyUnreadable = useSignal(false);
  const page = useSignal(Math.floor(Math.max(0, all.indexOf(chosen.peek() as Found)) / PAGE));
  const shown = onlyUnreadable.value ? unreadable : all;
  const last = Math.ceil(shown.length / PAGE) - 1;
  const title = t("import-collection", { count: all.length - unreadable.length });
  const first = page.value * PAGE;
  const turnTo = (to: number) => {
    page.value = Math.max(0, Math.min(last, to));
  };
  const turner = (by: number) => ({
    "aria-disabled": page.value === (by < 0 ? 0 : last),
    onClick: () => turnTo(page.peek() + by),
  });
  const filter = () => {
    onlyUnreadable.value = !onlyUnreadable.peek();
    turnTo(0);
  };
  return (
    <Dialog class="collection" title={title} onClose={onClose}>
      {unreadable.length > 0 && (
        <Button
          icon="warning"
          label={t("import-unreadable", { count: unreadable.length })}
          aria-pressed={onlyUnreadable.value}
          onClick={filter}
        />
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ul key={`${first} ${shown.length}`} tabIndex={0} aria-label={title}>
        {shown.slice(first, first + PAGE).map((found, index) => (
          <Entry key={index} found={found} />
        ))}
      </ul>
      {last > 0 && (
        <div class="pager">
          <Button look="round" icon="back" label={t("tutor-back")} {...turner(-1)} />
          <input
            type="range"
            max={last}
            value={page.value}
            aria-label={title}
            aria-valuetext={t("import-line", { line: String(shown[first]?.line) })}
            onInput={({ currentTarget }) => turnTo(currentTarget.valueAsNumber)}
          />
          <Button look="round" icon="next" label={t("tutor-next")} {...turner(1)} />
        </div>
      )}
    </Dialog>
  );
}
