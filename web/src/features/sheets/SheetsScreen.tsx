import { computed } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Message, t, words } from "../../i18n/messages";
import { messageOf } from "../../model/problem";
import { orderSpares } from "../../model/spares";
import { familyAddress } from "../../routing/addresses";
import { goUp, showAddress } from "../../routing/router";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Meter } from "../../ui/Meter";
import { useScreen } from "../../ui/useScreen";
import { Choices } from "./Choices";
import { Series } from "./making";
import { type Order, orderAddress, readOrder } from "./order";
import { pagesOf } from "./pages";
import "./sheets.css";

function Progress({ series, wanted }: { series: Series; wanted: number }) {
  const made = Math.min(series.made.value.length, wanted);
  const text = t("sheets-made", { made, wanted });
  useLayoutEffect(() => {
    if (made === wanted) announce(text);
  }, [made === wanted]);
  return (
    <div>
      <p>{text}</p>
      <Meter label={text} fraction={Math.min(1, (made + series.progress.value) / wanted)} />
    </div>
  );
}

/** Every page is in the document, for the browser may print at any time. The screen shows one. */
function Preview({ order, series, shown }: { order: Order; series: Series; shown: number }) {
  const pages = pagesOf(order, series.made.peek().slice(0, shown));
  const [turned, turnTo] = useState(0);
  const at = Math.max(0, Math.min(turned, pages.length - 1));
  const turn = (by: number) => () => turnTo((at + by + pages.length) % pages.length);
  const isWhole = shown === order.count * order.each;
  return (
    <div class={classes("set-preview", !isWhole && "unfinished")}>
      <div class="pages" data-theme="contrast">
        {pages.map((page, index) => (
          <div key={index} class={index === at ? "shown" : undefined}>
            {page}
          </div>
        ))}
      </div>
      <div class="page-turner">
        <Button look="round" icon="back" label={t("tutor-back")} disabled={!isWhole} onClick={turn(-1)} />
        <span aria-live="polite">{isWhole && `${at + 1} / ${pages.length}`}</span>
        <Button look="round" icon="next" label={t("tutor-next")} disabled={!isWhole} onClick={turn(1)} />
      </div>
    </div>
  );
}

export function SheetsScreen({ search }: { search: string }) {
  const [order, setOrder] = useState(() => readOrder(search));
  const [halt, setHalt] = useState<Message | "cancelled" | null>(null);
  const { game, level, seed, each } = order;
  const wanted = order.count * each;
  const series = useMemo(() => new Series(order), [game, level, seed]);
  // Until the set is whole, the preview has just its first sheet.
  const shown = useMemo(
    () => computed(() => [wanted, each].find((count) => series.made.value.length >= count) ?? 0),
    [series, wanted, each],
  ).value;
  useScreen(t("page-title", { screen: t("sheets") }));
  useLayoutEffect(() => showAddress(orderAddress(order)), [order]);
  useLayoutEffect(() => {
    if (halt) return;
    // The picker's spare puzzles would hold up the worker.
    orderSpares(game);
    const moot = new AbortController();
    series.extend(wanted, moot.signal).catch((error) => moot.signal.aborted || setHalt(messageOf(error)));
    return () => moot.abort();
  }, [series, wanted, halt]);

  const change = (changed: Order) => {
    setOrder(changed);
    setHalt(null);
  };

  return (
    <main class={`sheet scrolls class-set hue-${game.family}`}>
      <header class="bar">
        <Button
          look="round"
          icon="back"
          label={t("tutor-back")}
          onClick={() => goUp(history.state?.from || familyAddress(game))}
        />
        <div class="bar-title">
          <h1 class="gradient-text">{t("sheets")}</h1>
        </div>
      </header>
      <div class="set-body">
        <Choices order={order} onChange={change} />
        <div class={classes("set-status", shown === wanted && "whole")}>
          <Progress series={series} wanted={wanted} />
          {shown < wanted && (
            <Button
              label={t(halt ? "resume" : "cancel")}
              onClick={() => setHalt(halt ? null : "cancelled")}
            />
          )}
          <Button
            look="primary"
            icon="print"
            label={t("print")}
            data-action="print"
            disabled={shown < wanted}
            onClick={() => print()}
          />
          {halt && halt !== "cancelled" && (
            <p class="field-problem" role="alert">
              {words(halt)}
            </p>
          )}
        </div>
        <Preview order={order} series={series} shown={shown} />
      </div>
    </main>
  );
}
