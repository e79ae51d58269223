import { useLayoutEffect } from "preact/hooks";
import { visit } from "../routing/router";
import { hush } from "./announcer";
import { rescueFocus } from "./focus";

/** Does for a screen what a browser does for a new page: a title, a fresh start for the focus, and silence. */
export function useScreen(title: string): void {
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
  useLayoutEffect(() => {
    if (visit.peek().number > 1) rescueFocus();
    return hush;
  }, []);
}
