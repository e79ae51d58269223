import { useSignal } from "@preact/signals";
import { playEffects } from "../../audio/speaker";
import { Notes } from "../../board/Notes";
import { Glyph, type Symbols, symbolName } from "../../board/symbols";
import { boardOf } from "../../engine/catalogue";
import { t } from "../../i18n/messages";
import { SmallBoard } from "../../modes/parts/practice/SmallBoard";
import { announce } from "../../ui/announcer";
import { Icon } from "../../ui/art/Icon";
import { classes } from "../../ui/classes";
import type { Scene } from "./scenes";
import "./picture.css";

/** The middle of the pad, in hundredths of the board's side. picture.css puts it there. */
const PAD_Y = 116;

/** A move without words: what to look at, what is there already, and what goes into the gap. It can be tried. */
export function Picture({ scene, symbols }: { scene: Scene; symbols: Symbols }) {
  const { gap, answers, looks, noting } = scene;
  const cells = [...scene.cells.replaceAll(" ", "")].map((it) => Number(it) || 0);
  const size = Math.sqrt(cells.length);
  const board = boardOf(size);
  const picked = useSignal<number[]>([]);
  const missed = useSignal(0);
  const [wanted] = answers.filter((value) => !picked.value.includes(value));
  const lit = board.units.filter(({ kind, cells }) => looks.includes(kind) && cells.includes(gap));
  const isLit = (cell: number) => lit.some((unit) => unit.cells.includes(cell));
  const middle = (cell: number) =>
    [(cell % size) + 0.5, Math.floor(cell / size) + 0.5].map((at) => (at * 100) / size);
  const values = Array.from({ length: size }, (_, index) => index + 1);
  const keys = size + (noting ? 1 : 0);
  const [[x, y], from] = [middle(gap), ((keys - size + (wanted ?? 0) - 0.5) * 100) / keys];

  const pick = (value: number) => {
    const isRight = answers.includes(value);
    missed.value = isRight ? 0 : value;
    if (isRight) picked.value = answers.filter((it) => it === value || picked.value.includes(it));
    playEffects([isRight ? "right" : "erase"]);
    announce(isRight ? t("tutor-done") : t("path-not-that", { symbol: symbolName(symbols, value) }));
  };
  const markOf = (cell: number) => {
    if (scene.barred?.some(([, ...barred]) => barred.includes(cell)))
      return <Icon name="close" class="barred" />;
    const notes = noting ? answers : wanted && scene.notes;
    if (cell !== gap) return null;
    return notes ? <Notes {...{ symbols, size, notes }} /> : <Glyph symbols={symbols} value={answers[0]} />;
  };
  const classOf = (cell: number) =>
    classes(
      cell === gap ? "gap" : isLit(cell) ? "lit-unit" : "aside",
      missed.value > 0 && cells[cell] === missed.value && "twin",
    );

  return (
    <div
      class={classes("path-picture", !wanted && "solved", noting && "noting")}
      style={`--keys:${keys};--size:${size};--from:${from};--x:${x};--y:${y};--pad:${PAD_Y}`}
    >
      <SmallBoard {...{ board, symbols, cells, classOf, markOf }} />
      <svg class="picture-lines" aria-hidden="true" viewBox="0 0 100 128">
        {lit.map(({ kind, cells }) => {
          const [[left, top], [right, bottom]] = [middle(cells[0]), middle(cells[size - 1])];
          const half = 50 / size;
          const [width, height] = [right - left + 2 * half, bottom - top + 2 * half];
          return <rect key={kind} x={left - half} y={top - half} width={width} height={height} rx="4" />;
        })}
        {scene.barred?.map((line) => (
          <path key={line[0]} class="beam" d={`M${middle(line[0])}L${middle(line[line.length - 1])}`} />
        ))}
        {wanted && (
          <path
            class="leap"
            d={`M${from} ${PAD_Y - 10}C${from} ${PAD_Y - 16} ${x} ${PAD_Y - 6} ${x} ${y + 34 / size}m-3 4 3-4 3 4`}
          />
        )}
      </svg>
      <div class="picture-pad">
        {noting && (
          <span class="pencil">
            <Icon name="notes" />
          </span>
        )}
        {values.map((value) => (
          <button
            key={value}
            type="button"
            class={classes("pressable", answers.includes(value) ? "missing" : "present")}
            aria-label={symbolName(symbols, value)}
            data-try={value}
            onClick={() => pick(value)}
          >
            <Glyph symbols={symbols} value={value} />
          </button>
        ))}
      </div>
      {wanted ? (
        <>
          <span key={wanted} class="leaper" aria-hidden="true">
            <Glyph symbols={symbols} value={wanted} />
          </span>
          <Icon name="paw" class="pointer" />
        </>
      ) : (
        <Icon name="check" class="tick" />
      )}
    </div>
  );
}
