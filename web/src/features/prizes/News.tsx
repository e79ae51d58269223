import type { PrizeId } from "../../engine/types";
import { type CompanionId, companion } from "../../model/wardrobe";
import { DressedCat } from "../../ui/art/DressedCat";
import { Medal } from "./Medal";
import { bringsText, broughtBy, isOutfit, MOST_TOLD, newsTitle, prizeName } from "./words";
import "./news.css";

/** It has no control, so it takes no focus and catches no tap. */
export function News({ ids }: { ids: PrizeId[] }) {
  if (ids.length === 0) return null;
  const told = ids.slice(0, MOST_TOLD);
  const item = broughtBy(ids);
  return (
    <div class="prize-news" data-prizes={ids.join(" ")}>
      <span class="prize-news-medals">
        {told.map((id) => (
          <Medal key={id} id={id} />
        ))}
      </span>
      <p>
        <small>{newsTitle(ids)} </small>
        <b>{told.map(prizeName).join(" · ") + (ids.length > told.length ? " …" : "")}</b>
        {item && ids.length === 1 && <small> {bringsText(item)}</small>}
      </p>
      {item &&
        (isOutfit(item) ? (
          <DressedCat id={companion.value} outfit={item} mood="happy" />
        ) : (
          <DressedCat id={item as CompanionId} outfit="none" mood="happy" />
        ))}
    </div>
  );
}
