"""Whether an argument can be read as it stands, without scrolling."""

PHONES = [{"width": 375, "height": 553}, {"width": 390, "height": 720}]

_CUT_OFF = """async () => {
  const cut = [];
  const isCut = (part) => {
    const { top, bottom } = part.getBoundingClientRect();
    const frames = [".reasons-body", ".coach-card", ".study-text", "main"];
    return bottom === top || frames.flatMap((frame) => part.closest(frame) ?? []).some((frame) => {
      const box = frame.getBoundingClientRect();
      return top < box.top - 2 || bottom > box.bottom + 2;
    });
  };
  const turn = async (way) => {
    const button = document.querySelector(`[data-action="${way}-link"][aria-disabled="false"]`);
    button?.click();
    for (let wait = 0; wait < 4; wait++) await null;
    return button;
  };
  await document.fonts.ready;
  do {
    const parts = document.querySelectorAll(".conclusion, .reasons .current");
    if (parts.length === 0) return ["no argument"];
    cut.push(...[...parts].filter(isCut).map((part) => part.textContent));
  } while (await turn("next"));
  while (await turn("previous"));
  return cut;
}"""


def assert_readable(tab, home):
    """At every link, that link and the conclusion are in view. The viewport ends as `home`."""
    for viewport in [*PHONES, home]:
        tab.page.set_viewport_size(viewport)
        # The list is paged again in the frame after a change of size.
        tab.page.evaluate(
            "new Promise((done) => new ResizeObserver(done).observe(document.body)).then(() => 0)"
        )
        assert tab.page.evaluate(_CUT_OFF) == [], viewport
