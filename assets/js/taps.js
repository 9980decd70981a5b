// Every tap counts, except the second half of a double tap, and a tap on a part marked `data-arrival` that has only
// just come or changed. Those are refused before the app hears of them, with a shake and a `taprefused` event.
{
  /** How long it takes to notice a change and stop a finger. */
  const NOTICE_MS = 400;
  const DOUBLE_TAP_MS = 350;
  /** No finger is down for longer, and no page is busy for longer. */
  const LONGEST_MS = 5000;
  const DOUBLE_TAP_PX = 36;
  const CONTROL = "button, a, summary, .toast";
  /** Made to be tapped again and again: the grid's cells, toolbars and steppers. */
  const REPEATS =
    "[role=grid] button, .tool:not([data-once]), :has(> output) > button, [data-repeats], [data-repeats] button";
  const ARRIVAL = "[data-arrival]";
  const IS_ANDROID = /Android/.test(navigator.userAgent);

  /** @typedef {{ x: number, y: number, at: number, control: Element }} Tap */

  /** When a finger last landed, unless a screen reader has acted since. @type {number | null} */
  let landed = null;
  /** The last tap that counted, with its control as it was then. @type {Tap & { box: DOMRect, repeats: boolean } | null} */
  let last = null;
  /** @type {WeakMap<Node, number>} */
  const arrivals = new WeakMap();

  new MutationObserver((records) => {
    const now = performance.now();
    for (const { type, target, addedNodes } of records) {
      if (type === "attributes") arrivals.set(target, now);
      for (const added of addedNodes) {
        if (!(added instanceof Element)) continue;
        for (const part of [added, ...added.querySelectorAll(ARRIVAL)]) arrivals.set(part, now);
      }
    }
  }).observe(document.documentElement, { subtree: true, childList: true, attributeFilter: ["data-arrival"] });

  /** Screen readers send pointer events too, but with no size or no pressure. @param {PointerEvent} event */
  const isFromScreenReader = ({ pointerType, pressure, width }) =>
    IS_ANDROID ? pointerType === "mouse" && pressure === 0 : width === 0;

  /** A busy page hears of a touch late. @param {Event} event */
  const timeOf = ({ timeStamp }) => {
    const now = performance.now();
    // After a sleep, Safari's two clocks can disagree.
    return timeStamp <= now && now - timeStamp < LONGEST_MS ? timeStamp : now;
  };

  /** On the control that was just tapped, or on whatever has taken its place. @param {Tap} tap */
  const isSecondHalf = ({ x, y, at, control }) => {
    if (!last || at - last.at >= DOUBLE_TAP_MS) return false;
    if (control === last.control) return !last.repeats;
    const { left, right, top, bottom } = last.box;
    return (
      x > left && x < right && y > top && y < bottom && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX
    );
  };

  /** @param {Element | null | undefined} element @param {number} at @returns {boolean} */
  const hasJustArrived = (element, at) => {
    const part = element?.closest(ARRIVAL);
    if (!part) return false;
    return at - (arrivals.get(part) ?? -Infinity) < NOTICE_MS || hasJustArrived(part.parentElement, at);
  };

  /** @param {Element} control */
  const showRefusal = (control) => {
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const frames = isCalm ? { opacity: [1, 0.4, 1] } : { translate: ["0", "-4px", "4px", "-2px", "0"] };
    if (control.matches(CONTROL)) control.animate(frames, 220);
    dispatchEvent(new Event("taprefused"));
  };

  addEventListener(
    "pointerdown",
    (event) => (landed = isFromScreenReader(event) ? null : timeOf(event)),
    true,
  );

  addEventListener(
    "click",
    (event) => {
      // The keyboard's clicks, and a script's, have no count.
      if (landed === null || event.detail === 0 || !(event.target instanceof Element)) return;
      // A busy page hears of later touches before this click, so the last landing may not be this finger's.
      const at = timeOf(event);
      const control = event.target.closest(CONTROL) ?? event.target;
      const tap = { x: event.clientX, y: event.clientY, at, control };
      const aimedAt = at - landed < LONGEST_MS ? Math.min(at, landed) : at;
      if (isSecondHalf(tap) || hasJustArrived(control, aimedAt)) {
        event.preventDefault();
        event.stopImmediatePropagation();
        showRefusal(control);
        // Drumming on one control is all one tap.
        if (control === last?.control && isSecondHalf(tap)) last.at = at;
      } else if (control.matches(`:is(${CONTROL}, dialog):not([aria-disabled=true])`)) {
        last = { ...tap, box: control.getBoundingClientRect(), repeats: control.matches(REPEATS) };
      }
    },
    true,
  );
}
