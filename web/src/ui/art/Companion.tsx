import { CAT_IDS, Cat, type CatId, type Mood } from "./Cat";

/** The cat of this page load. */
const MASCOT = CAT_IDS[Math.floor(Math.random() * CAT_IDS.length)] as CatId;

/** The player's own cat. */
export function Companion(props: { class?: string | undefined; mood?: Mood | undefined }) {
  return <Cat id={MASCOT} {...props} />;
}
