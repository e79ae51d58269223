/** The engine's lessons: one for each technique, in families, easiest first and then the variants'. */
import { LESSONS as LESSON_FAMILIES } from "../engine/catalogue";

export type Family = string;

const BY_TECHNIQUE = new Map(
  LESSON_FAMILIES.flatMap(({ family, techniques }) =>
    techniques.map(({ id, puzzles }) => [id, { family, puzzles }] as const),
  ),
);

export const FAMILIES: Family[] = LESSON_FAMILIES.map(({ family }) => family);
export const LESSONS = [...BY_TECHNIQUE.keys()];

/** The order to learn them in: across the families by rating, and the variants' last. */
export const SYLLABUS = [true, false].flatMap((isClassic) =>
  LESSON_FAMILIES.filter(({ classic }) => classic === isClassic)
    .flatMap(({ techniques }) => techniques)
    .sort((one, other) => one.rating - other.rating)
    .map(({ id }) => id),
);

export const hasLesson = (technique: string) => BY_TECHNIQUE.has(technique);
export const hasWholePuzzles = (technique: string) => Boolean(BY_TECHNIQUE.get(technique)?.puzzles);
export const familyOfLesson = (technique: string): Family => BY_TECHNIQUE.get(technique)?.family ?? "";
export const lessonsOf = (family: Family) => LESSONS.filter((it) => familyOfLesson(it) === family);
