// Long presses and arrow keys. They are handled here because on phones each
// event that reaches Rust is a blocking round trip.
//
// Every way of asking an element marked `data-hold` for its menu reaches the
// app as one `contextmenu` event, and never also as a click.
{
  const HOLD_MS = 400;
  const WOBBLE_PX = 18;

  /** @type {{ target: HTMLElement, x: number, y: number, timer: number, held: boolean } | null} */
  let press = null;

  /** @param {Event} event @returns {HTMLElement | null} */
  const holdable = ({ target }) => (target instanceof Element ? target.closest("[data-hold]") : null);

  /** @param {HTMLElement} target */
  const openMenu = (target) => {
    target.focus({ preventScroll: true });
    const event = new MouseEvent("contextmenu", { bubbles: true, cancelable: true });
    // WebKit would otherwise ignore the mouse while it waits for a menu of its own.
    event.preventDefault();
    target.dispatchEvent(event);
  };

  const hold = () => {
    if (!press || press.held) return;
    press.held = true;
    openMenu(press.target);
  };

  const forget = () => {
    clearTimeout(press?.timer);
    press = null;
  };

  /** @param {{ clientX: number, clientY: number } | undefined} point */
  const moveTo = (point) => {
    if (!press || press.held || !point) return;
    if (Math.hypot(point.clientX - press.x, point.clientY - press.y) > WOBBLE_PX) forget();
  };

  /** @param {Event} event */
  const swallow = (event) => {
    if (event.cancelable) event.preventDefault();
    event.stopImmediatePropagation();
  };

  addEventListener("pointerdown", (event) => {
    forget();
    const target = holdable(event);
    if (!target || !event.isPrimary || event.button !== 0) return;
    press = { target, x: event.clientX, y: event.clientY, timer: setTimeout(hold, HOLD_MS), held: false };
  });
  addEventListener("pointermove", moveTo);
  // Pointer events stop at the browser's own, tighter, idea of a scroll. Touch events go on.
  addEventListener("touchmove", (event) => moveTo(event.touches[0]), { passive: true });
  addEventListener("touchcancel", forget);
  addEventListener("pointercancel", (event) => event.pointerType !== "touch" && forget());
  addEventListener(
    "touchend",
    (event) => {
      // Lifting the finger would click on whatever the menu has put under it.
      if (press?.held) swallow(event);
      forget();
    },
    { passive: false },
  );
  addEventListener("pointerup", (event) => {
    const ended = press;
    clearTimeout(ended?.timer);
    // A mouse's click follows at once, and must still find the press.
    if (event.pointerType !== "touch") setTimeout(() => press === ended && forget());
  });
  addEventListener("click", (event) => press?.held && event.detail > 0 && swallow(event), true);

  addEventListener(
    "contextmenu",
    (event) => {
      const target = holdable(event);
      if (!event.isTrusted || !(target || press)) return;
      swallow(event);
      // Android sends one of its own for a long press, before or after the timer.
      if (press) hold();
      else if (target) openMenu(target);
    },
    true,
  );

  /** @type {Record<string, [number, number] | undefined>} */
  const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

  addEventListener("keydown", (event) => {
    const target = holdable(event);
    if (target && (event.key === "ContextMenu" || (event.shiftKey && ["Enter", "F10"].includes(event.key)))) {
      event.preventDefault();
      return openMenu(target);
    }
    const step = STEPS[event.key];
    const from = event.target;
    if (!step || !(from instanceof HTMLButtonElement)) return;
    // The grid's lines are its rows, and the cards' are their columns.
    const board = from.closest("[data-arrows]");
    const [across, along] = board?.matches("[data-arrows=rows]") ? step : [step[1], step[0]];
    const lines = [...(board?.querySelectorAll("[data-line]") ?? [])];
    const line = lines.findIndex((line) => line.contains(from));
    if (line < 0) return;
    event.preventDefault();
    /** @param {number} at */
    const buttons = (at) => [...(lines[at]?.querySelectorAll("button") ?? [])];
    const to = buttons(line + across);
    to[Math.min(buttons(line).indexOf(from) + along, to.length - 1)]?.focus();
  });
}
