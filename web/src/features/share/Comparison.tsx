import type { ComponentChildren } from "preact";
import type { Score } from "../../engine/types";
import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import { useKeptGame } from "../../model/keptGame";
import { useRace } from "./race";

function Row({ who, score, close }: { who: string; score: Score; close: boolean }) {
  const { game } = useKeptGame();
  const ms = score.elapsed_ms;
  return (
    <tr>
      <th scope="row">
        {t(who)}
        {score.coached && <small>{t(game.rules === "paper" ? "fact-help" : "coached")}</small>}
      </th>
      <td>{clockText(ms) + (close ? ((ms % 1000) / 1000).toFixed(3).slice(1) : "")}</td>
      <td>{`${score.filled}/${score.total}`}</td>
      <td>{score.lives ?? score.hints_used}</td>
    </tr>
  );
}

/** After a race, how it went. After any other game, its children. */
export function Comparison({ children }: { children: ComponentChildren }) {
  const race = useRace();
  if (!race?.outcome) return children;
  const { you, ghost, outcome } = race;
  const close = clockText(you.elapsed_ms) === clockText(ghost.elapsed_ms);
  return (
    <div class={`comparison ${outcome}`}>
      <p role="status">{t(`race-${outcome}`)}</p>
      <table>
        <thead>
          <tr>
            <td />
            {["fact-time", "race-filled", you.lives === null ? "fact-hints" : "fact-lives"].map((id) => (
              <th key={id} scope="col">
                {t(id)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <Row who="race-you" score={you} close={close} />
          <Row who="race-ghost" score={ghost} close={close} />
        </tbody>
      </table>
    </div>
  );
}
