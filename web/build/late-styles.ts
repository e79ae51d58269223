/**
 * On the site, the styles of the deferred screens come with their script. Each stretch is cut out of the single file's
 * sheet and later put back in its place, so that the order of rules is the same in both.
 */
import type { Plugin } from "vite";

/** Minifiers drop comments, so the marks are rules that match nothing. */
const STRETCH = /late-from-(\d+)\{top:\1px\}(.*?)late-to-\1\{left:\1px\}/gs;

export function markLateStyles(lateFiles: () => Promise<string[]>): Plugin {
  return {
    name: "mark-late-styles",
    enforce: "pre",
    async transform(code, id) {
      const number = id.endsWith(".css") ? (await lateFiles()).indexOf(id) + 1 : 0;
      if (!number) return null;
      return `late-from-${number}{top:${number}px}\n${code}\nlate-to-${number}{left:${number}px}`;
    },
  };
}

/** The page without them, and a script that puts them back. */
export function cutLateStyles(page: string): { html: string; script: string } {
  const stretches: string[] = [];
  const html = page.replace(STRETCH, (_, __, rules) => {
    stretches.push(rules);
    return "</style><style data-late></style><style>";
  });
  if (/late-(from|to)-\d/.test(html)) throw new Error("The marks round a late style sheet were moved.");
  const fill = `(style,at)=>{style.textContent=${JSON.stringify(stretches)}[at]}`;
  return { html, script: `document.querySelectorAll("style[data-late]").forEach(${fill});` };
}
