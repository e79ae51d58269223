import { useMemo } from "preact/hooks";
import type { Symbols } from "../../board/symbols";
import { SmallBoard } from "../../modes/parts/practice/SmallBoard";
import { exampleOf } from "./examples";

/** A variant's rule, shown on a board like the game's. Whoever holds it sets `--side`. */
export function VariantPicture({ variant, symbols }: { variant: string; symbols: Symbols }) {
  const example = useMemo(() => exampleOf(variant), [variant]);
  // Colours do not add up.
  return <SmallBoard key={variant} {...example} symbols={variant === "killer" ? "digits" : symbols} />;
}
