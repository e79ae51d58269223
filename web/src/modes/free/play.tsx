import { useLayoutEffect, useMemo } from "preact/hooks";
import { Board } from "../../board/Board";
import type { Fault } from "../../board/Cell";
import { unitsAt } from "../../board/places";
import { Evidence } from "../../board/reasoning/Evidence";
import { markedGivens, symbolName, symbolsOf } from "../../board/symbols";
import type { FreeView } from "../../engine/types";
import { t } from "../../i18n/messages";
import type { Session } from "../../model/session";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { typedValue, UNDO_KEYS } from "../../ui/input/keys";
import type { Play } from "../mode";
import { CoachButton } from "../parts/coach/CoachButton";
import { CoachPanel } from "../parts/coach/CoachPanel";
import { useDrawing } from "../parts/coach/coach";
import { useGameKeys } from "../parts/useGameKeys";
import { useOutsideTaps } from "../parts/useOutsideTaps";
import { FreeController } from "./controller";
import { Palette } from "./Palette";
import { freeStatus } from "./status";

export const KEYS = { notes: ["N"], undo: UNDO_KEYS, hint: ["H"], coach: ["K"] };

function FreeBoard({ controller }: { controller: FreeController }) {
  const view = controller.session.view.value;
  const focused = controller.focused.value;
  const { board } = controller.session;
  const around = focused === null ? [] : unitsAt(board, focused);
  const { highlighted } = controller;
  const talk = controller.coach.talk.value;
  const drawing = useDrawing(talk, board);

  const classOf = (cell: number) => {
    return classes(
      cell === focused && "focused",
      view.cells[cell] === highlighted && "alike",
      around.some(({ cells }) => cells.includes(cell)) && "tinted",
      controller.flashes.at(cell)?.kind === "placed" && "fresh",
      drawing?.classOf(cell),
    );
  };
  const faultOf = (cell: number): Fault | undefined => {
    if (view.wrong.includes(cell)) return "wrong";
    return view.conflicts.includes(cell) ? "conflict" : undefined;
  };

  return (
    <Board
      board={board}
      symbols={symbolsOf(view)}
      cells={view.cells}
      givens={markedGivens(view)}
      notes={view.notes}
      lit={drawing ? null : highlighted}
      cursor={controller.cursor.value}
      classOf={classOf}
      faultOf={faultOf}
      flashOf={(cell) => controller.flashes.at(cell)}
      onTap={(cell, _, click) => controller.accepts(`cell ${cell}`, click) && controller.tapCell(cell)}
      onCursor={(cell) => {
        controller.cursor.value = cell;
      }}
    >
      {drawing && <Evidence board={board} symbols={symbolsOf(view)} drawing={drawing} cells={view.cells} />}
    </Board>
  );
}

function FreeTools({ controller }: { controller: FreeController }) {
  const view = controller.session.view.value;
  const idle = controller.session.status.value !== "playing";
  return (
    <>
      <Button
        look="tool"
        icon="undo"
        label={t("undo")}
        badge={view.undos_left ?? "∞"}
        class={classes(!view.can_undo && "spent")}
        data-action="undo"
        aria-disabled={idle}
        onClick={(click) =>
          (view.undos_left === null || controller.accepts("undo", click)) && controller.undo()
        }
      />
      <Button
        look="tool"
        icon="notes"
        label={t("notes")}
        data-action="notes"
        aria-pressed={controller.noting.value}
        aria-disabled={idle}
        onClick={(click) => controller.accepts("notes", click) && controller.toggleNoting()}
      />
      <Button
        look="tool"
        icon="hint"
        label={t("hint")}
        badge={view.hints_left}
        class={classes(view.hints_left === 0 && "spent")}
        data-action="hint"
        aria-disabled={idle}
        onClick={(click) => controller.accepts("hint", click) && controller.hint()}
      />
      <CoachButton coach={controller.coach} />
    </>
  );
}

/** What the next tap would do. */
function promptOf(controller: FreeController): string {
  const view = controller.session.view.value;
  const selected = controller.selected.value;
  const focused = controller.focused.value;
  const symbols = symbolsOf(view);
  const mode = controller.noting.value ? "note" : "place";
  if (view.status !== "playing") return "";
  if (view.stuck) return t("prompt-stuck");
  if (focused !== null && !view.cells[focused]) return t("prompt-pick-value", { mode, symbols });
  if (selected !== null) return t("prompt-pick-cell", { mode, symbol: symbolName(symbols, selected) });
  return view.wrong.length > 0 ? t("prompt-undo") : t("prompt-pick-either", { mode, symbols });
}

export function usePlay(session: Session<FreeView>): Play {
  const controller = useMemo(() => new FreeController(session), [session]);
  const dismiss = () => {
    controller.offersWayOut.value = false;
  };
  const talk = session.status.value === "playing" && controller.coach.talk.value;
  // It shares the message line, so it gives way to whatever else is said there.
  const offersWays = session.view.value.stuck && !talk && !controller.remarks.current.value;
  useLayoutEffect(() => () => controller.coach.close(), [controller]);
  useOutsideTaps(controller);
  useGameKeys(session, controller.cursor, KEYS, {
    move: () => controller.followCursor(),
    tap: () => controller.tapCell(controller.cursor.peek(), true),
    entry: (event: KeyboardEvent) => {
      const typed = typedValue(event, session.board.size);
      return typed && (() => controller.type(typed));
    },
    undo: () => controller.undo(),
    hint: () => controller.hint(),
    coach: () => controller.coach.tap(),
    notes: () => controller.toggleNoting(true),
    escape: () => controller.coach.close() || controller.clear(true),
    inHand: () => controller.selected.peek(),
    wrong: () => session.view.peek().wrong,
    status: () => freeStatus(session.view.peek(), controller.selected.peek(), controller.noting.peek()),
  });

  return {
    remarks: controller.remarks,
    prompt: promptOf(controller),
    board: <FreeBoard controller={controller} />,
    palette: (
      <>
        <Palette controller={controller} />
        {offersWays && (
          <Button
            class="way-out"
            icon="warning"
            label={t("stuck-ways")}
            data-action="way-out"
            onClick={() => {
              controller.offersWayOut.value = true;
            }}
          />
        )}
      </>
    ),
    tools: <FreeTools controller={controller} />,
    resetIsTool: true,
    panel: talk && <CoachPanel coach={controller.coach} talk={talk} session={session} />,
    deadEnd: controller.offersWayOut.value ? { reason: t("stuck-reason"), dismiss } : null,
  };
}
