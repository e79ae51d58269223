import type { ComponentChildren } from "preact";
import { ReasoningBoard } from "../../board/reasoning/ReasoningBoard";
import { Reasons } from "../../board/reasoning/Reasons";
import { Stage } from "../../board/Stage";
import { t } from "../../i18n/messages";
import { positionsDone } from "../../model/drills";
import { familyOfLesson } from "../../model/families";
import { ProblemScreen } from "../../ui/ProblemScreen";
import { Study } from "../../ui/study/Study";
import { about } from "./about";
import { settingOf } from "./boards";
import { useDrill } from "./useDrill";

const EXAMPLE = 0;

/** A definition is read a sentence at a time, like its example. */
const sentencesOf = (text: string): string[] => text.match(/[^.。]+[.。]?/g) ?? [];

interface Props {
  technique: string;
  bar: ComponentChildren;
  /** The buttons. */
  children: ComponentChildren;
}

/** What a technique is, and one use of it in full. */
export function Example({ technique, bar, children }: Props) {
  const { drill, problem } = useDrill(technique, EXAMPLE, positionsDone(technique) + 1);
  if (problem) return <ProblemScreen message={problem} retry />;
  const { board, symbols, position } = settingOf(drill);
  return (
    <Study
      class="lesson"
      label={t("learn-example")}
      page={technique}
      bar={bar}
      board={
        <Stage>
          <ReasoningBoard {...{ board, symbols, position }} step={drill?.step} reveal="all" />
        </Stage>
      }
      controls={<div class="study-buttons">{children}</div>}
    >
      {drill && (
        <Reasons
          explanation={drill}
          preface={[t(`lesson-${familyOfLesson(technique)}`), about(technique)].flatMap(sentencesOf)}
          board={board}
          symbols={symbols}
        />
      )}
    </Study>
  );
}
