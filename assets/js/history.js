// A browser's Back closes the sheet on top, and nothing else.
//
// While a sheet is open, the history has a spare entry with the same address for Back to use up. Going back from a
// script is slow and can cross with the app's own steps, so a sheet that is closed another way leaves its spare
// entry for the next sheet. A Back that uses it up with no sheet open goes on to the entry before.
{
  const [UNDER_SPARE, SPARE] = ["under-spare", "spare"];

  // The router keeps a scroll position as each entry's state, and has no use for it.
  const replaceState = history.replaceState.bind(history);
  history.replaceState = (state, unused, url) => {
    const stays = !url || new URL(url, location.href).href === location.href;
    replaceState(stays && history.state === SPARE ? SPARE : state, unused, url);
  };

  const keepSpare = () => {
    if (!document.querySelector("dialog") || history.state === SPARE) return;
    history.replaceState(UNDER_SPARE, "");
    history.pushState(SPARE, "");
  };
  new MutationObserver(keepSpare).observe(document.documentElement, { childList: true, subtree: true });

  addEventListener("popstate", () => {
    if (history.state !== UNDER_SPARE) return;
    history.replaceState(null, "");
    const close = document.querySelector("dialog [data-dismiss]");
    if (close instanceof HTMLElement) close.click();
    else history.back();
  });
}
