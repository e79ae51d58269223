import curse from "../../../../src/ninelives/art/cats/curse.svg?raw";
import flower from "../../../../src/ninelives/art/cats/flower.svg?raw";
import frog from "../../../../src/ninelives/art/cats/frog.svg?raw";
import joker from "../../../../src/ninelives/art/cats/joker.svg?raw";
import life from "../../../../src/ninelives/art/cats/life.svg?raw";
import spy from "../../../../src/ninelives/art/cats/spy.svg?raw";

/** The special cats, who act when they are dealt. */
export const CAT_IDS = ["joker", "spy", "life", "curse"] as const;
/** The faces of the values 1 to 6, where cats are the symbols. */
export const VALUE_CATS = [...CAT_IDS, "frog", "flower"] as const;
export type CatId = (typeof VALUE_CATS)[number];
export type Mood = "happy" | "sad";

export const DRAWINGS: Record<CatId, string> = { joker, spy, life, curse, frog, flower };

/**
 * A drawing shows the face in `<g class="calm">`. Its other faces wait in `<defs class="MOOD">`,
 * which neither a browser nor a PDF writer paints.
 */
function withFace(drawing: string, mood: Mood): string {
  return drawing
    .replace(/<g class="calm">.*?<\/g>/s, "")
    .replace(new RegExp(`<defs class="${mood}">(.*?)</defs>`, "s"), "$1");
}

export interface Pose {
  class?: string | undefined;
  mood?: Mood | undefined;
}

export function Cat({ id, ...pose }: Pose & { id: CatId }) {
  return portrait(DRAWINGS[id], pose);
}

/** Decorative: whoever shows a cat also names it. An image, so copies share one parsed drawing. */
export function portrait(calm: string, { class: extra, mood }: Pose) {
  const drawing = mood ? withFace(calm, mood) : calm;
  return (
    <img
      class={extra ? `cat ${extra}` : "cat"}
      src={`data:image/svg+xml,${encodeURIComponent(drawing)}`}
      alt=""
      draggable={false}
      // A long press must reach the cell beneath, not open the browser's image menu.
      style={{ pointerEvents: "none" }}
    />
  );
}
