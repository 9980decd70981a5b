import { expect, type BrowserContext } from "@playwright/test";

export const SECOND_MODULE = /\/second-\w+\.wasm$/;

type Timed = Window & { usable?: Promise<number> };

/** Milliseconds from asking for `route` to the end of the first frame with `text` in a `selector`. */
export async function repeatVisit(context: BrowserContext, route: string, selector: string, text: string) {
  // A reload would find the app's code already compiled in the tab's process.
  await Promise.all(context.pages().map((page) => page.close()));
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(
    ([selector, text]) => {
      const isThere = () =>
        [...document.querySelectorAll(selector)].some((found) => found.textContent?.includes(text));
      const measure = async () => {
        // Asking at every frame would itself slow the start.
        await new Promise((found) => {
          const watcher = new MutationObserver(() => isThere() && found(watcher.disconnect()));
          watcher.observe(document, { childList: true, subtree: true });
        });
        await new Promise(requestAnimationFrame);
        // A message posted during a frame arrives once that frame is painted.
        const channel = new MessageChannel();
        await new Promise((painted) => ((channel.port1.onmessage = painted), channel.port2.postMessage(0)));
        return performance.now();
      };
      (window as Timed).usable = measure();
    },
    [selector, text],
  );
  const response = await page.goto(route);
  expect(response?.fromServiceWorker()).toBe(true);
  const time = (await page.evaluate(() => (window as Timed).usable))!;
  // A slowed page keeps a core busy even while it is idle, which the next visit would pay for.
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return time;
}
