import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Explanation, Told } from "../../engine/types";
import { t } from "../../i18n/messages";
import { hasLesson } from "../../model/families";
import { lessonAddress } from "../../routing/addresses";
import { announce } from "../../ui/announcer";
import { Icon } from "../../ui/art/Icon";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { tryFocus } from "../../ui/focus";
import { drawingOf } from "./drawingOf";
import { MarkKey } from "./MarkKey";
import { type Row, rowsOf } from "./rows";
import { Sentence, type Wording } from "./Sentence";
import { litCase, litLine } from "./spotlight";
import { usePage } from "./usePage";
import { isWalked } from "./walk";
import { conclusionAt, isForKids, spokenLine } from "./wording";
import "./reasons.css";

interface Props extends Wording {
  explanation: Explanation;
  /** Sentences to read before the argument. */
  preface?: string[];
  /** Whether the technique's name leads to its lesson. */
  linksLesson?: boolean;
  /** Called as that link is followed. */
  onLeave?: () => void;
  /** Ends the heading's row. */
  corner?: ComponentChildren;
  /** Stands beside the conclusion. */
  children?: ComponentChildren;
}

const UNREAD = { at: 0, keyed: false, unfolded: [] as Told[] };

/** An argument, read link by link above its conclusion, which is always in view. */
export function Reasons(props: Props) {
  const { explanation, board, symbols, preface = [], linksLesson, onLeave, corner, children } = props;
  const { step } = explanation;
  const end = conclusionAt(step.lines);
  const [kept, setReading] = useState({ step, ...UNREAD });
  const reading = kept.step === step ? kept : { step, ...UNREAD };
  const { at, keyed, unfolded } = reading;
  const linksWith = (cases: Told[]): Row[] => [
    ...preface.map((line) => ({ line, within: [] })),
    ...rowsOf(step, step.lines.slice(0, end), cases),
  ];
  const links = linksWith(unfolded);
  const link = links[at]?.line;
  const inCase = links[at]?.within[0];
  const body = usePage();
  const turner = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    litCase.value = inCase ? { of: step, told: inCase } : null;
    return () => {
      litCase.value = null;
    };
  }, [inCase]);

  useLayoutEffect(() => {
    litLine.value = typeof link === "object" && (!keyed || isWalked(step)) ? link : null;
    return () => {
      litLine.value = null;
    };
  }, [link, keyed]);

  const read = (to: number, cases = unfolded) => {
    const line = linksWith(cases)[to]?.line;
    if (!line) return;
    setReading({ step, at: to, keyed: false, unfolded: cases });
    announce(typeof line === "string" ? line : spokenLine(line, board, symbols));
  };
  const toggle = (told: Told) => {
    const summary = links.findIndex(({ sums }) => sums === told);
    const others = unfolded.filter((other) => other !== told);
    if (unfolded.includes(told)) read(summary, others);
    else read(summary + 1, [...others, told]);
    // The button that was pressed may be on another page now, or gone.
    tryFocus(turner.current?.lastElementChild ?? null);
  };
  const turn = (action: "previous" | "next", to: number) => (
    <Button
      look="round"
      icon={action === "next" ? "next" : "back"}
      class={classes(action === "next" && to < links.length && "primary")}
      label={t(`reasons-${action}`)}
      data-action={`${action}-link`}
      aria-disabled={!links[to]}
      onClick={() => read(to)}
    />
  );
  const drawing = drawingOf(board, explanation, "all");
  const name = t(`technique-${step.technique}`);
  const heading =
    linksLesson && hasLesson(step.technique) ? (
      <a href={lessonAddress(step.technique)} title={t("learn")} data-action="lesson" onClick={onLeave}>
        {name}
        <Icon name="learn" />
      </a>
    ) : (
      name
    );

  return (
    <div class={classes("reasons", keyed && "keyed", links.length > 1 && "linked")}>
      <div class="reasons-head">
        {inCase ? (
          <Button
            class="case-toggle"
            label={t("reasons-fold")}
            data-action="fold-case"
            onClick={() => toggle(inCase)}
          />
        ) : (
          !isForKids(symbols) && <b class="technique">{heading}</b>
        )}
        {links.length > 1 && (
          <span class="reasons-turner" ref={turner}>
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
          onClick={() => setReading({ ...reading, keyed: !keyed })}
        />
        {corner}
      </div>
      <div class="reasons-body" ref={body} tabIndex={links.length > 0 || keyed ? 0 : undefined}>
        <ol>
          {links.map(({ line, within, sums }, index) => (
            <li key={index} class={classes(index === at && "current")} style={`--depth:${within.length}`}>
              {typeof line === "string" ? line : <Sentence {...{ line, board, symbols }} />}
              {sums && (
                <Button
                  class="case-toggle"
                  label={t("reasons-case")}
                  data-action="toggle-case"
                  aria-expanded={unfolded.includes(sums)}
                  onClick={() => toggle(sums)}
                />
              )}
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
