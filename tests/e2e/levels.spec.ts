// The levels of help that leave the thinking to me, and a whole game at each.
import { readFile } from "node:fs/promises";
import { Game } from "./support/game";
import type { Phone } from "./support/phone";
import { invite, sitDown } from "./support/tables";
import { expect, FAMILY, test } from "./support/test";

const HAND = ["Miss Scarlett", "Candlestick", "Kitchen"];
const nudge = (phone: Phone) => phone.sheet.getByRole("status", { name: "A nudge" });

/** Has nudges marked until the answer is plain, or there is nothing more to mark but crosses. */
async function followNudges(phone: Phone) {
  while ((await phone.button("Nudge").isVisible()) && !(await phone.button("Accuse").isVisible())) {
    await phone.tap("Nudge");
    await expect(nudge(phone)).toHaveAttribute("aria-busy", "false");
    if (!(await phone.button("Where?").isVisible())) return phone.tap("Done");
    await phone.button("Where?").press("Enter");
    await phone.button("Why?").press("Enter");
    if (/ not /.test(await nudge(phone).getByRole("paragraph").nth(1).innerText())) return phone.tap("Done");
    await phone.tap("Mark it");
    if (await phone.toast.getByText(/^That mark/).isVisible()) await phone.toast.tap();
  }
}

test.describe("by touch, to the right accusation", () => {
  test.use({ view: "cards" });

  for (const level of ["Paper", "Clerk", "Deduce", "Odds"] as const) {
    test(`a whole game at ${level}`, async ({ phone }) => {
      test.slow();
      const game = new Game(2);
      await phone.startCase(FAMILY, game.hand, level);
      while (!(await phone.button("Accuse").isVisible())) {
        for (let turn = 0; turn < 2 * FAMILY.length; turn++) await phone.logTurn(game.play().taps);
        await phone.waitForDeductions();
        await followNudges(phone);
      }
      const [suspect, weapon, room] = game.envelope;
      await expect(phone.progress).toContainText(`${suspect}, ${weapon} and ${room}`);
      await phone.tap("Accuse", "I was right", "Review the game");
      await expect(phone.sheet.getByRole("region", { name: "Hands" })).toContainText("Worked out");
    });
  }
});

test("the Clerk writes a turn down and concludes nothing, and a nudge comes in three steps", async ({
  phone,
}) => {
  await phone.startCase(FAMILY, HAND, "Clerk");
  await phone.logTurn(["Miss Scarlett", "Asked by Dad", "Rope", "Kitchen", "Grandad"]);
  await phone.expectMark("Rope", "Gran", "Empty. From the log: Does not");
  for (const card of ["Miss Scarlett", "Rope", "Kitchen"])
    await phone.expectMark(card, "Grandad", "Empty. May have been shown in turn 1");
  await expect(phone.cardName("Rope")).toHaveAccessibleName("Rope");

  await phone.tap("Nudge");
  await expect(nudge(phone)).toHaveText("Something follows in Grandad’s column.");
  await phone.tap("Where?");
  await expect(nudge(phone)).toHaveText("Something follows in Grandad’s column. Look at Rope.");
  await phone.tap("Why?");
  await expect(nudge(phone)).toContainText("So Grandad holds Rope.");
  await phone.tap("Mark it");
  await phone.expectMark("Rope", "Grandad", "Holds it. May have been shown in turn 1");
});

test("a nudge finds a wrong mark, and reads the numbers that I wrote", async ({ phone }) => {
  await phone.startCase(FAMILY, HAND, "Paper");
  for (const card of ["Miss Scarlett", "Rope", "Kitchen"]) await phone.pick(card, "Gran", "Number 1");
  await phone.cell("Candlestick", "Dad").tap();
  await phone.page.reload();
  await phone.expectMark("Rope", "Gran", "Empty. Number 1");
  await phone.tap("Nudge");
  await expect(nudge(phone)).toHaveText("One of your marks in Dad’s column disagrees with the log.");
  await phone.tap("Where?", "Why?", "Rub it out");
  await phone.expectMark("Candlestick", "Dad", "Empty");
  await phone.tap("Nudge", "Where?", "Why?");
  await expect(nudge(phone)).toContainText(
    /You marked that Gran holds Miss Scarlett, Rope or Kitchen.*So Gran holds Rope/,
  );

  await phone.tap("Done");
  await phone.pick("Rope", "Gran", "Does not");
  await phone.tap("Nudge", "Find the mistake");
  await phone.sheet.getByRole("group", { name: "Number 1" }).getByRole("button", { name: "Rope" }).tap();
  await expect(phone.sheet.getByRole("alert")).toHaveText("Everything fits again.");
});

test("the host sets one seat's help, and everyone sees it", async ({ phone: mum, newPhone }) => {
  await mum.startCase(FAMILY, HAND, "Deduce");
  const dad = await newPhone();
  await sitDown(dad, (await invite(mum)).link, "Dad");
  await mum.tap("Live");
  await mum.sheet.getByRole("combobox", { name: "Most help for Dad" }).selectOption("Clerk");
  await expect(dad.toast).toContainText("The host has capped your help at Clerk.");
  await dad.tap("Live");
  const seats = dad.sheet.getByRole("list", { name: "Seats" }).getByRole("listitem");
  await expect(seats).toContainText([/Mum.*up to Odds/, /Dad.*up to Clerk/]);
  await mum.tap("Close");
  await dad.tap("Close");
  await expect(dad.button("Nudge")).toBeVisible();
  await expect(mum.button("Nudge")).toBeHidden();
});

test("a notepad is printed alone on one page, and can be saved as a picture", async ({ phone }) => {
  await phone.startCase(FAMILY, HAND);
  await phone.tap("Case menu", "Print a notepad");
  const notepad = phone.page.getByRole("img", { name: /a column each for Mum, Dad, .* and Uncle/ });
  const [saved] = await Promise.all([phone.page.waitForEvent("download"), phone.tap("Share the picture")]);
  expect((await readFile(await saved.path())).subarray(1, 4).toString()).toBe("PNG");

  const printed = await phone.page.evaluateHandle(() => ({
    once: new Promise((resolve) => addEventListener("beforeprint", resolve)),
  }));
  await phone.tap("Print");
  await printed.evaluate(async ({ once }) => void (await once));
  await phone.page.setViewportSize({ width: 1122, height: 794 });
  await phone.page.emulateMedia({ media: "print" });
  expect(await notepad.boundingBox()).toEqual({ x: 0, y: 0, width: 1122, height: 794 });
  await expect(phone.page.getByRole("button").or(phone.page.getByRole("heading"))).toHaveCount(0);
});
