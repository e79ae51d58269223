import { symbolsOf } from "../../board/symbols";
import { WithPictures } from "../../board/ValueName";
import type { View } from "../../engine/types";
import type { Remark } from "../../ui/remarks";

export function MessageLine({ view, remark, prompt }: { view: View; remark: Remark | null; prompt: string }) {
  return (
    <p class="message-line">
      <span key={remark?.key} class={remark ? `remark ${remark.tone}` : undefined}>
        <WithPictures text={remark ? remark.text() : prompt} symbols={symbolsOf(view)} size={view.size} />
      </span>
    </p>
  );
}
