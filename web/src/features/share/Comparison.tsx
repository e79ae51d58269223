import type { ComponentChildren } from "preact";
import type { Outcome, Score } from "../../engine/types";
import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import { useKeptGame } from "../../model/keptGame";
import { useRace } from "./race";

interface Racer {
  figures: (string | number | null)[];
  remark?: string | false;
}

interface TableProps {
  outcome: Outcome;
  /** The messages that name the figures. */
  columns: string[];
  you: Racer;
  ghost: Racer;
}

export function RaceTable({ outcome, columns, ...racers }: TableProps) {
  return (
    <div class={`comparison ${outcome}`}>
      <p role="status">{t(`race-${outcome}`)}</p>
      <table>
        <thead>
          <tr>
            <td />
            {columns.map((id) => (
              <th key={id} scope="col">
                {t(id)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(["you", "ghost"] as const).map((who) => (
            <tr key={who}>
              <th scope="row">
                {t(`race-${who}`)}
                {racers[who].remark && <small>{racers[who].remark}</small>}
              </th>
              {racers[who].figures.map((figure, column) => (
                <td key={column}>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** After a race, how it went. After any other game, its children. */
export function Comparison({ children }: { children: ComponentChildren }) {
  const { game } = useKeptGame();
  const race = useRace();
  if (!race?.outcome) return children;
  const { you, ghost, outcome } = race;
  const close = clockText(you.elapsed_ms) === clockText(ghost.elapsed_ms);
  const racer = ({ elapsed_ms: ms, filled, total, lives, hints_used, coached }: Score): Racer => ({
    figures: [
      clockText(ms) + (close ? ((ms % 1000) / 1000).toFixed(3).slice(1) : ""),
      `${filled}/${total}`,
      lives ?? hints_used,
    ],
    remark: coached && t(game.rules === "paper" ? "fact-help" : "coached"),
  });
  const columns = ["fact-time", "race-filled", you.lives === null ? "fact-hints" : "fact-lives"];
  return <RaceTable outcome={outcome} columns={columns} you={racer(you)} ghost={racer(ghost)} />;
}
