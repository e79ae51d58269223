import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Explanation, Line } from "../../engine/types";
import { t } from "../../i18n/messages";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { drawingOf } from "./drawing";
import { MarkKey } from "./MarkKey";
import { Sentence, type Wording } from "./Sentence";
import { litLine } from "./spotlight";
import { usePage } from "./usePage";
import { isForKids, spokenLine } from "./wording";
import "./reasons.css";

interface Props extends Wording {
  explanation: Explanation;
  /** Sentences to read before the argument. */
  preface?: string[];
  /** Ends the heading's row. */
  corner?: ComponentChildren;
  /** Stands beside the conclusion. */
  children?: ComponentChildren;
}

/** Where the conclusion starts: it is the last line, with any that this only adds to. */
function conclusionAt(lines: Line[]): number {
  let at = lines.length - 1;
  while (lines[at].id === "tell-remove-also") at--;
  return at;
}

/** An argument, read link by link above its conclusion, which is always in view. */
export function Reasons({ explanation, board, symbols, preface = [], corner, children }: Props) {
  const { step } = explanation;
  const end = conclusionAt(step.lines);
  const links = [...preface, ...step.lines.slice(0, end)];
  const [reading, setReading] = useState({ step, at: 0, keyed: false });
  const { at, keyed } = reading.step === step ? reading : { at: 0, keyed: false };
  const link = links[at];
  const body = usePage();

  useLayoutEffect(() => {
    litLine.value = typeof link === "object" && !keyed ? link : null;
    return () => {
      litLine.value = null;
    };
  }, [link, keyed]);

  const turn = (action: "previous" | "next", to: number) => (
    <Button
      look="round"
      icon={action === "next" ? "next" : "back"}
      class={classes(action === "next" && to < links.length && "primary")}
      label={t(`reasons-${action}`)}
      data-action={`${action}-link`}
      aria-disabled={!links[to]}
      onClick={() => {
        const next = links[to];
        if (!next) return;
        setReading({ step, at: to, keyed: false });
        announce(typeof next === "string" ? next : spokenLine(next, board, symbols));
      }}
    />
  );
  const drawing = drawingOf(board, explanation, "all");

  return (
    <div class={classes("reasons", keyed && "keyed", links.length > 1 && "linked")}>
      <div class="reasons-head">
        {!isForKids(symbols) && <b class="technique">{t(`technique-${step.technique}`)}</b>}
        {links.length > 1 && (
          <span class="reasons-turner">
            {turn("previous", at - 1)}
            <span>{`${at + 1}/${links.length}`}</span>
            {turn("next", at + 1)}
          </span>
        )}
        <Button
          look="round"
          icon="help"
          label={t("reasons-key")}
          data-action="mark-key"
          aria-expanded={keyed}
          onClick={() => setReading({ step, at, keyed: !keyed })}
        />
        {corner}
      </div>
      <div class="reasons-body" ref={body} tabIndex={links.length > 0 || keyed ? 0 : undefined}>
        <ol>
          {links.map((line, index) => (
            <li key={index} class={classes(index === at && "current")}>
              {typeof line === "string" ? line : <Sentence {...{ line, board, symbols }} />}
            </li>
          ))}
        </ol>
        {keyed && drawing && <MarkKey drawing={drawing} symbols={symbols} />}
      </div>
      <div class="reasons-foot">
        <p class="conclusion">
          {step.lines.slice(end).map((line, index) => (
            <span key={index}>
              <Sentence {...{ line, board, symbols }} />{" "}
            </span>
          ))}
        </p>
        {children}
      </div>
    </div>
  );
}
