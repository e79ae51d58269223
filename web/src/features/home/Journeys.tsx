import { t } from "../../i18n/messages";
import { runInProgress } from "../../model/games/games";
import { nextStage, STAGES, tallyOf } from "../../model/path";
import { PATH_ADDRESS, PRIZES_ADDRESS, RUN_ADDRESS } from "../../routing/addresses";
import { Icon, type IconName } from "../../ui/art/Icon";
import { classes } from "../../ui/classes";
import { stagePlace } from "../path/names";
import "./journeys.css";

interface Props {
  id: "run" | "path";
  address: string;
  icon: IconName;
  name: string;
  /** Where the player stands, once they have set out. */
  progress: string | undefined;
}

function Journey({ id, address, icon, name, progress }: Props) {
  return (
    <a class={classes("journey pressable", progress && "begun")} href={address} data-journey={id}>
      <span class={`journey-badge ${id === "run" ? "hue-classic" : "hue-hex"}`}>
        <Icon name={icon} />
      </span>
      <span>
        <b>{name} </b>
        <small>{progress ?? t(`journey-${id}`)}</small>
      </span>
    </a>
  );
}

function alongThePath(): string | undefined {
  const [stage, stars] = [nextStage(), tallyOf(STAGES)];
  if (!stars.count) return undefined;
  return stage ? stagePlace(stage) : t("path-stars", stars);
}

/** What goes on from one visit to the next: the run, the path and the prizes. */
export function Journeys() {
  const run = runInProgress()?.card.run;
  const inRun = run && t("run-stage", { stage: run.stage });
  return (
    <div class="journeys">
      <Journey id="run" address={RUN_ADDRESS} icon="flame" name={t("runs-title")} progress={inRun} />
      <Journey id="path" address={PATH_ADDRESS} icon="map" name={t("path")} progress={alongThePath()} />
      <a class="journey to-prizes pressable" href={PRIZES_ADDRESS} title={t("prizes")} data-journey="prizes">
        <Icon name="trophy" />
        <b>{t("prizes")}</b>
      </a>
    </div>
  );
}
