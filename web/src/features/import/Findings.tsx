import { useLayoutEffect } from "preact/hooks";
import { type Sized, spokenPlace } from "../../board/places";
import type { Checked, CluesArgs } from "../../engine/types";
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

function sentencesOf(
  { verdict, cells, cages }: Checked,
  board: Sized,
  cellForm: string,
): [string, ...string[]] {
  const about = (id: string | undefined, concerned: number[]) => {
    const names = concerned.map((cell) => t(cellForm, spokenPlace(board, cell)));
    if (names.length > NAMED_CELLS) names.splice(NAMED_CELLS - 1, names.length - NAMED_CELLS, "…");
    return id && names.length > 0 ? [t(id, { cells: listOf(names) })] : [];
  };
  const head =
    verdict === "unique" ? "import-unique" : `error-import-${verdict === "clash" ? "none" : verdict}`;
  return [t(head), ...about(ABOUT_CELLS[verdict], cells), ...about("import-suspect-cages", cages)];
}

function Rating({ asked }: { asked: CluesArgs }) {
  const { result, problem } = useAnswer("grade", asked);
  let text = problem && words(problem);
  if (result?.hardest) {
    const rating = result.rating?.toFixed(1) ?? "";
    text = t("import-rating", { rating, technique: t(`technique-${result.hardest}`) });
    if (result.level) text = `${t(`level-name-${result.level}`)} · ${text}`;
    if (result.estimate) text = `${text} ${t("import-estimate")}`;
  } else if (result) text = t("import-unrated");
  useLayoutEffect(() => announce(text ?? false), [text]);
  return <p class="rating">{text ?? <span class="late">{t("coach-thinking")}</span>}</p>;
}

/** What the engine has to say of the draft. */
export function Findings({ asked, checked, board }: { asked: CluesArgs; checked: Checked; board: Sized }) {
  const { verdict } = checked;
  const [head, ...about] = sentencesOf(checked, board, "cell-name");
  if (verdict === "unique") {
    return (
      <>
        <Verdict tone="good" icon="check" text={head} />
        <Rating asked={asked} />
      </>
    );
  }
  // A puzzle has several solutions all the while that it is being typed, which is nobody's mistake.
  const isFault = verdict === "clash" || verdict === "none";
  return (
    <>
      <Verdict icon={isFault ? "warning" : "info"} text={head} {...(isFault && { tone: "bad" })} />
      {about.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </>
  );
}

export const spokenFindings = (checked: Checked, board: Sized) => sentencesOf(checked, board, "cell-spoken");
