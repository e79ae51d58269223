import { sharedAddress } from "../../routing/addresses";

const OWN_MACHINE = /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f\w\w:\w+\])$/;

/** Null where this page's address would lead a friend nowhere. */
export function linkTo(code: string): string | null {
  const { protocol, hostname, origin, pathname } = location;
  if (!/^https?:$/.test(protocol) || OWN_MACHINE.test(hostname)) return null;
  return origin + pathname + sharedAddress(code);
}
