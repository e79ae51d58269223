import { companion, outfit } from "../../model/wardrobe";
import { Cat, type Pose, VALUE_CATS } from "./Cat";
import { DressedCat } from "./DressedCat";

/** The player's own cat, in its outfit. The site fetches the wardrobe's drawings only for one that needs them. */
export function Companion(pose: Pose) {
  const cat = companion.value;
  const plain = VALUE_CATS.find((id) => id === cat);
  if (plain && outfit.value === "none") return <Cat id={plain} {...pose} />;
  const standIn = (failed: boolean) => (
    <Cat id={plain ?? "joker"} {...pose} class={`${pose.class ?? ""} ${failed ? "" : "awaited"}`} />
  );
  return <DressedCat id={cat} outfit={outfit.value} standIn={standIn} {...pose} />;
}
