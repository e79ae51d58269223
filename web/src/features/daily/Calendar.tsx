import { useLayoutEffect, useRef } from "preact/hooks";
import { dayFormat, firstWeekday } from "../../i18n/dates";
import { t } from "../../i18n/messages";
import { counts, gamesOn, winOf } from "../../model/dailies";
import { addDays, addMonths, type Day, FIRST_DAY, monthOf, weekdayOf } from "../../model/days";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import "./calendar.css";

interface Props {
  chosen: Day;
  today: Day;
  onChoose(day: Day): void;
}

const WEEK = [0, 1, 2, 3, 4, 5, 6];
const MOST_WEEKS = [0, 1, 2, 3, 4, 5];

/** One month. It is a single stop for Tab, and the keys of a date picker move within it. */
export function Calendar({ chosen, today, onChoose }: Props) {
  const table = useRef<HTMLTableElement>(null);
  const movedByKey = useRef(false);
  const month = monthOf(chosen);
  const weekStart = firstWeekday();
  const column = (day: Day) => (weekdayOf(day) - weekStart + 7) % 7;
  const corner = addDays(`${month}-01`, -column(`${month}-01`));
  const weeks = MOST_WEEKS.map((week) => WEEK.map((place) => addDays(corner, 7 * week + place))).filter(
    ([first]) => monthOf(first) <= month,
  );
  const fullDate = dayFormat({ dateStyle: "full" });
  const [shortName, longName] = (["short", "long"] as const).map((weekday) => dayFormat({ weekday }));

  const choose = (day: Day) => onChoose(day > today ? today : day < FIRST_DAY ? FIRST_DAY : day);
  const onKeyDown = (event: KeyboardEvent) => {
    const target = {
      ArrowLeft: addDays(chosen, -1),
      ArrowRight: addDays(chosen, 1),
      ArrowUp: addDays(chosen, -7),
      ArrowDown: addDays(chosen, 7),
      Home: addDays(chosen, -column(chosen)),
      End: addDays(chosen, 6 - column(chosen)),
      PageUp: addMonths(chosen, event.shiftKey ? -12 : -1),
      PageDown: addMonths(chosen, event.shiftKey ? 12 : 1),
    }[event.key];
    if (!target || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    movedByKey.current = true;
    choose(target);
  };
  useLayoutEffect(() => {
    if (movedByKey.current) table.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    movedByKey.current = false;
  });

  const turn = (months: number, last: Day) => ({
    look: "round" as const,
    "aria-disabled": month === monthOf(last),
    onClick: () => month !== monthOf(last) && choose(addMonths(chosen, months)),
  });

  const square = (day: Day) => {
    const number = Number(day.slice(-2));
    if (monthOf(day) !== month) return null;
    if (day > today) return <span class="day">{number}</span>;
    const games = gamesOn(day);
    const wins = games.map((game) => winOf(game.id, day));
    const won = wins.filter(Boolean).length;
    const label = t("daily-day", { date: fullDate(day), won, total: games.length });
    return (
      <button
        type="button"
        class={classes("day", counts(day) && "counted")}
        data-day={day}
        tabIndex={day === chosen ? 0 : -1}
        aria-label={counts(day) ? `${label}. ${t("daily-counted")}` : label}
        aria-pressed={day === chosen}
        aria-current={day === today ? "date" : undefined}
        onClick={() => choose(day)}
        onKeyDown={onKeyDown}
      >
        {number}
        <span class="day-wins">
          {won > 0 && games.map(({ id }, index) => <i key={id} class={wins[index] && `won hue-${id}`} />)}
        </span>
      </button>
    );
  };

  return (
    <section class="calendar" style={`--weeks:${weeks.length}`}>
      <div class="month">
        <Button icon="back" label={t("daily-earlier")} data-action="earlier" {...turn(-1, FIRST_DAY)} />
        <h2 id="month" aria-live="polite">
          {dayFormat({ month: "long", year: "numeric" })(chosen)}
        </h2>
        <Button icon="next" label={t("daily-later")} data-action="later" {...turn(1, today)} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid hands a screen reader's arrow keys on. */}
      <table ref={table} role="grid" aria-labelledby="month">
        <thead>
          <tr>
            {weeks[0].map((day) => (
              <th key={day} scope="col" abbr={longName(day)}>
                {shortName(day)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((day) => (
                <td key={day}>{square(day)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
