import type { Signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { unitReadout, whereReadout } from "../../board/readouts";
import type { Session } from "../../model/session";
import { announce } from "../../ui/announcer";
import { openDialogs } from "../../ui/Dialog";
import { tryFocus } from "../../ui/focus";
import { commandOf, type Keys, type Press, pressOf } from "../../ui/input/keys";
import { wasClicked } from "../../ui/input/modality";
import { moved } from "../../ui/input/moves";

interface Handlers {
  /** A key has put the cursor on a cell. */
  move(): void;
  tap(): void;
  escape(): void;
  /** What to do for a key that types a value. Then the numpad no longer moves the cursor. */
  entry?(event: KeyboardEvent): (() => void) | undefined;
  /** The piece's value or the selected one, if there is any. */
  inHand(): number | null;
  /** The cells that are shown as wrong. */
  wrong?(): readonly number[];
  status(): (string | false)[];
}

/** The commands of a mode that go on while their key is held. */
const REPEATING = ["extend"];

export const isOnBoard = () => document.activeElement?.matches("[data-cell]") ?? false;

export const focusCell = (cell: number) => tryFocus(document.querySelector(`[data-cell="${cell}"]`));

function obey(press: Press, session: Session, cursor: Signal<number>, handlers: Handlers): void {
  const view = session.view.peek();
  if (press.group === "move") {
    cursor.value = moved(view, cursor.peek(), press.command, press.key);
    focusCell(cursor.peek());
    handlers.move();
  } else if (press.group === "read") {
    if (press.command === "status") announce(...handlers.status());
    else if (press.command === "where")
      announce(...whereReadout(view, handlers.inHand() ?? view.cells[cursor.peek()]));
    else
      announce(...unitReadout(view, session.board, press.command, cursor.peek(), handlers.wrong?.() ?? []));
  } else if (view.status === "playing") {
    if (press.command === "pause") session.hold("pause", true);
    else if (press.command !== "help") handlers[press.command]();
  }
}

/** Moving, reading out, pausing and skipping the intro are the same in every game. `keys` are a mode's own. */
export function useGameKeys<Own extends Keys>(
  session: Session,
  cursor: Signal<number>,
  keys: Own,
  handlers: Handlers & Record<keyof Own, (key: string) => void>,
): void {
  const latest = useRef(handlers);
  latest.current = handlers;

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const typed = latest.current.entry?.(event);
      // A mode may take a key of every game for itself, and leave that command the same key with Shift.
      const isTaken = commandOf(event, keys, { exactly: true });
      const press = typed || isTaken ? undefined : pressOf(event);
      const own = typed || press ? undefined : commandOf(event, keys);
      const command = press?.command;
      if (!(typed || press || own) || command === "help" || openDialogs.peek().length > 0) return;
      // Enter and Space belong to whichever button has the focus, unless a click only left it there.
      const target = event.target as Element;
      const presses = ["Enter", " "].includes(event.key) && target.matches("button, a, summary");
      if (presses && !(own && wasClicked(target) && session.status.peek() === "playing")) return;
      event.preventDefault();
      if (event.repeat && press?.group !== "move" && !REPEATING.includes(own as string)) return;

      const status = session.status.peek();
      if (status === "intro") session.hold("intro", false);
      if (status === "paused") {
        if (command === "pause" || command === "escape") session.hold("pause", false);
      } else if (typed) {
        if (status === "playing") typed();
      } else if (own) {
        if (status === "playing") latest.current[own](event.key);
      } else if (press && (status !== "intro" || press.group !== "play" || command === "pause")) {
        obey(press, session, cursor, latest.current);
      }
    };
    const onTabbed = ({ key, target }: KeyboardEvent) => {
      if (key === "Tab" && (target as Element).matches("[data-cell]")) latest.current.move();
    };
    // On the document, so that a key meant for the game is taken before the window offers it to the help screen.
    document.addEventListener("keydown", onKey);
    document.addEventListener("keyup", onTabbed);
    return () => {
      document.removeEventListener("keydown", onKey);
      document.removeEventListener("keyup", onTabbed);
    };
  }, [session, cursor]);
}
