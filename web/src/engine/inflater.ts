/** A module of its own, so that fflate builds its tables only in a browser that needs it. */
import { unzlibSync } from "fflate";

export function unzlib(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  return unzlibSync(bytes) as Uint8Array<ArrayBuffer>;
}
