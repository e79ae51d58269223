import type { BoardData, Line, Told } from "../../engine/types";
import { t } from "../../i18n/messages";
import type { Symbols } from "../symbols";
import { lineText } from "./wording";
import "./reasons.css";

interface Wording {
  board: BoardData;
  symbols: Symbols;
}

/** One line, with its cells spelt out for a screen reader. */
export function Sentence({ line, board, symbols }: Wording & { line: Line }) {
  const seen = lineText(line, board, symbols);
  const heard = lineText(line, board, symbols, true);
  if (seen === heard) return <>{seen}</>;
  return (
    <>
      <span aria-hidden="true">{seen}</span>
      <span class="spoken-only">{heard}</span>
    </>
  );
}

/** The technique's name and its reasoning, which ends with the conclusion. */
export function Reasons({ step, board, symbols }: Wording & { step: Told }) {
  const links = ["strong", "weak"].filter((role) => step.links.some(([found]) => found === role));
  return (
    <div class="reasons">
      <b class="technique">{t(`technique-${step.technique}`)}</b>
      <ol>
        {step.lines.map((line, index) => (
          <li key={index}>
            <Sentence {...{ line, board, symbols }} />
          </li>
        ))}
      </ol>
      {links.length > 0 && (
        <p class="link-key" aria-hidden="true">
          {links.map((role) => (
            <span key={role} class={role}>
              {t(`link-${role}`)}
            </span>
          ))}
        </p>
      )}
    </div>
  );
}
