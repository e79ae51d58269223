const RING = "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18z";
const HEART =
  "M12 7C9.5 2 2.5 3.5 2.5 9.3c0 4.7 5.5 8.7 9.5 11.2 4-2.5 9.5-6.5 9.5-11.2C21.5 3.5 14.5 2 12 7z";
const SPEAKER = "M12 5 7 9H4.5Q3 9 3 10.5v3Q3 15 4.5 15H7l5 4z";
const TRAY = "M4 15v2q0 3 3 3h10q3 0 3-3v-2";
const TILE = "M7.5 3.5h9q4 0 4 4v9q0 4-4 4h-9q-4 0-4-4v-9q0-4 4-4z";

function circle(x: number, y: number, radius: number): string {
  const half = `a${radius} ${radius} 0 0 0 0`;
  return `M${x} ${y - radius}${half} ${2 * radius}${half} ${-2 * radius}z`;
}

/** A stroke so short that its round caps make a dot. */
function dot(x: number, y: number): string {
  return `M${x} ${y - 0.15}v.3`;
}

/** One stroked path each, on a 24 by 24 grid. */
const PATHS = {
  home: "M4 10.5q0-1 .8-1.6l6-5q1.2-.9 2.4 0l6 5q.8.6.8 1.6V18q0 2.5-2.5 2.5H15V16a3 3 0 0 0-6 0v4.5H6.5Q4 20.5 4 18z",
  back: "M19.5 12h-15M11 5.5 4.5 12l6.5 6.5",
  next: "M4.5 12h15M13 5.5l6.5 6.5-6.5 6.5",
  pause:
    "M6 6.5a1.8 1.8 0 0 1 3.6 0v11a1.8 1.8 0 0 1-3.6 0zM14.4 6.5a1.8 1.8 0 0 1 3.6 0v11a1.8 1.8 0 0 1-3.6 0z",
  play: "M7 6.5q0-3 2.6-1.5l9 5.6q2.2 1.4 0 2.8l-9 5.6Q7 20.5 7 17.5z",
  reset: "M19.5 15a8 8 0 1 1-1.3-8.2L20 9M20 4v5h-5",
  undo: "M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.3 5.3 0 0 1 0 10.6H10",
  redo: "M15.5 4.5 20 9l-4.5 4.5M20 9H9.5a5.3 5.3 0 0 0 0 10.6H14",
  verify: `${RING}M8 12.5l2.8 2.8 5.2-6`,
  more: circle(5, 12, 1) + circle(12, 12, 1) + circle(19, 12, 1),
  corner: `${TILE}M7.5 7.5h2v2h-2zM14.5 7.5h2v2h-2z`,
  paint: "M12 3q7 8 7 11.5a7 6.5 0 0 1-14 0Q5 11 12 3z",
  "paint-note": `${TILE}M12 7.5q3.2 3.8 3.2 5.7a3.2 3.2 0 0 1-6.4 0q0-1.9 3.2-5.7z`,
  several: "M4 4h7v7H4zM13 13h7v7h-7zM4 13h7v7H4zM16.5 4.5v6M13.5 7.5h6",
  zoom: `${circle(10.5, 10.5, 7)}M15.7 15.7 21 21M10.5 7.5v6M7.5 10.5h6`,
  filter: "M4 5h16l-6 7.5V19l-4 1.5v-8z",
  pairs: TILE + circle(8.8, 12, 1) + circle(15.2, 12, 1),
  bookmark: "M6.5 3.5h11v17L12 16l-5.5 4.5z",
  "bookmark-back": "M11.5 3.5h9v17L16 17l-4.5 3.5v-5M11.5 3.5v2M14 10.5H3M6.5 7 3 10.5 6.5 14",
  hint: "M9 17c0-3-3.3-3.7-3.3-7.7a6.3 6.3 0 0 1 12.6 0c0 4-3.3 4.7-3.3 7.7zM10 21h4",
  notes: "M4 20l1-5L15.5 4.5a2.8 2.8 0 0 1 4 4L9 19zM13.5 6.5l4 4",
  settings: `M10 3h4l.8 2.8 1.2.7 2.8-.7 2 3.4-2 2.1v1.4l2 2.1-2 3.4-2.8-.7-1.2.7L14 21h-4l-.8-2.8-1.2-.7-2.8.7-2-3.4 2-2.1v-1.4l-2-2.1 2-3.4 2.8.7 1.2-.7z${circle(12, 12, 2.7)}`,
  stats: "M3.5 20v-7h5.5M9 20V4.5h6V20M15 9.5h5.5V20h-17",
  copy: "M11.5 8.5h6q3 0 3 3v6q0 3-3 3h-6q-3 0-3-3v-6q0-3 3-3zM5 15q-1.5-.7-1.5-2.5v-6q0-3 3-3h6q1.8 0 2.5 1.5",
  check: "M4.5 13l5 5 10-11.5",
  close: "M6 6l12 12M18 6 6 18",
  alert: `M12 4v9${dot(12, 19.5)}`,
  clock: `${RING}M12 7.5V12l3 2.2`,
  timer: `${circle(12, 13.8, 7.5)}M9.5 2.5h5M12 2.5V6M12 14l2.5-3M18 8l1.5-1.5`,
  trophy: "M7 3.5h10V10a5 5 0 0 1-10 0zM7 5.5H3q0 6 4.3 6M17 5.5h4q0 6-4.3 6M12 15v5.5M8 20.5h8",
  heart: HEART,
  "heart-broken": `${HEART}M12 7l-1.8 3.7 3.4 2.3-1.6 3`,
  paw: `M12 12.5c-3 0-3.2 2.2-4.8 3.7-2 2-.5 5 2.2 4.2q2.6-.8 5.2 0c2.7.8 4.2-2.2 2.2-4.2-1.6-1.5-1.8-3.7-4.8-3.7z${circle(4, 11.3, 1.6)}${circle(8.7, 5.8, 1.8)}${circle(15.3, 5.8, 1.8)}${circle(20, 11.3, 1.6)}`,
  grid: `${TILE}M9.2 3.5v17M14.8 3.5v17M3.5 9.2h17M3.5 14.8h17`,
  cage: "M13 4h2.5M20 4v2.5M20 10.5v3M20 17.5V20h-2.5M13.5 20h-3M6.5 20H4v-2.5M4.5 5l2-1.5V11M12.5 10v5M10 12.5h5",
  games:
    "M6.5 8h7q3 0 3 3v7q0 3-3 3h-7q-3 0-3-3v-7q0-3 3-3zM10 8v13M3.5 14.5h13M8 4.5q.7-1 2.5-1h6.5q4 0 4 4V14q0 1.8-1 2.5",
  dice: TILE + dot(8.3, 8.3) + dot(15.7, 8.3) + dot(12, 12) + dot(8.3, 15.7) + dot(15.7, 15.7),
  help: `${RING}M9.4 9.5c.5-3 5.2-2.7 5.2.2 0 1.8-2.6 1.8-2.6 3.5${dot(12, 16.7)}`,
  info: `${RING}M12 12v4.5${dot(12, 8)}`,
  warning: `M10.2 4.7q1.8-2.8 3.6 0l7.3 12.5q1.5 3-1.8 3H4.7q-3.3 0-1.8-3zM12 9v4${dot(12, 16.6)}`,
  music: `M9 18V6l11-2.5V16${circle(6.3, 18, 2.7)}${circle(17.3, 16, 2.7)}`,
  "music-off": `M9 18V9M11 5.5l9-2V15${circle(6.3, 18, 2.7)}M3 3l18 18`,
  sound: `${SPEAKER}M15.7 9.3q2 2.7 0 5.4M18.7 6.3q4.6 5.7 0 11.4`,
  "sound-off": `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  keyboard: `M5 5h14q3 0 3 3v8q0 3-3 3H5q-3 0-3-3V8q0-3 3-3zM8 15h8${dot(6.3, 10)}${dot(10.1, 10)}${dot(13.9, 10)}${dot(17.7, 10)}`,
  download: `${TRAY}M12 4v11M7.5 10.5 12 15l4.5-4.5`,
  upload: `${TRAY}M12 15V4M7.5 8.5 12 4l4.5 4.5`,
  share: `${circle(6, 12, 2.7)}${circle(17.5, 5.7, 2.7)}${circle(17.5, 18.3, 2.7)}M8.5 10.6 15 7.1M8.5 13.4l6.5 3.5`,
  calendar: `M7 5h10q3.5 0 3.5 3.5V17q0 3.5-3.5 3.5H7q-3.5 0-3.5-3.5V8.5Q3.5 5 7 5zM8 3v3.5M16 3v3.5M3.5 10.5h17${dot(8.5, 15.3)}${dot(12.5, 15.3)}`,
  print:
    "M7 8.5v-5h10v5M7 17H5.5Q3 17 3 14.5V11q0-2.5 2.5-2.5h13Q21 8.5 21 11v3.5q0 2.5-2.5 2.5H17M7 13.5h10v7H7z",
  relaxed: "M4 10h12v4a6 6 0 0 1-12 0zM16 11h2a2.5 2.5 0 0 1 0 5h-2.5M8 3v3M12 3v3",
  coach: "M7 4h10q4 0 4 4v5q0 4-4 4h-5l-5 4v-4q-4 0-4-4V8q0-4 4-4zM8 8.5h8M8 12.5h5",
  review: `${circle(10.5, 10.5, 7)}M15.7 15.7 21 21`,
  learn: "M12 6.5Q8 3.5 3 5v13.5q5-1.5 9 1.5 4-3 9-1.5V5q-5-1.5-9 1.5V20",
  ghost: `M4.5 20.5v-10a7.5 7.5 0 0 1 15 0v10L15.8 18 12 21l-3.8-3z${dot(9.3, 10.7)}${dot(14.7, 10.7)}`,
  sparkle: "M11 5q1 7 8 8-7 1-8 8-1-7-8-8 7-1 8-8zM19 3v4M17 5h4",
  flame: "M11.5 2.5c1 4.5 7.5 6 7.5 12a7 6.7 0 0 1-14 0q0-3.3 2.2-5.5.6 2 2 2.5-.8-5.5 2.3-9z",
  globe: `${RING}M3 12h18M12 3c-5.3 4.5-5.3 13.5 0 18 5.3-4.5 5.3-13.5 0-18`,
  erase: "M9 5.5h9q3 0 3 3v7q0 3-3 3H9L3 12zM11.5 9.5l5 5M16.5 9.5l-5 5",
  bin: "M4 7h16M9 7V4h6v3M6 7l.8 11q.2 2.5 2.7 2.5h5q2.5 0 2.7-2.5L18 7M10 11v5.5M14 11v5.5",
  star: "M12 2.5l2.9 6 6.6.9-4.8 4.6 1.2 6.6L12 17.4l-5.9 3.2L7.3 14 2.5 9.4l6.6-.9z",
  lock: "M7.5 10.5h9q2.5 0 2.5 2.5v5q0 2.5-2.5 2.5h-9Q5 20.5 5 18v-5q0-2.5 2.5-2.5zM8 10.5v-3a4 4 0 0 1 8 0v3M12 14.5v2",
  map: "M3 6.5 9 4l6 2.5L21 4v13.5L15 20l-6-2.5L3 20zM9 4v13.5M15 6.5V20",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
};

export type IconName = keyof typeof PATHS;

/** Decorative, in the text's colour. CSS may size it and set `fill` (a full heart). */
export function Icon({ name, class: extra }: { name: IconName; class?: string | undefined }) {
  return (
    <svg
      class={extra ? `icon ${extra}` : "icon"}
      aria-hidden="true"
      viewBox="0 0 24 24"
      width="24"
      height="24"
      fill="none"
      stroke="currentColor"
      stroke-width="2"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
