import { t } from "../../i18n/messages";
import { Icon } from "../../ui/art/Icon";
import { classes } from "../../ui/classes";
import "./stars.css";

export const Star = ({ won }: { won: boolean }) => <Icon name="star" class={classes("star", won && "won")} />;

export function Stars({ count }: { count: number }) {
  return (
    <span class="stars" role="img" aria-label={t("path-stars", { count, total: 3 })}>
      {[1, 2, 3].map((place) => (
        <Star key={place} won={place <= count} />
      ))}
    </span>
  );
}
