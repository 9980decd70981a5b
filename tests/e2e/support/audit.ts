import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type Axe from "axe-core";
import type { Phone } from "./phone";

export async function settle(page: Page) {
  await page.waitForFunction(() =>
    document.getAnimations().every((motion) => motion.playState !== "running"),
  );
}

type WithAxe = Window & { axe?: typeof Axe };

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");
/**
 * A control's spoken name must hold the words that it shows. axe cannot tell a label from what these draw
 * beside it: a card's odds or holder, a cell's turns, a Pokémon's number. Their names are tested directly.
 */
const MORE_THAN_A_LABEL = ".card-tile, .cell, .creature";
const SETTINGS = { rules: [{ id: "label-content-name-mismatch", selector: `:not(${MORE_THAN_A_LABEL})` }] };
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** A second theme changes nothing but colours, so it can ask for only the rules about those. */
export async function expectAccessible(page: Page, name: string, rules: "all" | "colours") {
  // Loading axe costs more than running it, so a page keeps its copy.
  if (!(await page.evaluate(() => "axe" in window)))
    await page.evaluate(`${AXE}; axe.configure(${JSON.stringify(SETTINGS)})`);
  const found = await page.evaluate(
    async (only) => {
      const { violations } = await (window as WithAxe).axe!.run({ resultTypes: ["violations"], ...only });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    },
    rules === "all" ? {} : { runOnly: COLOUR_RULES },
  );
  expect.soft(found.slice(0, 3), `axe on ${name}`).toEqual([]);
}

/** Nothing but the grid reaches past the sides, and every control is big enough for a thumb. */
export async function expectFits(page: Page, name: string) {
  const measure = () =>
    page.evaluate(() => {
      // A bot may have thrown a card since the page was last still.
      if (document.getAnimations().some(({ playState }) => playState === "running")) return null;
      const top = document.querySelector("dialog") ?? document.body;
      return [...top.querySelectorAll("*")].flatMap((element) => {
        if (!element.checkVisibility() || element.closest("svg, .visually-hidden")) return [];
        const { left, right } = element.getBoundingClientRect();
        // A button that has just been pressed is drawn smaller than it is.
        const { offsetWidth: width, offsetHeight: height } = element as HTMLElement;
        const sticksOut = !element.closest("[role=grid]") && (left < -0.5 || right > innerWidth + 0.5);
        // The compact grid, and the cards on a short phone, trade size for having every card in view.
        const isShortCard = element.matches(".card-tile") && innerWidth < innerHeight && innerHeight <= 640;
        const least = element.closest("[data-compact=true]") ? 24 : isShortCard ? 36 : 44;
        const small =
          element.matches("button, a, input, select, textarea") && Math.min(width, height) < least;
        return sticksOut || small ? [`${left}+${width}×${height} ${element.outerHTML.slice(0, 120)}`] : [];
      });
    });
  let faults;
  while (!(faults = await measure())) await settle(page);
  expect.soft(faults.slice(0, 3), `layout of ${name}`).toEqual([]);
}

/** A friend cannot scan a code that has to be scrolled. */
export async function expectWholeQrCodes(page: Page) {
  for (const code of await page
    .getByRole("dialog")
    .getByRole("img", { name: /QR code/ })
    .all()) {
    await expect.soft(code).toBeInViewport({ ratio: 0.99 });
  }
}

export async function expectSound(phone: Phone, name: string) {
  await settle(phone.page);
  await expectFits(phone.page, name);
  await expectAccessible(phone.page, name, "all");
}
