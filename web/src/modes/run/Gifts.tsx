import { useComputed } from "@preact/signals";
import { Glyph, symbolsOf } from "../../board/symbols";
import type { GiftId, GiftInfo, RunView } from "../../engine/types";
import { t } from "../../i18n/messages";
import { paceOf } from "../../i18n/phrases";
import { Cat } from "../../ui/art/Cat";
import { Icon, type IconName } from "../../ui/art/Icon";
import { Dialog } from "../../ui/Dialog";
import { callsLeft, canUse, type RunController } from "./controller";
import { RUN_KEYS } from "./keys";
import { giftName, giftText, keptText } from "./words";

const ICONS: Record<GiftId, IconName> = {
  time: "timer",
  bank: "clock",
  life: "heart",
  shield: "check",
  mend: "heart-broken",
  peek: "next",
  spy: "zoom",
  pocket: "bookmark",
  steady: "flame",
  harvest: "grid",
  joker: "paw",
  treat: "sparkle",
  wager: "dice",
  haste: "play",
  dare: "warning",
};

/** Each cat borrows the hue of a game. */
const HUES: Record<GiftInfo["cat"], string> = {
  joker: "kids",
  spy: "sudoku",
  life: "colours",
  curse: "classic",
  frog: "jigsaw",
  flower: "windoku",
};

export function GiftFace({ gift, relaxed, count = 1 }: { gift: GiftInfo; relaxed: boolean; count?: number }) {
  return (
    <>
      <span class={`gift-giver hue-${HUES[gift.cat]}`}>
        <Cat id={gift.cat} mood="happy" />
        <Icon name={ICONS[gift.id]} />
      </span>
      <span class="gift-words">
        <b>
          {giftName(gift)}
          {count !== 1 && ` ×${count}`}{" "}
        </b>
        {giftText(gift, relaxed)}
      </span>
    </>
  );
}

/** Its count is the calls left, which its words then give. */
const isCall = ({ id }: GiftInfo) => id === "joker" || id === "spy";

export function HeldGifts({ view, onClose }: { view: RunView; onClose(): void }) {
  return (
    <Dialog title={t("run-gifts")} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="run-list" tabIndex={0}>
        {view.gifts.length === 0 && <p>{t("runs-about-more", paceOf(view.relaxed))}</p>}
        {view.gifts.map((gift) => (
          <p key={gift.id} class="gift">
            {isCall(gift) ? (
              <GiftFace relaxed={view.relaxed} gift={{ ...gift, amount: gift.count }} />
            ) : (
              <GiftFace relaxed={view.relaxed} gift={gift} count={gift.count} />
            )}
          </p>
        ))}
      </div>
    </Dialog>
  );
}

/** It follows only which gifts there are, so a move does not draw it again. */
export function GiftsButton({ controller }: { controller: RunController }) {
  const held = useComputed(() => controller.session.view.value.gifts.map(({ id }) => id).join(" ")).value;
  return (
    <button
      type="button"
      class="button held-gifts"
      aria-haspopup="dialog"
      data-action="gifts"
      data-gifts={held}
      onClick={() => controller.open("gifts")}
    >
      {t("run-gifts")}
      {held.split(" ").map((id) => id && <Icon key={id} name={ICONS[id as GiftId]} />)}
    </button>
  );
}

/** The gifts that are used by hand. The first board has none, and no offers to tell its rule beside. */
export function GiftTools({ controller }: { controller: RunController }) {
  const view = controller.session.view.value;
  if (view.stage === 1) return <p class="first-rule">{t("run-rule-classic")}</p>;
  const idle = controller.session.status.value !== "playing";
  const attributes = (type: "keep" | "joker" | "spy", [key]: string[]) => ({
    class: "button tool",
    "data-action": type,
    "aria-keyshortcuts": key,
    "aria-disabled": idle || !canUse(view, type),
    onClick: (click: MouseEvent) => controller.tapGift(type, click),
  });
  return (
    <>
      {callsLeft(view, "pocket") > 0 && (
        <button type="button" {...attributes("keep", RUN_KEYS.keep)} data-pocket={view.kept ?? ""}>
          <span class="small-piece" aria-hidden="true">
            {view.kept === null ? (
              <Icon name="bookmark" />
            ) : (
              <Glyph symbols={symbolsOf(view)} value={view.kept} />
            )}
          </span>
          {t("gift-name-pocket")}
          <span class="spoken-only"> {keptText(view)}</span>
        </button>
      )}
      {(["joker", "spy"] as const).map(
        (cat) =>
          callsLeft(view, cat) > 0 && (
            <button key={cat} type="button" {...attributes(cat, RUN_KEYS[`call-${cat}`])}>
              <span class="small-piece">
                <Cat id={cat} />
              </span>
              {t(`cat-name-${cat}`)} <span class="badge">{callsLeft(view, cat)}</span>
            </button>
          ),
      )}
    </>
  );
}
