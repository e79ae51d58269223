import { render } from "preact";
import { Board } from "../../board/Board";
import { boardOf } from "../../engine/catalogue";
import { t } from "../../i18n/messages";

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
    const props = {
      board: boardOf(4),
      cells: CELLS,
      givens: CELLS,
      cursor: 0,
      onTap: ignore,
      onCursor: ignore,
    };
    render(<Board symbols="digits" {...props} />, nowhere);
    render(null, nowhere);
  });
}
