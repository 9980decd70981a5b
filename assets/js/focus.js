// The notebook's questions and their buttons come and go. Focus must not go with them.
{
  /** In order of preference: the card that was shown, the cards, and the way to them. */
  const NEXT = [".card-key:enabled", ".card-tile[data-asked]", ".card-tile", ".log-a-turn"];

  // A browser lays the whole page out at once to remove the focused element, so a finger gives these none.
  addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest(".bar, .note")) event.preventDefault();
  });

  // Enter goes on to the next field of a sheet, so that a list of names needs no taps between them.
  addEventListener("keydown", ({ key, target, isComposing }) => {
    if (key !== "Enter" || isComposing || !(target instanceof HTMLInputElement)) return;
    if (target.enterKeyHint !== "next") return;
    const fields = [...(target.closest("section, dialog")?.querySelectorAll("input") ?? [])];
    const next = fields[fields.indexOf(target) + 1];
    if (next) next.focus();
    else target.blur();
  });

  /** @type {Element | null} */
  let focused = null;
  addEventListener("focusin", ({ target }) => {
    focused = target instanceof Element && target.matches(".notebook :focus-visible") ? target : null;
  });

  const moveOn = () => {
    if (document.activeElement !== document.body) return;
    const next = NEXT.map((selector) => document.querySelector(selector)).find(Boolean);
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  };
  new MutationObserver(() => {
    if (!focused || focused.isConnected) return;
    focused = null;
    requestAnimationFrame(moveOn);
  }).observe(document.documentElement, { childList: true, subtree: true });

  // A part marked `data-opens` is brought into view, and takes over the focus from a button that it has replaced.
  new MutationObserver((changes) => {
    for (const part of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (!(part instanceof HTMLElement && "opens" in part.dataset)) continue;
      part.scrollIntoView({ block: "nearest" });
      const first = /** @type {HTMLElement | null} */ (part.querySelector("input, button"));
      if (document.activeElement === document.body) first?.focus();
    }
  }).observe(document.documentElement, { childList: true, subtree: true });
}
