// Lists what is clipped or overflows on the screen as it stands, in each language and theme.
// With `staysSet`, the last of those stays on until a call without it, which spares a redraw.
window.misfits = async ({ languages, themes, mayScroll, staysSet }) => {
  const SETTINGS = "ninelives:1:settings";
  const SLACK = 1.5;
  const outside = (inner, outer, axes) =>
    (axes.includes("x") && (inner.left < outer.left - SLACK || inner.right > outer.right + SLACK)) ||
    (axes.includes("y") && (inner.top < outer.top - SLACK || inner.bottom > outer.bottom + SLACK));

  /** Many lines share their ancestors, so one look at the screen measures each just once. */
  const measured = new Map();
  function measure(element) {
    if (!measured.has(element)) {
      const { overflowX, overflowY, position, textOverflow } = getComputedStyle(element);
      const isFrame = element.matches("button, a, .pill, .dialog, .facts > *, th, td");
      const room = (isFrame || overflowX !== "visible") && element.getBoundingClientRect();
      measured.set(element, { overflowX, overflowY, position, textOverflow, isFrame, room });
    }
    return measured.get(element);
  }

  /** The first box around a text or a control that it sticks out of. */
  function tooSmallFor(box, start) {
    let axes = "xy";
    for (let element = start; element !== document.body; element = element.parentElement) {
      const { overflowX, overflowY, position, textOverflow, isFrame, room } = measure(element);
      if (textOverflow === "ellipsis") return null;
      if (overflowY === "auto") axes = "x";
      const frames = isFrame && !start.matches(".badge");
      if ((frames || overflowX !== "visible") && outside(box, room, axes)) return element;
      if (position === "fixed") break;
    }
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    return outside(box, screen, axes) ? document.body : null;
  }

  /** Each line of text, trimmed to its middle, since a line's box is taller than its letters. */
  function* lines(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (walker.nextNode()) {
      const { parentElement: element, data } = walker.currentNode;
      if (!data.trim() || element.closest(".spoken-only, .board, svg, pre, textarea")) continue;
      if (!element.checkVisibility({ visibilityProperty: true })) continue;
      range.selectNodeContents(walker.currentNode);
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        yield { element, text: data, left, right, top: top + height / 4, bottom: bottom - height / 4 };
      }
    }
  }

  function* faults() {
    measured.clear();
    const root = [...document.querySelectorAll("main, [role=dialog]")].at(-1);
    const scrolls = root.scrollHeight - root.clientHeight;
    if (root.matches("main:not(.scrolls)") && !mayScroll && scrolls > SLACK) yield `scrolls by ${scrolls} px`;
    for (const line of lines(root)) {
      const frame = tooSmallFor(line, line.element);
      if (frame) yield `"${line.text}" leaves ${frame.localName}.${frame.className}`;
    }
    for (const control of root.querySelectorAll("button, a, input, .board")) {
      const box = control.getBoundingClientRect();
      if (box.width && tooSmallFor(box, control.parentElement)) yield `${control.className} is cut off`;
    }
  }

  async function choose(text) {
    localStorage.setItem(SETTINGS, text);
    dispatchEvent(new StorageEvent("storage", { key: SETTINGS }));
    // Preact draws in microtasks. Waiting for no more than those spares a painted frame for each language.
    for (let turn = 0; turn < 4; turn++) await null;
    document.body.getBoundingClientRect();
    if (document.fonts.status === "loading") await document.fonts.ready;
  }

  // The tests stop requestAnimationFrame, but an observer still reports with the next frame.
  const nextFrame = () =>
    new Promise((resolve) => {
      const observer = new ResizeObserver(() => resolve(observer.disconnect()));
      observer.observe(document.documentElement);
    });

  window.settingsBeforeMisfits ??= localStorage.getItem(SETTINGS) ?? "{}";
  const original = settingsBeforeMisfits;
  const found = new Set();
  for (const theme of themes) {
    for (const language of languages) {
      await choose(JSON.stringify({ ...JSON.parse(original), theme, language }));
      if (document.documentElement.lang !== language) found.add(`${language} was not taken up`);
      // The board follows its room a frame late, so a fault is looked at again.
      if (faults().next().done) continue;
      await nextFrame();
      for (const fault of faults()) found.add(`${theme} ${language}: ${fault}`);
    }
  }
  if (!staysSet) {
    await choose(original);
    settingsBeforeMisfits = null;
  }
  return [...found];
};
