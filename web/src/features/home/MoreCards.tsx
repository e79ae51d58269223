import { t } from "../../i18n/messages";
import { calendarAddress, GAMES_ADDRESS, IMPORT_ADDRESS, learnAddress } from "../../routing/addresses";
import { Icon } from "../../ui/art/Icon";

const CARDS = [
  { id: "daily", icon: "calendar", address: calendarAddress() },
  { id: "games", icon: "games", address: GAMES_ADDRESS },
  { id: "learn", icon: "learn", address: learnAddress() },
  { id: "import", icon: "notes", address: IMPORT_ADDRESS },
] as const;

/** What there is besides the games. */
export function MoreCards() {
  return (
    <div class="more-cards">
      {CARDS.map(({ id, icon, address }) => (
        <a key={id} class="more-card pressable" href={address} aria-describedby={`more-${id}`}>
          <Icon name={icon} />
          {t(id)}
          <small id={`more-${id}`} aria-hidden="true">
            {t(`more-${id}`)}
          </small>
        </a>
      ))}
    </div>
  );
}
