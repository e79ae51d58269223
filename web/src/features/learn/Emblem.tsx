import { FAMILIES, type Family } from "../../model/families";

/** Each family's pattern in small: a path on a grid from 0 to 4, then its full and hollow dots as "xy". */
const SKETCHES: Record<Family, [path: string, full: string, hollow: string]> = {
  singles: ["M0 2h4M2 0v4", "22", ""],
  "locked-candidates": ["M-.6 .4h3v3.2h-3zM.2 2H4", "02 12", "42"],
  subsets: ["M0 1h4M0 3h4", "01 41 03 23 43", ""],
  fish: ["M0 0l4 4M4 0 0 4", "00 40 04 44", ""],
  "single-value": ["M0 0v4h4V2", "00 04 44 42", ""],
  wings: ["M0 1l2 3 2-3", "01 41", "24"],
  "almost-locked": ["M-.7 -.6h1.4v3.2H-.7zM3.3 1.4h1.4v3.2H3.3zM0 2h4", "00 02 42 44", "04"],
  uniqueness: ["M0 1h4v2H0z", "01 41 03", "43"],
  colouring: ["M0 0h4v4H0", "00 44", "40 04"],
  chains: ["M0 4l1-3 2 2 1-3", "11 40", "04 33"],
  "forcing-chains": ["M0 2l2-2 2 2-2 2z", "20 24 42", "02"],
  cages: ["M0 0h4v2H2v2H0z", "11 31", "13"],
  "innies-outies": ["M-.8 .2h5.6v1.6H-.8zM4 1v2", "01 21", "43"],
  leftovers: ["M-.6 2h5.2M-.6 4H2V0h2.6", "13 31", ""],
};

const HUES = ["kids", "classic", "hex", "colours"];

export const hueOf = (family: Family) => `hue-${HUES[FAMILIES.indexOf(family) % HUES.length]}`;

export function Emblem({ family, hue = hueOf(family) }: { family: Family; hue?: string }) {
  const [path, full, hollow] = SKETCHES[family] ?? SKETCHES.singles;
  const dots = (places: string, kind: string) =>
    places.match(/\d\d/g)?.map((at) => <circle key={at} class={kind} cx={at[0]} cy={at[1]} r="0.48" />);
  return (
    <svg class={`emblem ${hue}`} aria-hidden="true" viewBox="-1.4 -1.4 6.8 6.8">
      <path d={path} />
      {dots(full, "full")}
      {dots(hollow, "hollow")}
    </svg>
  );
}
