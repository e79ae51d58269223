/** Texts that few visits need stand at the end of the page, where no script has to parse them. See src/model/parts.ts. */
import type { Plugin } from "vite";
import { packedTranslations } from "./locales.ts";
import { licenceNotices } from "./notices.ts";

export const PART = /<template id="part-([\w-]+)">(.*?)<\/template>/gs;

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
export const unescaped = (html: string) => html.replaceAll("&lt;", "<").replaceAll("&amp;", "&");

export const withPart = (html: string, [name, text]: [string, string]) =>
  html.replace("</body>", (end) => `<template id="part-${name}">${escaped(text)}</template>${end}`);

export function parts(): Plugin {
  return {
    name: "parts",
    transformIndexHtml(html) {
      const texts = Object.entries({ ...packedTranslations(), licences: licenceNotices() });
      return texts.reduce(withPart, html);
    },
  };
}
