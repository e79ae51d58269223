/** An argument as a list to read, with the cases that are unfolded set into it. */
import type { Line, Told } from "../../engine/types";

export interface Row {
  line: Line | string;
  /** The cases that it lies in, the innermost first. */
  within: Told[];
  /** The case that it sums up. */
  sums?: Told | undefined;
}

export function rowsOf(told: Told, lines: Line[], unfolded: Told[], within: Told[] = []): Row[] {
  return lines.flatMap((line) => {
    const sums = line.case === undefined ? undefined : told.cases?.[line.case];
    const inner =
      sums && unfolded.includes(sums) ? rowsOf(sums, sums.lines, unfolded, [sums, ...within]) : [];
    return [{ line, within, sums }, ...inner];
  });
}
