import type { Outcome } from "../../model/drills";
import { Icon } from "../../ui/art/Icon";
import { classes } from "../../ui/classes";
import "./round.css";

/** A round at a glance. A paw marks a position that was right first time. */
export function Pips({ round, at, label }: { round: Outcome[]; at?: number; label: string }) {
  return (
    <span class="pips" role="img" aria-label={label}>
      {round.map((outcome, place) => (
        <span key={place} class={classes("pip", outcome, place === at && "current")}>
          {outcome === "clean" && <Icon name="paw" />}
        </span>
      ))}
    </span>
  );
}
