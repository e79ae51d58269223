// Stopwatches that run inside the page. They rely only on the data attributes that the page promises.
(() => {
  const find = (selector) => document.querySelector(selector);
  const status = () => find("[data-status]")?.dataset.status;
  const cells = () => [...document.querySelectorAll("[data-cell]")].map((cell) => Number(cell.dataset.value));

  /** The time at which the next frame has been laid out and painted. */
  const painted = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(null));
    });

  const until = (holds) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`The page never got to ${holds}`)), 60_000);
      const check = () => {
        if (!holds()) return;
        observer.disconnect();
        clearTimeout(timer);
        resolve();
      };
      const observer = new MutationObserver(check);
      const attributeFilter = ["data-status", "data-value", "data-piece", "data-coach"];
      observer.observe(document, { subtree: true, childList: true, attributeFilter });
      check();
    });

  const shows = (clues) => ["intro", "playing"].includes(status()) && String(cells()) === String(clues);

  window.probes = {
    state: () => ({ status: status(), cells: cells(), piece: find("[data-piece]")?.dataset.piece }),

    /** From the start of navigation. */
    boardDrawn: (clues) => until(() => shows(clues)).then(painted),

    drawn: (selector) => until(() => find(selector)).then(painted),

    /** Goes to an address, and gives the time until something on its screen is painted. */
    async go(address, selector) {
      const start = await painted();
      location.hash = address;
      return (await this.drawn(selector)) - start;
    },

    /** The time that the page itself takes over a week back in the calendar, with no wait for a frame. */
    async calendarKey() {
      const start = await painted();
      const key = new KeyboardEvent("keydown", { key: "ArrowUp", bubbles: true });
      find('[data-day][tabindex="0"]').dispatchEvent(key);
      await Promise.resolve();
      document.body.getBoundingClientRect();
      return performance.now() - start;
    },

    /** Goes to an address: how long its board took, and the longest wait for a frame meanwhile. */
    async open(address, clues) {
      const start = await painted();
      let [last, longestFrame, waiting] = [start, 0, true];
      const frame = () => {
        if (!waiting) return;
        longestFrame = Math.max(longestFrame, performance.now() - last);
        last = performance.now();
        requestAnimationFrame(frame);
      };
      requestAnimationFrame(frame);
      location.hash = address;
      const end = await this.boardDrawn(clues);
      waiting = false;
      return { ms: end - start, longestFrame: Math.max(longestFrame, end - last) };
    },

    /** Asks the Coach for a step, and gives the time to its painted answer. Two more taps then draw all of it. */
    async coach() {
      const stage = () => find("[data-coach]")?.dataset.coach;
      const tap = () => find('[data-action="coach"]').click();
      const start = await painted();
      tap();
      await until(() => ![undefined, "thinking", "reasons"].includes(stage()));
      const ms = (await painted()) - start;
      if (stage() !== "look") throw new Error(`The Coach has no step: ${stage()}`);
      tap();
      tap();
      await until(() => stage() === "reasons");
      return ms;
    },

    async fill(cell, value) {
      find(`[data-cell="${cell}"]`).click();
      find(`[data-swatch="${value}"]`).click();
      await until(() => cells()[cell] === value);
    },

    /** Says where a value's key on the pad is. `tapped` then gives the time to the cell's change. */
    aimAtPad(index, value) {
      const cell = find(`[data-cell="${index}"]`);
      let pressed;
      addEventListener("pointerup", (event) => (pressed = event.timeStamp), { capture: true, once: true });
      const changed = new Promise((resolve) => {
        new MutationObserver(resolve).observe(cell, { attributeFilter: ["aria-label"] });
      });
      this.tapped = changed.then(painted).then((end) => end - pressed);
      const { x, y, width, height } = find(`[data-swatch="${value}"]`).getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    },

    /** Prepares for a click on a cell, and says where it is. `tapped` then gives the time to its result. */
    aim(index, fills, byKey) {
      const cell = find(`[data-cell="${index}"]`);
      let pressed;
      if (byKey) cell.focus();
      addEventListener(byKey ? "keydown" : "pointerup", (event) => (pressed = event.timeStamp), {
        capture: true,
        once: true,
      });
      if (fills) {
        const filled = until(() => Number(cell.dataset.value) > 0);
        this.tapped = filled.then(painted).then((end) => end - pressed);
      }
      const { x, y, width, height } = cell.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    },
  };
})();
