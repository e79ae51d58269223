// biome-ignore-all lint/suspicious/noControlCharactersInRegex: they are what marks a binary file
/** How files that are no text begin. The commands have the same in puzzle_files.py. */
const SIGNATURES = {
  "error-picture":
    /^(\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0|....ftyp(hei[cx]|mif1|avif)|\0\0\0\x0cJXL)/s,
  "error-binary":
    /^(%PDF-.*[\x80-\xff]|PK\x03\x04|\xd0\xcf\x11\xe0|\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\0...ftyp|RIFF....(WAVE|AVI )|OggS\0|ID3[\x02-\x04]|\x1aE\xdf\xa3|\x7fELF|MZ\x90\0)/s,
};

export const SIGNATURE_BYTES = 512;

/** The message that refuses a file which begins with these bytes, if it is no text. */
export function refusalOf(start: ArrayBuffer): string | undefined {
  const bytes = String.fromCharCode(...new Uint8Array(start));
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(bytes))?.[0];
}
