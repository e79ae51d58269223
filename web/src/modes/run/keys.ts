/** Apart from the mode, which the help screen must not load. */
export const RUN_KEYS = { keep: ["K"], "call-joker": ["H"], "call-spy": ["Y"], gifts: ["G"], tally: ["T"] };

/** They go by the key's place, as every digit does. */
export const OFFER_KEYS = { choose: ["1", "2", "3"] };
