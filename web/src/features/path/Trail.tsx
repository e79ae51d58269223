import { t } from "../../i18n/messages";
import { type Chapter, isOpen, nextStage, numberOf, type Stage, starsOf } from "../../model/path";
import { stageAddress } from "../../routing/addresses";
import { Companion } from "../../ui/art/Companion";
import { Icon } from "../../ui/art/Icon";
import { classes } from "../../ui/classes";
import { stageName } from "./names";
import { Stars } from "./Stars";

/** How far across the trail each stage stands, in hundredths. They swing from side to side. */
const BENDS = [30, 66, 78, 38, 20, 62, 76, 34];
const acrossAt = (stage: Stage) => BENDS[numberOf(stage) % BENDS.length];

/** A fir, a round tree, a flower and a toadstool, on a grid of 24. */
const SCENERY = [
  "M12 1l6 8h-3l5 6h-3l4 5h-7.5v4h-3v-4H3l4-5H4l5-6H6z",
  "M10.5 24v-7C1 18 1 8 6.5 7 7 0 17 0 17.5 7 23 8 23 18 13.5 17v7z",
  "M6 3l3.5 3L12 2l2.5 4L18 3q1 10-5 11v6q2-4 7-4-1 7-8 8-7-1-8-8 5 0 7 4v-6Q5 13 6 3z",
  "M2 15C2 2 22 2 22 15h-7l1 9H8l1-9z",
];

function Scenery({ kind, across, lift }: { kind: number; across: number; lift?: number }) {
  return (
    <svg
      class={classes("scenery", lift !== undefined && "far")}
      style={`--x:${across};--lift:${lift}`}
      aria-hidden="true"
      viewBox="0 0 24 24"
    >
      <path d={SCENERY[kind % SCENERY.length]} />
    </svg>
  );
}

function Stop({ stage }: { stage: Stage }) {
  const [across, number, open] = [acrossAt(stage), numberOf(stage), isOpen(stage)];
  const isPresent = stage === nextStage();
  const name = stageName(stage);
  const look = classes("stop", across > 50 && "leftward", !open && "closed");
  const title = <span class="spoken-only">{t("path-stage", { number })}</span>;
  const side = number % 2 ? 1 : -1;
  return (
    <li style={`--x:${across}`}>
      <Scenery kind={number} across={across > 50 ? 93 : 7} />
      <Scenery
        kind={number * 3 + 1}
        across={50 + side * (72 + ((number * 17) % 40))}
        lift={(number * 29) % 40}
      />
      {open ? (
        <a
          class={look}
          href={stageAddress(stage.id)}
          data-stage={stage.id}
          aria-current={isPresent ? "step" : undefined}
        >
          {title}
          <span class="stone">
            {isPresent && <Companion class="walker" />}
            {isPresent ? <Icon name="play" /> : <span aria-hidden="true">{number}</span>}
            <Stars count={starsOf(stage)} />
          </span>
          <span class="stop-name">{name}</span>
        </a>
      ) : (
        <div class={look} data-stage={stage.id}>
          {title}
          <span class="stone" role="img" aria-label={t("path-closed")}>
            <Icon name="lock" />
          </span>
          <span class="stop-name">{name}</span>
        </div>
      )}
    </li>
  );
}

/** A chapter's stages along a road. The road is drawn in rows, so it stretches with the text. */
export function Trail({ chapter: { stages } }: { chapter: Chapter }) {
  const end = stages.length + 0.25;
  const points = [[50, -0.2], ...stages.map((stage, row) => [acrossAt(stage), row + 0.75]), [50, end + 0.5]];
  const road = (count: number) =>
    points.slice(0, count).map(([x, y], index) => {
      const [fromX, fromY] = points[index - 1] ?? [];
      return index ? `C${fromX} ${fromY + 0.7} ${x} ${y - 0.7} ${x} ${y}` : `M${x} ${y}`;
    });
  const open = stages.filter(isOpen).length;
  const walked = stages.every(starsOf) ? points.length : open && open + 1;
  return (
    <div class="trail">
      <svg aria-hidden="true" viewBox={`0 0 100 ${end}`} preserveAspectRatio="none">
        <path class="road" d={road(points.length).join("")} />
        <path class="steps" d={road(points.length).join("")} />
        <path class="steps walked" d={road(walked).join("")} />
      </svg>
      <ol>
        {stages.map((stage) => (
          <Stop key={stage.id} stage={stage} />
        ))}
      </ol>
    </div>
  );
}
