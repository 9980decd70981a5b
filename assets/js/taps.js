// A tap acts on what the user saw. A click by finger or mouse is dropped, before the app hears
// of it, if it is the second half of a double tap or if what it landed on has only just got there.
/* global parlourChanges */
{
  /** How long it takes to notice a change and stop a finger. */
  const NOTICE_MS = 400;
  /** The same for what one's own tap has brought up elsewhere, such as a turn's next question. */
  const EXPECTED_MS = 200;
  /** A change this soon after a tap is taken to be its doing. */
  const ANSWER_MS = 250;
  const DOUBLE_TAP_MS = 350;
  const DOUBLE_TAP_PX = 36;
  /** Made to be tapped again and again: the grid's cells, toolbars and steppers. */
  const REPEATS = "[role=grid] button, .tool, :has(> output) > button, [data-repeats]";
  const IS_ANDROID = /Android/.test(navigator.userAgent);

  /** @typedef {Point & { at: number, control: Element }} Tap */

  /** When the finger that is down landed. @type {number | null} */
  let landed = null;
  /** The last tap that counted. @type {Tap | null} */
  let last = null;

  /** Screen readers send pointer events too, but with no size or no pressure. @param {PointerEvent} event */
  const isFromScreenReader = ({ pointerType, pressure, width }) =>
    IS_ANDROID ? pointerType === "mouse" && pressure === 0 : width === 0;

  /** A busy page hears of a touch late. @param {Event} event */
  const timeOf = ({ timeStamp }) => {
    const now = performance.now();
    // After a sleep, Safari's two clocks can disagree.
    return timeStamp <= now && now - timeStamp < 1000 ? timeStamp : now;
  };

  /** @param {Point} a @param {Point} b */
  const isNear = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) < DOUBLE_TAP_PX;

  /** @param {Tap} tap */
  const isSecondHalf = (tap) => {
    if (!last || tap.at - last.at >= DOUBLE_TAP_MS) return false;
    if (tap.control === last.control) return !tap.control.matches(REPEATS);
    return !last.control.isConnected && isNear(tap, last);
  };

  /** Nobody expects a message, or a control to move. @param {Change} change @param {Tap} tap */
  const isExpected = ({ element, at, from }, tap) =>
    last !== null &&
    at >= last.at &&
    at - last.at < ANSWER_MS &&
    !isNear(tap, last) &&
    !(element.contains(tap.control) && (from || element.closest("[role=status], [role=alert]")));

  /** @param {Tap} tap */
  const isTooSoon = (tap) =>
    parlourChanges
      .under(tap.control, tap, tap.at - NOTICE_MS)
      .some((change) => tap.at - change.at < EXPECTED_MS || !isExpected(change, tap));

  addEventListener(
    "pointerdown",
    (event) => (landed = isFromScreenReader(event) ? null : timeOf(event)),
    true,
  );

  addEventListener(
    "click",
    (event) => {
      const at = landed;
      // The keyboard's clicks, and a script's, have no count.
      if (at === null || event.detail === 0 || !(event.target instanceof Element)) return;
      landed = null;
      const control = parlourChanges.controlOf(event.target);
      const tap = { x: event.clientX, y: event.clientY, at, control };
      const isDropped = isSecondHalf(tap) || isTooSoon(tap);
      if (isDropped) {
        event.preventDefault();
        event.stopImmediatePropagation();
      }
      // Drumming on one button is all one tap, unless the button is not ready yet.
      const counts = isDropped ? control === last?.control && isSecondHalf(tap) : true;
      if (counts && !control.matches("[aria-disabled=true]")) last = { ...tap, at: performance.now() };
    },
    true,
  );

  /** For tests, which tap sooner than anyone could look: all that is on screen has been seen. */
  const takeAsSeen = () => {
    parlourChanges.forget();
    last = null;
  };
  Object.assign(globalThis, { parlourTaps: { takeAsSeen } });
}
