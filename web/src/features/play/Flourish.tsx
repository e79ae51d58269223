import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { placeOf } from "../../board/places";
import type { View } from "../../engine/types";
import type { Change, Session } from "../../model/session";
import { settings } from "../../model/settings";
import { Icon } from "../../ui/art/Icon";
import "./flourish.css";

/** A rectangle of cells that lights up. */
interface Patch {
  kind: "row" | "column" | "box" | "win" | "hurt" | "heart";
  row: number;
  column: number;
  rows: number;
  columns: number;
}

const BUZZ_MS = 60;

function completedUnits(view: View, cell: number): Patch[] {
  const { size, box_width, box_height, cells } = view;
  const place = placeOf(view, cell);
  const { row, column } = place;
  const corner = { row: row - (row % box_height), column: column - (column % box_width) };
  const unfinished = cells
    .flatMap((value, at) => (value ? [] : [at]))
    .concat(view.rules === "free" ? view.wrong : [])
    .map((at) => placeOf(view, at));
  const units = [
    { kind: "row", row, column: 0, rows: 1, columns: size },
    { kind: "column", row: 0, column, rows: size, columns: 1 },
    { kind: "box", ...corner, rows: box_height, columns: box_width },
  ] as const;
  return units.filter(({ kind }) => !unfinished.some((other) => other[kind] === place[kind]));
}

function patchesFor({ view, events }: Change): Patch[] {
  const whole = { row: 0, column: 0, rows: view.size, columns: view.size };
  if (events.some(({ type }) => type === "won")) return [{ kind: "win", ...whole }];
  return events.flatMap((event): Patch[] => {
    const { type } = event;
    if (type === "placed" || type === "joker" || type === "hinted") return completedUnits(view, event.cell);
    if (view.rules !== "deal" || (type !== "wrong" && type !== "timeout")) return [];
    const from = "cell" in event ? { ...placeOf(view, event.cell), rows: 1, columns: 1 } : whole;
    return [
      { kind: "hurt", ...whole },
      { kind: "heart", ...from },
    ];
  });
}

function buzz(): void {
  // A browser complains of a vibration before the first tap.
  if (settings.peek().effects && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
}

/** Light over the board for a finished unit, a lost life and a win: one element each, whatever the size. */
export function Flourish({ session }: { session: Session }) {
  const shown = useSignal<{ patches: Patch[]; key: number }>({ patches: [], key: 0 });
  useLayoutEffect(
    () =>
      session.listen((change) => {
        const patches = patchesFor(change);
        if (patches.length > 0) shown.value = { patches, key: shown.peek().key + 1 };
        if (patches.some(({ kind }) => kind === "hurt")) buzz();
      }),
    [session],
  );

  const { patches, key } = shown.value;
  if (patches.length === 0) return null;
  return (
    <div key={key} class="flourish" style={`--size:${session.view.peek().size}`} aria-hidden="true">
      {patches.map(({ kind, row, column, rows, columns }, index) => (
        <i key={index} class={kind} style={`grid-area:${row + 1}/${column + 1}/span ${rows}/span ${columns}`}>
          {kind === "heart" && <Icon name="heart-broken" />}
        </i>
      ))}
    </div>
  );
}
