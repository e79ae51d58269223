import { t } from "../../i18n/messages";

/** The `about-` messages that make up a definition, where techniques share them, and the series' number. */
const SHARED: Record<string, [parts: string, count?: number | string]> = {
  "direct-pointing": ["pointing direct"],
  "direct-claiming": ["claiming direct"],
  "direct-hidden-pair": ["hidden direct", 2],
  "direct-hidden-triple": ["hidden direct", 3],
  "naked-pair": ["naked", 2],
  "naked-triple": ["naked", 3],
  "naked-quad": ["naked", 4],
  "hidden-pair": ["hidden", 2],
  "hidden-triple": ["hidden", 3],
  "hidden-quad": ["hidden", 4],
  "x-wing": ["fish", 2],
  swordfish: ["fish", 3],
  jellyfish: ["fish", 4],
  "finned-x-wing": ["fish fin", 2],
  "finned-swordfish": ["fish fin", 3],
  "finned-jellyfish": ["fish fin", 4],
  "franken-fish": ["franken"],
  "finned-franken-fish": ["franken fin"],
  "wxyz-wing": ["large-wing", 3],
  "vwxyz-wing": ["large-wing", 4],
  "uvwxyz-wing": ["large-wing", 5],
  "tuvwxyz-wing": ["large-wing", 6],
  "aligned-pair-exclusion": ["exclusion", 2],
  "aligned-triplet-exclusion": ["exclusion", 3],
  "unique-rectangle-2": ["side same-extra"],
  "unique-rectangle-3": ["side extra-subset"],
  "unique-rectangle-4": ["side extra-link"],
  "unique-rectangle-5": ["opposite same-extra"],
  "avoidable-rectangle-1": ["avoidable unique-rectangle-1"],
  "avoidable-rectangle-2": ["avoidable side same-extra"],
  "bug-plus-one": ["bug bug-plus-one"],
  "bug-type-2": ["bug same-extra"],
  "bug-type-3": ["bug extra-subset"],
  "bug-type-4": ["bug extra-link"],
  "grouped-aic": ["grouped-aic aic"],
  "als-aic": ["als-aic aic"],
  "als-xy-wing": ["als-chain", 3],
  "als-chain": ["als-chain", "4–7"],
  "nested-forcing-chain": ["dynamic-forcing-chain nested-forcing-chain"],
  innies: ["innies known-sum"],
  outies: ["outies known-sum"],
  "innies-outies": ["innies outies innies-outies"],
};

/** What a technique's pattern is and what follows from it. It is read after its family's `lesson-` terms. */
export function about(technique: string): string {
  const [parts, count = 0] = SHARED[technique] ?? [technique];
  const sentences = parts.split(" ").map((part) => t(`about-${part}`, { count }));
  return sentences.join(" ").replaceAll("。 ", "。");
}
