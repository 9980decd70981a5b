// The app refuses a tap that comes too soon to have been meant, as some of a test's do.
// A test then does what a person would: it sees the refusal, and taps again.
import { expect, type Locator, type Page } from "@playwright/test";

type Counting = { refusals?: number; wasRefused?: boolean; refusedAt?: number };

export const LONGEST_REFUSAL_MS = 400;
const MOST_TRIES = 5;

/** The pages whose time passes only when the test winds it on. */
export const heldClocks = new WeakSet<Page>();

/** Runs in each page. */
export function countRefusals() {
  const page = window as Counting;
  addEventListener("pointerdown", () => (page.wasRefused = false), true);
  addEventListener("taprefused", () => {
    page.refusals = (page.refusals ?? 0) + 1;
    page.wasRefused = true;
    page.refusedAt = performance.now();
  });
}

/** These two run in the page. */
export const wasRefused = () => (window as Counting).wasRefused ?? false;
const sinceRefusal = () => performance.now() - ((window as Counting).refusedAt ?? 0);

export const refusals = (page: Page) => page.evaluate(() => (window as Counting).refusals ?? 0);

export async function tapUntilTaken(page: Page, tap: () => Promise<unknown>) {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    await tap();
    // A tap that has closed or reloaded the page was taken.
    if (!(await page.evaluate(wasRefused).catch(() => false))) return;
    if (heldClocks.has(page)) await page.clock.runFor(LONGEST_REFUSAL_MS);
    else
      await expect
        .poll(() => page.evaluate(sinceRefusal), { intervals: [50] })
        .toBeGreaterThan(LONGEST_REFUSAL_MS);
  }
  throw new Error(`A tap was refused ${MOST_TRIES} times`);
}

let isPatient = false;

/** Makes every locator's `tap` and `click` do so. Playwright has no hook for that. */
export function tapPatiently(page: Page) {
  if (isPatient) return;
  isPatient = true;
  const locators: Locator = Object.getPrototypeOf(page.locator("body"));
  for (const gesture of ["tap", "click"] as const) {
    const once = locators[gesture];
    locators[gesture] = function (this: Locator, options?: { trial?: boolean }) {
      const tap = () => once.call(this, options);
      return options?.trial ? tap() : tapUntilTaken(this.page(), tap);
    };
  }
}
