// The notebook comes first, and the rest of the app in a second module.
import path from "node:path";
import type { Route } from "@playwright/test";
import { expectSound } from "./support/audit";
import { resumeSuitClash } from "./support/deals";
import { Game } from "./support/game";
import { TARGET } from "./support/servers";
import { entries, invite, publicLog, sitDown } from "./support/tables";
import { expect, FAMILY, fixture, test } from "./support/test";
import { SECOND_MODULE } from "./support/visits";

test("a guest joins a table, logs a turn and makes a mark with the first module alone", async ({
  phone: host,
  newPhone,
}) => {
  const game = new Game(3);
  await host.startCase(FAMILY, game.hand, "Deduce");
  const { link } = await invite(host);

  const guest = await newPhone({ serviceWorkers: "block" });
  await guest.page.route(SECOND_MODULE, () => undefined);
  await sitDown(guest, link, "Dad", game.hands[1]);
  const turn = game.next();
  await guest.logTurn(game.tapsOf(1, turn));
  await guest.cell(game.hands[5][0], "Uncle").tap();
  await guest.expectMark(game.hands[5][0], "Uncle", "Holds it");
  await expect.poll(() => publicLog(host)).toMatchObject([{ cards: game.eventSeenBy(0, turn).cards }]);
});

test("a game waits for the second module, and opens when it comes", async ({ newPhone }) => {
  const phone = await newPhone({ serviceWorkers: "block" });
  const held = new Promise<Route>((hold) => void phone.page.route(SECOND_MODULE, hold));
  await phone.page.goto("/");
  await phone.tap(/^Pairs/);
  await expect(phone.page.getByRole("status").getByText("Fetching the rest of Parlour…")).toBeVisible();
  await (await held).continue();
  await expect(phone.page.getByRole("group", { name: "Grid" })).toBeVisible();
});

test("the home screen opens for someone with a saved game, though the second module stalls", async ({
  newPhone,
}) => {
  const phone = await newPhone({ serviceWorkers: "block" });
  await phone.page.goto("/");
  await resumeSuitClash(phone, fixture("game-suit-clash.json"));
  await expect(phone.button("Restart")).toBeVisible();
  await phone.page.route(SECOND_MODULE, () => undefined);
  await phone.page.goto("/");
  await expect(phone.button("New case")).toBeVisible();
});

test("Reload mends a page whose second module will never come, and keeps its turn", async ({ newPhone }) => {
  const phone = await newPhone({ serviceWorkers: "block" });
  let loads = 0;
  phone.page.on("domcontentloaded", () => loads++);
  await phone.page.route(SECOND_MODULE, (route) => (loads > 2 ? route.continue() : route.abort()));
  const game = new Game(3);
  await game.open(phone, 6, "deduce");
  await phone.logTurn(game.play().taps);
  await phone.tap("Log");
  await Promise.all([phone.page.waitForEvent("load"), phone.tap("Reload")]);
  await phone.tap("Log");
  await expect(entries(phone)).toHaveCount(7);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`a sheet says that the second module failed, and opens once it can be had (${colorScheme})`, async ({
    newPhone,
  }) => {
    const phone = await newPhone({ serviceWorkers: "block", colorScheme });
    const { page } = phone;
    await page.route(SECOND_MODULE, (route) => route.abort());
    const game = new Game(3);
    await game.open(phone, 6, "deduce");
    await phone.tap("Log");
    await expect(phone.sheet.getByRole("alert")).toContainText("Check your connection");
    await expectSound(phone, "second-module-missing");
    await page.screenshot({ path: path.join(TARGET, "screens", colorScheme, "second-module-missing.png") });

    await phone.tap("Close");
    await phone.logTurn(game.play().taps);
    await phone.tap("Log");
    await page.unroute(SECOND_MODULE);
    await expect(entries(phone)).toHaveCount(7);
  });
}
