import { PRIZES } from "../../engine/catalogue";
import type { PrizeGroup, PrizeId } from "../../engine/types";
import { Icon, type IconName } from "../../ui/art/Icon";
import { classes } from "../../ui/classes";
import "./medal.css";

export const HUES: Record<PrizeGroup, string> = {
  explore: "hue-hex",
  skill: "hue-colours",
  habit: "hue-sudoku",
  run: "hue-kids",
  path: "hue-classic",
};

/** An icon, a path on the icons' grid, or a number. Without an entry, the number that the prize asks for. */
const EMBLEMS: Partial<Record<PrizeId, IconName | [path: string] | number>> = {
  "first-win": "paw",
  killer: "cage",
  jigsaw: ["M4 8h4.5a3 3 0 1 1 4 0H17v4.5a3 3 0 1 1 0 4V21H4v-4.5a2.7 2.7 0 1 0 0-4z"],
  diagonal: ["M4 4h16v16H4zM4 4l16 16M20 4 4 20"],
  windoku: ["M5 21V10a7 7 0 0 1 14 0v11zM12 3v18M5 12h14"],
  "all-variants": "globe",
  "all-sizes": ["M3 3h18v18H3zM3 9h12v12M3 15h6v6"],
  "own-puzzle": "upload",
  flawless: ["M7 4h10l5 6-10 11L2 10zM2 10h20M10 4l-2 6 4 11 4-11-2-6"],
  "last-life": "heart",
  hex: 16,
  "no-undo": "undo",
  "no-notes": "hint",
  unaided: ["M2 20 9 6l5 9 3-4 5 9zM6.5 11l2.5 2 2.5-2"],
  extreme: "flame",
  ghost: "ghost",
  daily: "calendar",
  round: "check",
  family: "learn",
  "run-combo": ["M13 2 5 14h6l-1 8 9-12h-6z"],
  "run-clean": "sparkle",
  "run-score": ["M3 13h18q0 7-6 7H9q-6 0-6-7zM6 13q1-5 6-5t6 5M12 8V4"],
  "run-high": "trophy",
  "path-chapter": ["M6 21V3l13 5-13 5"],
  "path-stars": ["m12 2.5 3 6.2 6.5.9-4.7 4.7 1.1 6.7-5.9-3.2L6.1 21l1.1-6.7L2.5 9.6 9 8.7z"],
  "path-test": ["M3 20Q9-4 20 15M14.5 14l5.5 1 1-5.5"],
  "path-end": ["M5 19 3 7l5.5 4L12 4l3.5 7L21 7l-2 12z"],
};

/** Decorative: a cat's head on a ribbon. */
export function Medal({ id, isMissing = false }: { id: PrizeId; isMissing?: boolean }) {
  const { group = "explore", need } = PRIZES.find((prize) => prize.id === id) ?? {};
  const emblem = EMBLEMS[id] ?? need;
  return (
    <svg class={classes("medal", HUES[group], isMissing && "missing")} viewBox="0 0 56 64" aria-hidden="true">
      <path class="medal-ribbon" d="M15 42 9 60l8-2.5 5 5.5 6-15 6 15 5-5.5 8 2.5-6-18z" />
      <path
        class="medal-rim"
        d="M7.5 20Q5 9 8 2.5q8 .5 13 6.5 7-2 14 0 5-6 13-6.5Q51 9 48.5 20a22.5 22.5 0 1 1-41 0z"
      />
      <path class="medal-ears" d="M11 6.5q4 1 6.5 4l-6.5 5q-1-5 0-9zM45 6.5q-4 1-6.5 4l6.5 5q1-5 0-9z" />
      <circle class="medal-face" cx="28" cy="29.5" r="17" />
      <g class="medal-emblem" transform="translate(17.2 18.7) scale(.9)">
        {typeof emblem === "string" ? (
          <Icon name={emblem} />
        ) : typeof emblem === "object" ? (
          <path d={emblem[0]} />
        ) : (
          <text x="12" y="19">
            {emblem}
          </text>
        )}
      </g>
    </svg>
  );
}
