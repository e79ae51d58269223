import { useComputed } from "@preact/signals";
import type { ComponentProps } from "preact";
import { t } from "../../i18n/messages";
import { settings } from "../../model/settings";
import { Button, type IconName } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { secondTapGuard } from "../../ui/input/doubleTap";
import { CoachButton } from "../parts/coach/CoachButton";
import { ERASER, type PaperController, type Pen } from "./controller";
import { OptionsButton } from "./Options";
import { mayZoom } from "./room";

interface ToolProps extends Pick<ComponentProps<typeof Button>, "class"> {
  controller: PaperController;
  action: string;
  icon: IconName;
  /** The id of its words. */
  name: string;
  use(): void;
  isOn?(): boolean;
  isSpent?(): boolean;
  /** Whether a second tap in quick succession is meant. */
  repeatable?: boolean;
}

const repeats = secondTapGuard<string>();

/** It follows only its own state, so a move draws no tool again. */
function Tool({ controller, action, icon, name, use, isOn, isSpent, repeatable, class: extra }: ToolProps) {
  const idle = controller.session.status.value !== "playing";
  const on = useComputed(() => isOn?.()).value;
  const spent = useComputed(() => isSpent?.()).value;
  const onClick = (click: MouseEvent) => {
    const isEcho = repeats(action, click) && !repeatable;
    if (!idle && !isEcho) use();
  };
  return (
    <Button
      look="tool"
      icon={icon}
      label={t(name)}
      title={t(name)}
      class={classes(extra as string, spent && "spent")}
      data-action={action}
      aria-pressed={on}
      aria-disabled={idle}
      onClick={onClick}
    />
  );
}

const penTool = (controller: PaperController, pen: Pen) => ({
  controller,
  use: () => controller.togglePen(pen),
  isOn: () => controller.pen.value === pen,
});

function ExpertTools({ controller }: { controller: PaperController }) {
  const { gathers } = controller.selection;
  const filterTool = (filter: "one" | "pairs") => ({
    controller,
    use: () => controller.toggleFilter(filter),
    isOn: () => controller.filter.value === filter,
  });
  return (
    <div class="expert-tools">
      <Tool action="corner" icon="corner" name="paper-mode-corner" {...penTool(controller, "corner")} />
      <Tool action="paint" icon="paint" name="paper-mode-paint" {...penTool(controller, "paint")} />
      <Tool action="tint" icon="paint-note" name="paper-mode-tint" {...penTool(controller, "tint")} />
      <Tool
        action="several"
        icon="several"
        name="paper-several"
        controller={controller}
        isOn={() => gathers.value}
        use={() => {
          gathers.value = !gathers.peek();
        }}
      />
      <Tool action="filter" icon="filter" name="paper-filter" {...filterTool("one")} />
      <Tool action="pairs" icon="pairs" name="paper-pairs" {...filterTool("pairs")} />
      <Tool
        action="bookmark"
        icon="bookmark"
        name="paper-bookmark"
        controller={controller}
        use={() => controller.ask({ type: "bookmark" })}
      />
      <Tool
        action="return"
        icon="bookmark-back"
        name="paper-return"
        controller={controller}
        isSpent={() => !controller.session.view.value.bookmarked}
        use={() => controller.returnToBookmark()}
      />
    </div>
  );
}

export function PaperTools({ controller }: { controller: PaperController }) {
  const zooms = mayZoom(controller.session.board);
  const travel = (type: "undo" | "redo") => (
    <Tool
      action={type}
      icon={type}
      name={type}
      class="terse"
      controller={controller}
      repeatable
      isSpent={() => !controller.session.view.value[`can_${type}`]}
      use={() => controller.travel(type)}
    />
  );
  return (
    <>
      <div class={classes("everyday-tools", zooms && "nine")}>
        {travel("undo")}
        {travel("redo")}
        {zooms && (
          <Tool
            action="zoom"
            icon="zoom"
            name="paper-zoom"
            class="terse"
            controller={controller}
            isOn={() => controller.zoom.isOn.value}
            use={() => controller.zoom.toggle()}
          />
        )}
        <Tool
          action="erase"
          icon="erase"
          name="erase"
          controller={controller}
          isOn={() => controller.inHand.value === ERASER}
          use={() => controller.tapEraser()}
        />
        <Tool action="notes" icon="notes" name="notes" {...penTool(controller, "note")} />
        <Tool
          action="check"
          icon="verify"
          name="paper-check"
          controller={controller}
          use={() => controller.ask({ type: "check" })}
        />
        <Tool action="hint" icon="hint" name="hint" controller={controller} use={() => controller.hint()} />
        <CoachButton coach={controller.coach} />
        <OptionsButton controller={controller} />
      </div>
      {settings.value.expert && <ExpertTools controller={controller} />}
    </>
  );
}
