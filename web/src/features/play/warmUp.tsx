import { render } from "preact";
import { Board } from "../../board/Board";
import { t } from "../../i18n/messages";

const SHAPE = { size: 4, box_width: 2, box_height: 2 };
const CELLS = [1, 0, 2, 0];
const ignore = () => {};
let isWarm = false;

/** While the engine boots the page is idle, so it does then what only a first drawing has to do. */
export function warmUp(): void {
  if (isWarm) return;
  isWarm = true;
  setTimeout(() => {
    t("lives-label", { lives: 1 });
    const nowhere = document.createElement("div");
    const board = { shape: SHAPE, cells: CELLS, givens: CELLS, cursor: 0, onTap: ignore, onCursor: ignore };
    render(<Board symbols="digits" {...board} />, nowhere);
    render(null, nowhere);
  });
}
