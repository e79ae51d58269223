import { dayFormat } from "../../i18n/dates";
import { t } from "../../i18n/messages";
import { pointsText } from "../../i18n/points";
import { clockText } from "../../i18n/time";
import { dayOf, today } from "../../model/days";
import { type RunRecord, ranking, runs } from "../../model/runs";
import { runAddress } from "../../routing/addresses";
import { go } from "../../routing/router";
import { Icon } from "../../ui/art/Icon";
import { Button } from "../../ui/Button";
import { marksOf } from "./words";

const MOST_TIMED = 10;
const MOST_RELAXED = 5;

/** A number stays on the line of the word before it. */
const unbroken = (text: string) => text.replace(/ (?=\d+$)/, "\u00a0");

function dateText({ run }: RunRecord): string {
  const day = dayOf((run.ended ?? 0) * 1000);
  const isThisYear = day.slice(0, 4) === today().slice(0, 4);
  return dayFormat({ day: "numeric", month: "short", year: isThisYear ? undefined : "numeric" })(day);
}

function Rows({ ranked }: { ranked: RunRecord[] }) {
  return (
    <tbody>
      {ranked.map((record, index) => (
        <tr key={record.id}>
          <th scope="row">
            <span class="run-rank">{index + 1}</span>
            <b id={`run-${record.id}`}>{pointsText(record.run.score)}</b>
            <small>{[dateText(record), ...marksOf(record)].map(unbroken).join(" · ")}</small>
          </th>
          <td>{record.run.boards}</td>
          <td>{clockText(record.ms)}</td>
          <td>
            <Button
              look="round"
              icon="reset"
              label={t("runs-replay")}
              aria-describedby={`run-${record.id}`}
              data-action="again"
              onClick={() => go(runAddress(record.run.seed), { intent: "fresh" })}
            />
          </td>
        </tr>
      ))}
    </tbody>
  );
}

export function BestRuns() {
  return (
    <section class="run-card best-runs">
      <h2 id="best-runs">
        <Icon name="trophy" />
        {t("runs-best")}
      </h2>
      {runs.value.length === 0 ? (
        <p class="no-runs">
          <Icon name="paw" />
          {t("runs-none")}
        </p>
      ) : (
        <table aria-labelledby="best-runs">
          <thead>
            <tr>
              {["runs-score", "runs-boards", "fact-time"].map((id) => (
                <th key={id} scope="col">
                  {t(id)}
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <Rows ranked={ranking(false).slice(0, MOST_TIMED)} />
          <Rows ranked={ranking(true).slice(0, MOST_RELAXED)} />
        </table>
      )}
    </section>
  );
}
