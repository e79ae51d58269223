import type { ComponentProps } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Dialog } from "../../ui/Dialog";
import { PrizeNews } from "../prizes/PrizeNews";
import "./ending.css";

const MARGIN = 8;
/** Rather than shrink the board to less than this share of its side, the header gives up its room. */
const SMALLEST_BESIDE_HEADER = 0.85;

/** Says where the board must go to stay clear of a sheet at the foot of the screen. */
function makeRoom(game: HTMLElement, stage: HTMLElement, sheet: HTMLElement): void {
  // Offsets, since both the board and the sheet may be in mid-flight.
  const top = game.getBoundingClientRect().top;
  const floor = (sheet.offsetParent as HTMLElement).offsetTop + sheet.offsetTop - top - MARGIN;
  const side = Math.min(stage.offsetWidth, stage.offsetHeight);
  const header = (game.querySelector(".bar") as HTMLElement).offsetHeight + MARGIN;
  const ceiling = floor - header < side * SMALLEST_BESIDE_HEADER ? 0 : header;
  const lift = (ceiling + floor) / 2 - (stage.offsetTop + stage.offsetHeight / 2);
  const scale = Math.max(0, Math.min(1, (floor - ceiling) / side));
  stage.style.setProperty("--aside", `translateY(${Math.round(lift)}px) scale(${scale})`);
  game.dataset.closing = ceiling ? "under-header" : "alone";
}

/** A dialog that leaves the whole board in view: a sheet below it, or in place of the side column. */
export function ClosingDialog({ class: extra, children, ...dialog }: ComponentProps<typeof Dialog>) {
  useLayoutEffect(() => {
    const game = document.querySelector(".game") as HTMLElement;
    const stage = game.querySelector(".stage") as HTMLElement;
    const sheet = game.querySelector(".ending > .dialog") as HTMLElement;
    const observer = new ResizeObserver(() => sheet.offsetParent && makeRoom(game, stage, sheet));
    for (const element of [game, stage, sheet]) observer.observe(element);
    return () => {
      observer.disconnect();
      delete game.dataset.closing;
    };
  }, []);
  return (
    <Dialog class={classes("ending", extra)} {...dialog}>
      <PrizeNews />
      {children}
    </Dialog>
  );
}
