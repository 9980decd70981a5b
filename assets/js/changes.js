// Keeps a list of what has just come, gone, moved or been renamed on the page, for `taps.js`.
/* exported parlourChanges */

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ left: number, top: number, width: number, height: number }} Box
 * @typedef {object} Change
 * @property {Element} element
 * @property {number} at
 * @property {{ box: Box, parent: Element }} [from] Where it was, if it has moved or gone.
 */

const parlourChanges = (() => {
  const CONTROL = "button, a, input, select, textarea, summary";
  const TAPPABLE = `${CONTROL}, .toast`;
  // Measured whole, so that a row costs the same however many buttons it has.
  const UNIT = `${TAPPABLE}, [role=row], li`;
  const KEPT_MS = 2000;

  /** @type {Change[]} */
  let changes = [];
  /** @type {WeakMap<Element, Box>} */
  const boxes = new WeakMap();
  /** The elements in which something has changed since they were measured. */
  let stale = new WeakSet();
  /** @type {number | null} */
  let staleSince = null;

  /** Where it is laid out, which neither scrolling nor an animation alters. @param {HTMLElement} element */
  const layoutBox = (element) => {
    const box = { left: 0, top: 0, width: element.offsetWidth, height: element.offsetHeight };
    /** @type {Element | null} */
    let step = element;
    for (; step instanceof HTMLElement; step = step.offsetParent) {
      box.left += step.offsetLeft;
      box.top += step.offsetTop;
    }
    return box;
  };

  /** @param {Box} a @param {Box} b */
  const isSame = (a, b) =>
    a.left === b.left && a.top === b.top && a.width === b.width && a.height === b.height;

  /** @param {Box} box @param {Point} point */
  const holds = ({ left, top, width, height }, { x, y }) =>
    x >= left && x < left + width && y >= top && y < top + height;

  /** Looks only into what is new, stale or out of place. @param {Element} parent @param {number} at */
  const measureInside = (parent, at) => {
    for (const element of parent.children) {
      if (!(element instanceof HTMLElement)) continue;
      if (!element.matches(TAPPABLE) && !element.querySelector(TAPPABLE)) continue;
      const [before, now] = [boxes.get(element), layoutBox(element)];
      const isInPlace = before && isSame(before, now);
      boxes.set(element, now);
      if (element.matches(UNIT)) {
        if (before && !isInPlace) changes.push({ element, at, from: { box: before, parent } });
        // With `display: contents` it has no box to tell by.
      } else if (!isInPlace || stale.has(element) || now.width === 0) measureInside(element, at);
    }
  };

  const measure = () => {
    if (staleSince !== null && document.body) measureInside(document.body, staleSince);
    stale = new WeakSet();
    staleSince = null;
  };

  /** @param {Element | null} element @param {number} at */
  const markStale = (element, at) => {
    for (; element && !stale.has(element); element = element.parentElement) stale.add(element);
    // After the paint, when the page is laid out already and no tap is waiting to be shown.
    if (staleSince === null) requestAnimationFrame(() => setTimeout(measure));
    staleSince = at;
  };

  /** "Rope, Dad: Maybe" is still Rope when its mark changes. @param {string | null} label */
  const withoutState = (label) => label?.split(/[,:]/)[0];

  /** The element whose meaning a mutation changes, if any. @param {Element} target @param {MutationRecord} record */
  const renamed = (target, { attributeName, oldValue }) => {
    if (attributeName === "aria-label") {
      return withoutState(oldValue) === withoutState(target.getAttribute("aria-label")) ? null : target;
    }
    // Small print, such as "2 of 3", is state too.
    const named = attributeName ? null : target.closest(`${CONTROL}, h2, h3, small`);
    if (!named || named.matches("small, [aria-label]")) return null;
    // Under a new question, the same "Yes" is a different answer.
    return named.matches(CONTROL) ? named : named.closest("section, dialog");
  };

  new MutationObserver((records) => {
    const at = performance.now();
    changes = changes.filter((change) => at - change.at < KEPT_MS);
    for (const record of records) {
      const target = record.target instanceof Element ? record.target : record.target.parentElement;
      if (!target) continue;
      markStale(target, at);
      for (const element of [renamed(target, record), ...record.addedNodes]) {
        if (element instanceof Element) changes.push({ element, at });
      }
      for (const element of record.removedNodes) {
        const box = element instanceof Element && boxes.get(element);
        if (box) changes.push({ element, at, from: { box, parent: target } });
      }
    }
  }).observe(document.documentElement, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["aria-label", "class", "hidden"],
    attributeOldValue: true,
  });
  // The keyboard coming or going moves a sheet.
  visualViewport?.addEventListener("resize", () =>
    markStale(document.querySelector("dialog") ?? document.querySelector("main"), performance.now()),
  );

  /** @param {Change} change @param {Element} target @param {Point} point */
  const wasAt = ({ from }, target, point) => {
    // What lies behind a sheet is out of reach.
    if (!from || from.parent.closest("dialog") !== target.closest("dialog")) return false;
    const unscrolled = { ...point };
    /** @type {Element | null} */
    let around = from.parent;
    for (; around; around = around.parentElement) {
      const scrolls = /auto|scroll/.test(getComputedStyle(around).overflow);
      if (scrolls && !holds(around.getBoundingClientRect(), point)) return false;
      unscrolled.x += around.scrollLeft;
      unscrolled.y += around.scrollTop;
    }
    return holds(from.box, unscrolled);
  };

  return {
    /** The control that an element is part of, or else itself. @param {Element} element */
    controlOf: (element) => element.closest(CONTROL) ?? element,

    /**
     * The changes after `since` that brought `target` to `point`, or took something else from there.
     * @param {Element} target @param {Point} point @param {number} since
     */
    under(target, point, since) {
      measure();
      return changes.filter(
        (change) => change.at > since && change.element.contains(target) !== wasAt(change, target, point),
      );
    },

    forget() {
      measure();
      changes = [];
    },
  };
})();
