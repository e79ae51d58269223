/** The families of techniques that have a lesson, easiest first and then the variants'. The names are the engine's. */
export const FAMILIES = [
  "singles",
  "locked-candidates",
  "subsets",
  "fish",
  "single-value",
  "wings",
  "uniqueness",
  "colouring",
  "chains",
  "forcing-chains",
  "cages",
  "innies-outies",
  "leftovers",
] as const;

export type Family = (typeof FAMILIES)[number];
