import type { BoardData } from "../../engine/types";
import { systemAsks } from "../../themes/system";

const isSmallScreen = systemAsks("(max-width: 599px), (max-height: 599px)");

/** On a phone a large board has no room to keep a spot for every note, and may be magnified. */
export const isCramped = ({ size }: BoardData) => size > 9 && isSmallScreen.value;
