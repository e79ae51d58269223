/** Tells photos and other binary files from text, by the same table as the commands. */
import { kinds, searchedBytes, startBytes } from "../../../../src/ninelives/signatures.json";

export interface Binary {
  /** The message that says why it cannot be read. */
  refusal: string;
  mayHoldPuzzle: boolean;
}

const CALL_ARGUMENTS = 8192;

/** One character for each byte. TextDecoder's "latin1" would change some. */
function charactersOf(buffer: ArrayBuffer): string {
  let text = "";
  for (let at = 0; at < buffer.byteLength; at += CALL_ARGUMENTS) {
    const bytes = new Uint8Array(buffer.slice(at, at + CALL_ARGUMENTS));
    text += Reflect.apply(String.fromCharCode, null, bytes);
  }
  return text;
}

/** Null for a text. `head` gives the file's first so many bytes. */
export async function asBinary(head: (bytes: number) => Promise<ArrayBuffer>): Promise<Binary | null> {
  const first = charactersOf(await head(startBytes));
  const kind = kinds.find(({ start }) => new RegExp(`^(?:${start})`, "s").test(first));
  if (!kind) return null;
  const mayHoldPuzzle = new RegExp(kind.puzzle).test(charactersOf(await head(searchedBytes)));
  return { refusal: kind.refusal, mayHoldPuzzle };
}
