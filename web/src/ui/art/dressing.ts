/**
 * Puts an outfit on a cat. Outfits are drawn for one head: its top at y 36, its eyes at 68, its chin at 104.
 * Each part is a group whose class says where it sits, and takes the place of the cat's own shapes of that class.
 */

/** Where a cat's head is, and how wide beside the one that outfits are drawn for. */
interface Fit {
  top: number;
  eyes: number;
  chin: number;
  middle?: number;
  hatScale?: number;
  eyesScale?: number;
  headScale?: number;
}

const FITS = {
  joker: { top: 48, eyes: 78.5, chin: 114 },
  spy: { top: 42, eyes: 77.5, chin: 113 },
  life: { top: 25, eyes: 57.5, chin: 96, hatScale: 0.92 },
  curse: { top: 39, eyes: 71, chin: 107, middle: 61, headScale: 1.08 },
  frog: { top: 16, eyes: 74.5, chin: 114, hatScale: 0.66, eyesScale: 0.95, headScale: 1.1 },
  flower: { top: 33, eyes: 63.5, chin: 102, hatScale: 0.9, eyesScale: 0.92, headScale: 1.04 },
  lucky: { top: 30, eyes: 62.5, chin: 100, middle: 62 },
  sleepy: { top: 39, eyes: 73, chin: 108 },
  robot: { top: 33, eyes: 66.5, chin: 103, eyesScale: 0.96 },
} satisfies Record<string, Fit>;

type Place = "hat" | "eyes" | "head" | "behind" | "collar";

function transformOf(place: Place, { top, eyes, chin, middle = 64, ...fit }: Fit): string {
  const [drawnAt, wornAt, scale = 1] = {
    hat: [36, top, fit.hatScale],
    eyes: [68, eyes, fit.eyesScale],
    head: [68, eyes, fit.headScale],
    behind: [68, eyes, fit.headScale],
    collar: [104, chin],
  }[place];
  return `translate(${middle} ${wornAt})scale(${scale})translate(-64 -${drawnAt})`;
}

const VIEW_BOX = /viewBox=".*?"/;

export function dressed(cat: keyof typeof FITS, drawing: string, outfit: string): string {
  let body = drawing.replace(VIEW_BOX, VIEW_BOX.exec(outfit)?.[0] ?? "$&");
  for (const [shapes, place] of outfit.matchAll(/<g class="(\w+)".*?<\/g>/gs)) {
    const taken = place === "head" ? "hat" : place;
    body = body.replace(new RegExp(`<\\w+ class="${taken}".*?/>`, "g"), "");
    // What a cat's own hat hid or held, such as the spy's ears.
    if (taken === "hat") body = body.replace(/<defs class="bare">(.*?)<\/defs>/s, "$1");
    const part = `<g transform="${transformOf(place as Place, FITS[cat])}">${shapes}</g>`;
    body =
      place === "behind"
        ? body.replace(/<g .*?>/, `$&${part}`)
        : body.replace(/<\/g>\s*<\/svg>/, `${part}$&`);
  }
  return body;
}
