import type { Rules } from "../engine/types";
import { deal } from "./deal/mode";
import { free } from "./free/mode";
import type { Mode } from "./mode";

export const MODES: Record<Rules, Mode> = { free, deal };

export const modeOf = ({ rules }: { rules: Rules }): Mode => MODES[rules];
