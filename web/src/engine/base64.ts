export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const native = Uint8Array as { fromBase64?: typeof fromBase64 };
  if (native.fromBase64) return native.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
