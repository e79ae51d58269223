import lucky from "../../../../src/ninelives/art/cats/lucky.svg?raw";
import robot from "../../../../src/ninelives/art/cats/robot.svg?raw";
import sleepy from "../../../../src/ninelives/art/cats/sleepy.svg?raw";
import bowTie from "../../../../src/ninelives/art/outfits/bow-tie.svg?raw";
import crown from "../../../../src/ninelives/art/outfits/crown.svg?raw";
import glasses from "../../../../src/ninelives/art/outfits/glasses.svg?raw";
import headphones from "../../../../src/ninelives/art/outfits/headphones.svg?raw";
import helmet from "../../../../src/ninelives/art/outfits/helmet.svg?raw";
import mortarboard from "../../../../src/ninelives/art/outfits/mortarboard.svg?raw";
import pirate from "../../../../src/ninelives/art/outfits/pirate.svg?raw";
import scarf from "../../../../src/ninelives/art/outfits/scarf.svg?raw";
import type { CompanionId, Outfit } from "../../model/wardrobe";
import type { Deferrable } from "../../offline/deferrable";
import { DRAWINGS, type Pose, portrait } from "./Cat";
import { dressed } from "./dressing";

const COLLECTED = { lucky, sleepy, robot };
const OUTFITS = { "bow-tie": bowTie, scarf, glasses, headphones, mortarboard, pirate, helmet, crown };

interface Props extends Pose, Deferrable {
  id: CompanionId;
  outfit: Outfit;
  /** The cat in one flat grey. Its outfit keeps its colours. */
  isSilhouette?: boolean;
}

export function DressedCat({ id, outfit, isSilhouette, ...pose }: Props) {
  const own = { ...DRAWINGS, ...COLLECTED }[id];
  const drawing = isSilhouette ? own.replace(/#\w+/g, "#8f89a3") : own;
  return portrait(outfit === "none" ? drawing : dressed(id, drawing, OUTFITS[outfit]), pose);
}
