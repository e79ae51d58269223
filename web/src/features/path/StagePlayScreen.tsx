import { useLayoutEffect, useMemo } from "preact/hooks";
import { playsWithCats } from "../../board/symbols";
import type { PaperView } from "../../engine/types";
import { t } from "../../i18n/messages";
import { useKeptGame } from "../../model/keptGame";
import { chapterOf, type Stage, stageOf } from "../../model/path";
import type { Session } from "../../model/session";
import type { LiveMode, Play } from "../../modes/mode";
import { paper } from "../../modes/paper/mode";
import { usePlay } from "../../modes/paper/play";
import { stageAddress } from "../../routing/addresses";
import { go } from "../../routing/router";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { type PlayProps, PlayScreen } from "../play/PlayScreen";
import { ResetButton } from "../play/ResetButton";
import { StageEnding } from "./StageEnding";
import { lastStage } from "./visits";
import "./stage.css";

/** Paper rules, with the way back to the teaching and an ending of stars. */
function useStagePlay(session: Session<PaperView>): Play {
  const stage = stageOf(useKeptGame().source.stage) as Stage;
  const { children } = chapterOf(stage);
  const play = usePlay(session, stage.opening, children);
  const instead = useMemo(() => {
    const show = () => go(stageAddress(stage.id), { replace: true });
    const seedBar = (
      <div class="seed-bar stage-bar">
        {!children && <ResetButton class="quiet-reset" />}
        {stage.teaches && (
          <Button
            icon={children ? "paw" : "learn"}
            label={t("path-show")}
            data-action="teach"
            onClick={show}
          />
        )}
      </div>
    );
    return { seedBar, tips: false, ending: <StageEnding stage={stage} /> };
  }, [stage]);
  return {
    ...play,
    instead,
    look: classes("in-stage", children && "for-children", play.look),
    hidesClock: children || Boolean(play.hidesClock),
  };
}

const STAGE_MODE: LiveMode<PaperView> = { ...paper, usePlay: useStagePlay };

export function StagePlayScreen(props: PlayProps) {
  useLayoutEffect(() => {
    const stage = stageOf(props.route.source.stage) as Stage;
    lastStage.id = stage.id;
    playsWithCats.value = chapterOf(stage).children;
    return () => {
      playsWithCats.value = false;
    };
  }, []);
  return <PlayScreen {...props} mode={STAGE_MODE} />;
}
