/** What a draft has besides its clues. Regions and cages stay in it while their rule is off. */
import type { BoardFacts, Cage, Sketch } from "../../engine/types";
import { isCount, isObject, isText, listOf, oneOf, optional, shaped } from "../../model/storage/shapes";

export const PARTS = ["x", "windoku", "jigsaw", "killer"] as const;
export type Part = (typeof PARTS)[number];

const LAYERS = ["clues", "regions", "cages"] as const;
export type Layer = (typeof LAYERS)[number];

export interface Drawing extends Sketch {
  /** What the pad and the pointer enter. */
  layer: Layer;
}

export const UNPAINTED = -1;

export const has = ({ variant }: Pick<Sketch, "variant">, part: Part) => variant.split("+").includes(part);

export function layersOf(drawing: Drawing): Layer[] {
  return LAYERS.filter((layer) => layer === "clues" || has(drawing, layer === "cages" ? "killer" : "jigsaw"));
}

export function blankDrawing(size: number): Drawing {
  return { size, variant: "classic", regions: Array(size ** 2).fill(UNPAINTED), cages: [], layer: "clues" };
}

/** Of a board that was read. */
export function drawingOf(size: number, { variant, regions, cages, board }: BoardFacts): Drawing {
  const blank = blankDrawing(size);
  return {
    ...blank,
    variant,
    regions: regions ?? blank.regions,
    cages: cages ?? [],
    ...(board && { frame: board }),
  };
}

/** A rule that needs drawing takes the pad as it is switched on. */
export function withPart(drawing: Drawing, part: Part, isOn: boolean): Drawing {
  const parts = PARTS.filter((other) => (other === part ? isOn : has(drawing, other)));
  const changed = { ...drawing, variant: parts.join("+") || "classic" };
  const layers = layersOf(changed);
  const isUnpainted = layers.includes("regions") && drawing.regions.includes(UNPAINTED);
  const isNew = layers.length > layersOf(drawing).length;
  if (isNew || !layers.includes(drawing.layer))
    changed.layer = isUnpainted ? "regions" : layers.includes("cages") ? "cages" : "clues";
  return changed;
}

const hasShape = shaped<Drawing>({
  size: isCount,
  variant: isText,
  regions: listOf(Number.isSafeInteger),
  cages: listOf(shaped<Cage>({ cells: listOf(isCount), sum: isCount })),
  frame: optional(isObject),
  layer: oneOf(LAYERS),
});

export const isDrawing = (data: unknown) => hasShape(data) && data.regions.length === data.size ** 2;
