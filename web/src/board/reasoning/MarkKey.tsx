import { t } from "../../i18n/messages";
import { Glyph, type Symbols } from "../symbols";
import type { Drawing } from "./drawing";
import { CROSS_PATH, Group } from "./Evidence";

const CANDIDATES = ["assumed", "on", "off", "pattern", "fin", "struck", "answer"];

/** Each kind of mark in a drawing, drawn by the board's own styles, with its meaning. */
export function MarkKey({ drawing, symbols }: { drawing: Drawing; symbols: Symbols }) {
  const rolesIn = (found: [string, ...unknown[]][]) => [...new Set(found.map(([role]) => role))];
  const candidates = CANDIDATES.flatMap((role) => {
    const mark = drawing.marks.find(({ roles }) => roles.includes(role));
    return mark ? [{ role, value: mark.value }] : [];
  });
  const frame = (kind: string) => (role: string) => ({
    id: `mark-${role}`,
    shape: <rect class={`${kind} ${role}`} x="-22" y="-22" width="44" height="44" rx="9" />,
  });
  const shapes = [
    ...rolesIn(drawing.areas).map(frame("unit")),
    ...(drawing.cages.length > 0
      ? [{ id: "mark-cage", shape: <path class="counted" d="M-22-22h44v44h-44z" /> }]
      : []),
    ...rolesIn(drawing.rings)
      .filter((role) => !candidates.some((candidate) => candidate.role === role))
      .map(frame("ring")),
    ...(drawing.shut.length > 0
      ? [{ id: "mark-shut", shape: <path class="shut" d={`M0 0${CROSS_PATH}`} /> }]
      : []),
    ...(drawing.groups ? [{ id: "mark-group", shape: <Group path="M-12 0H12" width={32} /> }] : []),
    ...rolesIn(drawing.links).map((role) => ({
      id: `link-${role}`,
      shape: <path class={`link ${role}`} d="M-26 0H26" />,
    })),
  ];
  return (
    <p class={`mark-key ${symbols}`}>
      {candidates.map(({ role, value }) => (
        <span key={role}>
          <span class={`candidate marked is-${role}`} aria-hidden="true">
            <Glyph symbols={symbols} value={value} preview />
          </span>
          {t(`mark-${role}`)}
        </span>
      ))}
      {shapes.map(({ id, shape }) => (
        <span key={id}>
          <svg viewBox="-28 -28 56 56" aria-hidden="true">
            {shape}
          </svg>
          {t(id)}
        </span>
      ))}
    </p>
  );
}
