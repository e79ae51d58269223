import { Companion } from "./art/Companion";

export function Logo() {
  return <Companion class="logo" />;
}
