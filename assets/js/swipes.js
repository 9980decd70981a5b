// Pulling a sheet down to close it.
{
  const START_PX = 10;
  const CLOSE_PX = 90;

  /** @type {{ sheet: HTMLDialogElement, x: number, y: number, pulled: number } | null} */
  let pull = null;

  /** @param {Element | null} element */
  const isScrolled = (element) => {
    for (; element; element = element.parentElement) if (element.scrollTop > 0) return true;
    return false;
  };

  addEventListener(
    "touchstart",
    ({ target, touches }) => {
      const from = target instanceof Element ? target : null;
      const sheet = from?.closest("dialog");
      // A full sheet may be a long form, which scrolling back to its top must not throw away.
      const isGrip = from?.closest(sheet?.matches(".full") ? ".sheet-head" : ".sheet-page");
      const isFree = touches.length === 1 && !from?.closest("input, textarea") && !isScrolled(from);
      pull =
        sheet && isGrip && isFree ? { sheet, x: touches[0].clientX, y: touches[0].clientY, pulled: 0 } : null;
    },
    { passive: true },
  );

  addEventListener(
    "touchmove",
    ({ touches: [touch] }) => {
      if (!pull) return;
      const [across, down] = [Math.abs(touch.clientX - pull.x), touch.clientY - pull.y];
      if (pull.pulled === 0 && (across > Math.max(down, START_PX) || down < -START_PX)) pull = null;
      else if (pull.pulled > 0 || down > START_PX) {
        pull.pulled = Math.max(down, 1);
        pull.sheet.style.transform = `translateY(${pull.pulled}px)`;
      }
    },
    { passive: true },
  );

  /** @param {TouchEvent} event */
  const letGo = ({ type }) => {
    if (!pull) return;
    const { sheet, pulled } = pull;
    pull = null;
    sheet.style.transform = "";
    if (type !== "touchend" || pulled < CLOSE_PX) return;
    /** @type {HTMLElement | null} */ (sheet.querySelector("[data-dismiss]"))?.click();
  };
  addEventListener("touchend", letGo, { passive: true });
  addEventListener("touchcancel", letGo, { passive: true });
}
