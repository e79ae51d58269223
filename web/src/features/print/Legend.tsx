import { colourStyle, symbolsOf } from "../../board/symbols";
import type { View } from "../../engine/types";

/** Only on paper: the colours and their patterns, each with a number that a pencil can write. */
export function Legend({ view }: { view: View }) {
  if (symbolsOf(view) !== "colours") return null;
  return (
    <div class="print-legend" hidden>
      {Array.from({ length: view.size }, (_, index) => (
        <span key={index} style={colourStyle(index + 1)} />
      ))}
    </div>
  );
}
