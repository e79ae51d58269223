// biome-ignore-all lint/a11y/useSemanticElements: a table cannot lay out the gaps between boxes
// biome-ignore-all lint/a11y/useKeyWithClickEvents: keys are read in one place, typing.ts

import { Grid } from "../../board/Grid";
import { Notes } from "../../board/Notes";
import { Glyph } from "../../board/symbols";
import { CageLights } from "../../board/variants/CageLights";
import type { BoardData } from "../../engine/types";
import { Icon } from "../../ui/art/Icon";
import { classes } from "../../ui/classes";
import { useDragging } from "./dragging";
import { UNPAINTED } from "./drawing";
import { paintOf } from "./Pad";
import { cellLabel, cursor, sheet } from "./sheet";
import { inHand } from "./tools/cages";
import { tool } from "./typing";

interface Props {
  board: BoardData;
  wrong: number[];
  /** The cages at fault, by their numbers. */
  broken: number[];
  /** The cells that two solutions fill differently. */
  open: number[];
}

/** The board of the draft. It is no live game, so it has none of the `data-` attributes of one. */
export function Editor({ board, wrong, broken, open }: Props) {
  const shown = sheet.value;
  const { symbols, cells, layer, regions } = shown;
  const held = (layer === "cages" && inHand.value?.cells) || [];
  const pointed = held[0] ?? cursor.value;
  const chosen = board.cages.findIndex((cage) => cage.cells.includes(pointed));
  const inBroken = broken.flatMap((cage) => board.cages[cage].cells);

  const drawCell = (cell: number, frame: string) => {
    const value = cells[cell] ?? 0;
    const mark = wrong.includes(cell) ? "wrong" : open.includes(cell) && "open";
    const region = layer === "regions" ? regions[cell] : UNPAINTED;
    const isCursor = cell === cursor.value;
    return (
      <div
        key={cell}
        role="gridcell"
        class={classes(
          frame,
          isCursor && "focused",
          mark || "flat",
          value ? "filled" : "empty",
          held.includes(cell) && "held",
          region !== UNPAINTED && `washed ${paintOf(region)}`,
        )}
        aria-label={cellLabel(shown, cell)}
        aria-invalid={Boolean(mark) || inBroken.includes(cell)}
        aria-selected={isCursor || held.includes(cell)}
        tabIndex={isCursor ? 0 : -1}
        onClick={() => tool.peek().tap(cell)}
        onFocus={() => {
          cursor.value = cell;
        }}
      >
        {value > 0 && <Glyph symbols={symbols} value={value} />}
        {!value && !!board.marks?.[cell]?.length && (
          <Notes
            symbols={symbols}
            size={board.size}
            notes={board.marks[cell]}
            caged={board.cages.length > 0}
          />
        )}
        {region !== UNPAINTED && (
          <small>
            <Glyph symbols={symbols} value={region + 1} />
          </small>
        )}
        {mark && value > 0 && <Icon name="alert" class="fault" />}
      </div>
    );
  };

  return (
    <Grid
      board={board}
      class={classes("editor unmarked", symbols, layer !== "clues" && "drawing")}
      role="grid"
      aria-multiselectable={layer === "cages"}
      drawCell={drawCell}
      {...useDragging()}
    >
      {board.cages.length > 0 && <CageLights {...{ board, chosen, broken }} />}
    </Grid>
  );
}
