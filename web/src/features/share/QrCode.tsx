import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../../i18n/messages";

/** Beyond this, the squares are too fine for one phone to read from another. */
const LONGEST = 1000;
const QUIET_ZONE = 4;

export function QrCode({ text }: { text: string }) {
  const drawing = useMemo(() => {
    if (text.length > LONGEST) return null;
    const { size, data } = encode(text, { border: QUIET_ZONE });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [text]);
  if (!drawing) return <p class="share-help">{t("share-qr-too-long")}</p>;
  const { size, path } = drawing;
  return (
    <svg class="qr" role="img" aria-label={t("share-qr")} viewBox={`0 0 ${size} ${size}`}>
      <path d={path} />
    </svg>
  );
}
