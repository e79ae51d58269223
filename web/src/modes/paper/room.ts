import type { BoardData } from "../../engine/types";
import { systemAsks } from "../../themes/system";

const isSmallScreen = systemAsks("(max-width: 599px), (max-height: 599px)");

/** On a phone a large board has no room to keep a spot for every note. */
export const isCramped = ({ size }: BoardData) => size > 9 && isSmallScreen.value;

/** A killer's notes are smaller than others, for they share their cell with a sum. */
export const mayZoom = ({ size, cages }: BoardData) =>
  size > (cages.length > 0 ? 6 : 9) && isSmallScreen.value;
