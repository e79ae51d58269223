import { useSignal } from "@preact/signals";
import { t } from "../../i18n/messages";
import { GAMES_ADDRESS, IMPORT_ADDRESS, learnAddress } from "../../routing/addresses";
import { Icon, type IconName } from "../../ui/art/Icon";
import { EnterCode } from "../share/EnterCode";
import "./more-cards.css";

const LINKS = [
  { id: "games", icon: "games", address: GAMES_ADDRESS },
  { id: "learn", icon: "learn", address: learnAddress() },
  { id: "import", icon: "notes", address: IMPORT_ADDRESS },
] as const;

function Face({ id, icon, name }: { id: string; icon: IconName; name: string }) {
  return (
    <>
      <Icon name={icon} />
      {name}
      <small id={`more-${id}`} aria-hidden="true">
        {t(`more-${id}`)}
      </small>
    </>
  );
}

/** What there is besides the games. */
export function MoreCards() {
  const isEntering = useSignal(false);
  const enter = (shown: boolean) => () => {
    isEntering.value = shown;
  };
  return (
    <div class="more-cards">
      {LINKS.map(({ id, icon, address }) => (
        <a key={id} class="more-card pressable" href={address} aria-describedby={`more-${id}`}>
          <Face id={id} icon={icon} name={t(id)} />
        </a>
      ))}
      <button
        type="button"
        class="more-card pressable"
        aria-haspopup="dialog"
        aria-describedby="more-code"
        data-action="enter-code"
        onClick={enter(true)}
      >
        <Face id="code" icon="ghost" name={t("share-enter")} />
      </button>
      {isEntering.value && <EnterCode onClose={enter(false)} />}
    </div>
  );
}
