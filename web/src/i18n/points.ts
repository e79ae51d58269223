import { language } from "./languages";

const formats = new Map<string, Intl.NumberFormat>();

export function pointsText(points: number): string {
  const format = formats.get(language.value) ?? new Intl.NumberFormat(language.value);
  formats.set(language.value, format);
  return format.format(points);
}
