import { useLayoutEffect } from "preact/hooks";
import { type Sized, spokenPlace } from "../../board/places";
import type { Checked } from "../../engine/types";
import { t, words } from "../../i18n/messages";
import { listOf } from "../../i18n/phrases";
import { announce } from "../../ui/announcer";
import { Verdict } from "../../ui/study/Study";
import { useAnswer } from "../../ui/study/useAnswer";

/** The board marks every cell concerned; a sentence names only so many. */
const NAMED_CELLS = 12;
const ABOUT_CELLS: Record<string, string> = {
  clash: "import-clash",
  none: "import-suspects",
  several: "import-differ",
};

function sentencesOf({ verdict, cells }: Checked, board: Sized, cellForm: string): [string, ...string[]] {
  const names = cells.map((cell) => t(cellForm, spokenPlace(board, cell)));
  if (cells.length > NAMED_CELLS) names.splice(NAMED_CELLS - 1, cells.length - NAMED_CELLS, "…");
  const head =
    verdict === "unique" ? "import-unique" : `error-import-${verdict === "clash" ? "none" : verdict}`;
  const about = names.length > 0 && ABOUT_CELLS[verdict];
  return about ? [t(head), t(about, { cells: listOf(names) })] : [t(head)];
}

function Rating({ puzzle }: { puzzle: string }) {
  const { result, problem } = useAnswer("grade", { puzzle });
  let text = problem && words(problem);
  if (result?.hardest) {
    const rating = result.rating?.toFixed(1) ?? "";
    text = t("import-rating", { rating, technique: t(`technique-${result.hardest}`) });
    if (result.level) text = `${t(`level-name-${result.level}`)} · ${text}`;
  } else if (result) text = t("import-unrated");
  useLayoutEffect(() => announce(text ?? false), [text]);
  return <p class="rating">{text ?? <span class="late">{t("coach-thinking")}</span>}</p>;
}

/** What the engine has to say of the draft. */
export function Findings({ checked, board }: { checked: Checked; board: Sized }) {
  const { verdict, puzzle } = checked;
  const [head, about] = sentencesOf(checked, board, "cell-name");
  if (verdict === "unique") {
    return (
      <>
        <Verdict tone="good" icon="check" text={head} />
        <Rating puzzle={puzzle} />
      </>
    );
  }
  // A puzzle has several solutions all the while that it is being typed, which is nobody's mistake.
  const isFault = verdict === "clash" || verdict === "none";
  return (
    <>
      <Verdict icon={isFault ? "warning" : "info"} text={head} {...(isFault && { tone: "bad" })} />
      {about && <p>{about}</p>}
    </>
  );
}

export const spokenFindings = (checked: Checked, board: Sized) => sentencesOf(checked, board, "cell-spoken");
