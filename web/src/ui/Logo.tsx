import { CAT_IDS, Cat, type CatId } from "./art/Cat";

/** The cat of this page load. */
export const MASCOT = CAT_IDS[Math.floor(Math.random() * CAT_IDS.length)] as CatId;

export function Logo() {
  return <Cat id={MASCOT} class="logo" />;
}
