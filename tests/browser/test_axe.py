from pathlib import Path

import pytest

from tests.browser.looks import THEMES
from tests.browser.tab import PHONE
from tests.browser.tour import change_settings, tour
from tools.layout import ROOT

AXE = Path(ROOT, "web/node_modules/axe-core/axe.min.js")


# axe waits on timers, and the page's own are stopped.
LOAD_AXE = """(source) => {
  const waiting = new Set();
  const setTimeout = (work, delay = 0) => {
    const timer = {};
    waiting.add(timer);
    scheduler.postTask(() => waiting.delete(timer) && work(), { delay });
    return timer;
  };
  new Function("setTimeout", "clearTimeout", source)(setTimeout, (timer) => waiting.delete(timer));
}"""
RUN_AXE = """async ([theme, coloursOnly]) => {
  if (document.documentElement.dataset.theme !== theme) throw new Error(`${theme} is not on`);
  // The Spy's values are judged before they fade.
  for (const fade of document.getAnimations()) fade.cancel();
  const rules = { "color-contrast-enhanced": { enabled: theme === "contrast" } };
  const options = { rules, resultTypes: ["violations"], preload: false };
  if (coloursOnly) options.runOnly = ["color-contrast", "link-in-text-block"];
  const { violations } = await axe.run(options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""
FAINT_TEXT = """document.body.append(Object.assign(document.createElement("p"), {
  textContent: "Faint words", style: "position:fixed;top:0;z-index:999;color:#eee;background:#fff",
}))"""


@pytest.mark.painted
def test_axe_finds_no_violation_anywhere_in_any_theme(new_tab):
    tab = new_tab(PHONE).visit("#/")
    tab.page.evaluate(LOAD_AXE, AXE.read_text("utf-8"))
    found = []
    for stop in tour(tab):
        for theme in THEMES:
            change_settings(tab, theme=theme)
            # A theme is only a style sheet, so the rules about markup need to run in just one.
            faults = tab.page.evaluate(RUN_AXE, [theme, theme != "contrast"])
            found += [f"{stop}, {theme}: {fault}" for fault in faults]
    assert not found, "\n".join(found)

    tab.page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    faults = tab.page.evaluate(RUN_AXE, [THEMES[-1], False])
    assert any("button-name" in fault for fault in faults)
    tab.page.evaluate(FAINT_TEXT)
    assert any("color-contrast" in it for it in tab.page.evaluate(RUN_AXE, [THEMES[-1], True]))
