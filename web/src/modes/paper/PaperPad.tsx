import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { colourStyle, Glyph, symbolName, symbolsOf, symbolsOfSize } from "../../board/symbols";
import { t } from "../../i18n/messages";
import { Icon } from "../../ui/art/Icon";
import { classes } from "../../ui/classes";
import { secondTapGuard } from "../../ui/input/doubleTap";
import { longPress } from "../../ui/input/longPress";
import { Pad } from "../parts/pad/Pad";
import type { PaperController } from "./controller";
import { PAINTS } from "./keys";

interface KeyProps {
  controller: PaperController;
  value: number;
}

const upTo = (length: number) => Array.from({ length }, (_, index) => index + 1);

function valueAt({ target }: Event): number {
  return Number((target as Element).closest<HTMLElement>("[data-swatch]")?.dataset.swatch ?? 0);
}

/** It shows whether the selected cell has its note, which a large board may draw too small to read. */
function DigitKey({ controller, value }: KeyProps) {
  const { session, selection } = controller;
  const left = useComputed(() => session.view.value.left[value - 1]).value;
  const isNoted = useComputed(() => {
    const cell = selection.single.value;
    const { notes, corners } = session.view.value;
    return cell !== null && (controller.pen.value === "corner" ? corners : notes)[cell].includes(value);
  }).value;
  const isInHand = useComputed(() => controller.inHand.value === value).value;
  const symbols = symbolsOf(session.view.peek());
  return (
    <button
      type="button"
      class={classes("swatch pressable", left === 0 && "complete", isNoted && "noted")}
      style={symbols === "colours" ? colourStyle(value) : ""}
      data-swatch={value}
      data-left={left}
      aria-label={t("swatch-left", { symbol: symbolName(symbols, value), count: left })}
      aria-keyshortcuts={symbolName(symbolsOfSize(session.board.size), value)}
      aria-pressed={isInHand}
    >
      {symbols !== "colours" && <Glyph symbols={symbols} value={value} />}
      {left === 0 ? <Icon name="check" /> : <span class="left" data-preview={left} />}
    </button>
  );
}

function PaintKey({
  value,
  held,
  onClick,
}: {
  value: number;
  held: boolean;
  onClick(click: MouseEvent): void;
}) {
  return (
    <button
      type="button"
      class={`swatch pressable paint-${value}`}
      data-paint={value}
      aria-label={`${value} ${symbolName("colours", value)}`}
      aria-pressed={held}
      onClick={onClick}
    >
      {value}
    </button>
  );
}

export function PaperPad({ controller }: { controller: PaperController }) {
  const { session, coach } = controller;
  const { size } = session.board;
  const pen = controller.pen.value;
  const isPlaying = () => session.status.peek() === "playing";
  const repeats = useMemo(() => secondTapGuard<string>(), []);
  const press = useMemo(
    () => longPress((event) => valueAt(event) > 0 && isPlaying() && controller.pressKey(valueAt(event))),
    [controller],
  );
  const tap = (value: number, click: MouseEvent) => {
    // The second half of a double tap would take back a note, a colour or the digit in hand.
    const isEcho = repeats(`${value} ${pen} ${controller.selection.list}`, click);
    if (value && isPlaying() && !isEcho) controller.tapKey(value);
  };
  const drawPaints = (held: number | null, onClick: (value: number, click: MouseEvent) => void) =>
    upTo(PAINTS).map((value) => (
      <PaintKey key={value} value={value} held={value === held} onClick={(click) => onClick(value, click)} />
    ));

  const count = pen === "paint" ? PAINTS : size;
  return (
    <Pad
      coach={coach}
      count={count}
      symbols={pen === "paint" ? "paints" : symbolsOf(session.view.peek())}
      noting={pen !== "place" && pen !== "paint"}
      data-pen={pen}
      {...press}
      onClick={(click) => valueAt(click) && tap(valueAt(click), click)}
    >
      {pen === "paint"
        ? drawPaints(controller.inHand.value, tap)
        : upTo(size).map((value) => (
            <DigitKey key={`digit ${value}`} controller={controller} value={value} />
          ))}
      {pen === "tint" && (
        <div class="brushes">{drawPaints(controller.brush.value, (value) => controller.dip(value))}</div>
      )}
    </Pad>
  );
}
