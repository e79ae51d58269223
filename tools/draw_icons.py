"""Redraw the app's icons from the cat art: `.venv/bin/python -m tools.draw_icons`.

They are committed, so that a build needs no browser.
"""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tools import programs
from tools.layout import ROOT

CAT = Path(ROOT, "src", "ninelives", "art", "cats", "joker.svg")
FOLDER = Path(ROOT, "web", "src", "offline", "icons")

# (name, pixels, corner radius and the cat's width in per cent). A mask may leave only a circle
# of 80%, and iOS rounds the corners itself.
ICONS = (
    ("icon", 192, 22, 82),
    ("icon", 512, 22, 82),
    ("maskable", 512, 0, 62),
    ("apple-touch", 180, 0, 78),
)


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=programs.find_chromium(), args=programs.CHROMIUM_FLAGS
        )
        page = browser.new_page()
        for name, size, radius, width in ICONS:
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(
                "<style>body { margin: 0 } div { display: grid; place-items: center; height: 100vh;"
                f"border-radius: {radius}%; background: #dccfff }} svg {{ width: {width}% }}"
                f"</style><div>{CAT.read_text()}</div>"
            )
            page.screenshot(path=FOLDER / f"{name}-{size}.png", omit_background=True)
        browser.close()


if __name__ == "__main__":
    main()
