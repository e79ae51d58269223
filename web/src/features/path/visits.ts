/** The stage that was left unfinished a moment ago. The map opens there once, rather than at the cat. */
export const lastStage = { id: "" };
