import { useMemo } from "preact/hooks";
import type { RunView } from "../../engine/types";
import { t } from "../../i18n/messages";
import type { Session } from "../../model/session";
import type { LiveMode, Play } from "../../modes/mode";
import type { RunController } from "../../modes/run/controller";
import { flourishes, sounds } from "../../modes/run/feedback";
import { GiftsButton, HeldGifts } from "../../modes/run/Gifts";
import { Gain, Tally } from "../../modes/run/Points";
import { useRunPlay } from "../../modes/run/play";
import { Retiring } from "../../modes/run/Retiring";
import { Button } from "../../ui/Button";
import { type PlayProps, PlayScreen } from "../play/PlayScreen";
import { RunEnding } from "../run/RunEnding";
import { RunGhost } from "../run/RunGhost";
import { ShareButton } from "../share/ShareDialog";
import { Cheer, NextUp, Offers, Shower } from "./Interval";

type Props = { controller: RunController };

function OpenSheet({ controller }: Props) {
  const sheet = controller.sheet.value;
  const view = controller.session.view.peek();
  const close = () => controller.open(null);
  if (sheet === "retire") return <Retiring controller={controller} onClose={close} />;
  if (sheet === "tally") return <Tally view={view} onClose={close} />;
  return sheet && <HeldGifts view={view} onClose={close} />;
}

function Shelf({ controller }: Props) {
  return (
    <>
      <div class="seed-bar gift-shelf">
        <GiftsButton controller={controller} />
        <ShareButton look="round" />
      </div>
      <Shower controller={controller} />
      <OpenSheet controller={controller} />
    </>
  );
}

function RetireButton({ controller }: Props) {
  return (
    <Button
      icon="trophy"
      label={t("run-retire")}
      data-action="retire"
      aria-haspopup="dialog"
      onClick={() => controller.open("retire")}
    />
  );
}

/** The run's mode, with what stands around and between its boards. */
function usePlay(session: Session<RunView>): Play {
  const { controller, ...play } = useRunPlay(session);
  // Made once, so that no move draws them again.
  const { gain, ...instead } = useMemo(
    () => ({
      gain: <Gain controller={controller} />,
      race: <RunGhost />,
      seedBar: <Shelf controller={controller} />,
      pauseButtons: <RetireButton controller={controller} />,
      ending: <RunEnding />,
    }),
    [controller],
  );
  const view = session.view.value;
  const isCheering = controller.isCheering.value;
  const next = view.status === "playing" && !isCheering ? view.next_board : null;
  const overlay = (
    <>
      {gain}
      {isCheering && <Cheer controller={controller} />}
      {next && <Offers controller={controller} />}
    </>
  );
  return { ...play, instead, overlay, panel: next && <NextUp view={view} next={next} /> };
}

const MODE: LiveMode<RunView> = { usePlay, sounds, flourishes };

/** A screen of its own, so that the site loads all this only for a run. */
export function RunPlayScreen(props: PlayProps) {
  return <PlayScreen {...props} mode={MODE} />;
}
