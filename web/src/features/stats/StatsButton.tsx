import { GameArt } from "../../board/GameArt";
import { familyOf, type GameInfo, MAIN_GAMES, sizesOf, VARIANT_GAMES } from "../../engine/catalogue";
import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import type { GameRecord } from "../../model/record";
import { isRanked } from "../../model/record";
import { records as allRecords, bestTime } from "../../model/records";
import { Icon } from "../../ui/art/Icon";
import { Dialog } from "../../ui/Dialog";
import { type Closable, DialogButton } from "../../ui/DialogButton";
import { type Fact, Facts } from "../../ui/Facts";
import { gameName } from "../games/names";
import { RunStats } from "./RunStats";
import { Trend } from "./Trend";
import "./stats.css";

const timeOrDash = (ms: number | null) => (ms === null ? "–" : clockText(ms));
const wins = (records: GameRecord[]) => records.filter(({ status }) => status === "won").length;

function GameStats({ game, records }: { game: GameInfo; records: GameRecord[] }) {
  const levels = game.levels.map(({ level }) => ({
    level,
    played: records.filter((record) => record.level === level),
  }));
  const favourite = levels.reduce((most, other) => (other.played.length > most.played.length ? other : most));
  const relaxedBest = bestTime(records, game.id, undefined, true);
  const told = records.filter(({ help }) => help);
  const unaided: Fact[] = told.length > 0 ? [[t("stats-unaided"), told.filter(isRanked).length]] : [];
  const columns = ["fact-level", "stats-started", "stats-finished", "stats-best"];
  return (
    <>
      <Facts
        facts={[
          [t("stats-started"), records.length],
          [t("stats-finished"), wins(records)],
          [t("stats-best"), timeOrDash(bestTime(records, game.id))],
        ]}
      />
      <Facts
        facts={[
          [t("stats-favourite"), t(`level-name-${favourite.level}`)],
          [t("stats-total"), clockText(records.reduce((total, { ms }) => total + ms, 0))],
          ...unaided,
        ]}
      />
      {relaxedBest !== null && <Facts facts={[[t("stats-best-relaxed"), clockText(relaxedBest)]]} />}
      <Trend game={game} records={records} />
      <details>
        <summary>{t("stats-by-level")}</summary>
        <table>
          <thead>
            <tr>
              {columns.map((id) => (
                <th key={id} scope="col">
                  {t(id)}
                </th>
              ))}
              {relaxedBest !== null && (
                // A phone has no room for a fifth word.
                <th scope="col" title={t("stats-best-relaxed")}>
                  <Icon name="relaxed" />
                  <span class="spoken-only">{t("stats-best-relaxed")}</span>
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            {levels.map(({ level, played }) => (
              <tr key={level}>
                <th scope="row">{t(`level-name-${level}`)}</th>
                <td>{played.length}</td>
                <td>{wins(played)}</td>
                <td>{timeOrDash(bestTime(played, game.id, level))}</td>
                {relaxedBest !== null && <td>{timeOrDash(bestTime(played, game.id, level, true))}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </>
  );
}

/** Each game is followed by the rest of its family. Of those never played only the main games show, at the end. */
const LISTED = [...MAIN_GAMES, ...VARIANT_GAMES].flatMap((main) => [
  ...new Set([main, ...familyOf(main).flatMap(sizesOf)]),
]);

function StatsDrawer({ onClose }: Closable) {
  const all = allRecords.value;
  const played = LISTED.filter(({ id }) => all.some(({ game }) => game === id));
  const shown = [...new Set([...played, ...MAIN_GAMES])];
  return (
    <Dialog class="drawer" title={t("stats")} onClose={onClose}>
      <RunStats />
      {shown.map((game) => {
        const records = all.filter((record) => record.game === game.id);
        return (
          <section key={game.id} class={`game-stats hue-${game.family}`} data-stats={game.id}>
            <div class="stats-head">
              <GameArt game={game} />
              <h3>{gameName(game)}</h3>
              {records.length === 0 && <p>{t("stats-none")}</p>}
            </div>
            {records.length > 0 && <GameStats game={game} records={records} />}
          </section>
        );
      })}
    </Dialog>
  );
}

export function StatsButton() {
  return (
    <DialogButton opens={StatsDrawer} look="round" icon="stats" label={t("stats")} data-action="stats" />
  );
}
