import type { Rules } from "../engine/types";
import { deal } from "./deal/mode";
import { free } from "./free/mode";
import type { Mode } from "./mode";
import { paper } from "./paper/mode";

/** In the order in which the import screen and the list of keys offer them. */
export const MODES: Record<Rules, Mode> = { paper, free, deal };

export const modeOf = ({ rules }: { rules: Rules }): Mode => MODES[rules];
