import type { UnitKind } from "../engine/types";
import { Icon } from "../ui/art/Icon";
import { blocksOf, placeOf } from "./places";
import "./flourish.css";

/** Cells that light up, or without `cells` the whole board. */
export interface Patch {
  kind: UnitKind | "win" | "hurt" | "heart";
  cells?: readonly number[];
}

/** Light over the board for a finished unit, a lost life and a win: one element for each block of cells. */
export function Flourish({ size, patches }: { size: number; patches: Patch[] }) {
  const draw = ({ kind, cells }: Patch) =>
    (cells ? blocksOf({ size }, cells) : [[0, size ** 2 - 1]]).map(([first, last]) => {
      const [from, to] = [placeOf({ size }, first), placeOf({ size }, last)];
      const area = [from.row + 1, from.column + 1, to.row + 2, to.column + 2].join("/");
      return (
        <i key={first} class={kind} style={`grid-area:${area}`}>
          {kind === "heart" && <Icon name="heart-broken" />}
        </i>
      );
    });
  return (
    <div class="flourish" style={`--size:${size}`} aria-hidden="true">
      {patches.map(draw)}
    </div>
  );
}
