import type { Summary } from "../../engine/types";

/** How much of the board is done, where there is room to show it. A screen reader has the status key. */
export function Progress({ summary: { filled, total } }: { summary: Summary }) {
  return (
    <div class="progress" aria-hidden="true">
      <div class="meter">
        <span style={`transform:scaleX(${filled / total})`} />
      </div>
      {`${filled} / ${total}`}
    </div>
  );
}
