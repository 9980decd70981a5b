import { expectAccessible } from "./support/audit";
import { CARDS, Game } from "./support/game";
import type { Phone } from "./support/phone";
import { entries, invite, sitDown, whichCard } from "./support/tables";
import { expect, FAMILY, test } from "./support/test";

test.use({ view: "cards" });

const HAND = ["Miss Scarlett", "Candlestick", "Kitchen"];
const picked = (phone: Phone) => phone.cards.getByRole("button", { pressed: true });

async function expectAllCardsInView(phone: Phone, least = 44) {
  const boxes = await phone.cards
    .getByRole("group")
    .getByRole("button")
    .evaluateAll(
      (tiles, least) =>
        tiles.map((tile) => {
          const { x, y, width, height } = tile.getBoundingClientRect();
          const corners = [
            document.elementFromPoint(x + 9, y + 2),
            document.elementFromPoint(x + width - 9, y + height - 2),
          ];
          return Math.min(width, height) >= least && corners.every((corner) => tile.contains(corner));
        }),
      least,
    );
  expect(boxes).toEqual(CARDS.map(() => true));
}

test("a five-player game is played to the right accusation without scrolling once", async ({ phone }) => {
  test.slow();
  const game = new Game(8, 5);
  await phone.tap("New case");
  await phone.fillSetup(FAMILY.slice(0, 5));
  await phone.tap(/^More options/, "Face up");
  const faceUp = phone.sheet.getByRole("group", { name: "Face-up cards" });
  for (const name of game.faceUp) await faceUp.getByRole("button", { name, exact: true }).tap();
  await phone.tap("Start");
  await phone.enterHand(game.hand);
  await expect(phone.cards).toBeVisible();
  await phone.page.evaluate(() =>
    addEventListener("scroll", () => console.error("Something scrolled"), true),
  );
  const log = async (taps: string[]) => {
    expect(taps.length).toBeLessThanOrEqual(5);
    await phone.logTurn(taps);
    await phone.waitForDeductions();
    await expectAllCardsInView(phone);
    for (const card of game.envelope)
      await expect(phone.card(card)).toHaveAccessibleName(/open|in the envelope/);
  };

  await log(game.play().taps);
  game.skip();
  await phone.tap("No suggestion");
  await expect(phone.bar).toContainText("Gran asks");
  const [suspect, weapon, , ...answer] = game.play().taps;
  await log([weapon, suspect, "Didn’t catch it", ...answer]);
  await expect(phone.button("Complete")).toBeVisible();

  const slipped = game.play().taps;
  await log([...slipped.slice(0, 2), slipped[2] === "Hall" ? "Study" : "Hall", ...slipped.slice(3)]);
  await phone.correct(3, slipped[2]);
  await expect(phone.progress).toContainText(`${slipped[1]} and ${slipped[2]}.`);

  game.skip();
  await log([...game.envelope.slice(0, 2), game.hand[2], "Accusation", "Wrong accusation"]);
  await expect(phone.progress).toContainText("Auntie accused");
  while (!(await phone.progress.getByText("Make your accusation").isVisible())) {
    for (const asker of ["You ask", "Dad asks", "Gran asks", "Grandad asks"]) {
      await expect(phone.bar).toContainText(asker);
      await log(game.play().taps);
    }
    game.skip();
  }
  await expect(phone.progress).toContainText(new RegExp(`Make your accusation.*${game.envelope.join(".*")}`));
});

test("each card says where it is, and a turn says what it taught, with Why? and Undo", async ({ phone }) => {
  await phone.startCase(FAMILY, HAND, "Odds");
  await phone.logTurn(["Hall", "Rope", "Mrs White", "Gran", "Rope"]);
  await expect(phone.progress).toContainText("Gran holds Rope.");
  await phone.logTurn(["Kitchen", "Dagger", "Mrs White", "Me"]);
  await expect(phone.card("Rope")).toHaveAccessibleName("Rope, held by Gran");
  await expect(phone.card("Kitchen")).toHaveAccessibleName("Kitchen, mine, seen by Dad");
  await expect(phone.card("Study")).toHaveAccessibleName(/^Study, open, \d+%$/);

  await phone.logTurn(["Miss Scarlett", "Candlestick", "Study", "Asked by Mum", "Nobody"]);
  await expect(phone.card("Study")).toHaveAccessibleName("Study, in the envelope");
  await phone.tap("Why?");
  await expect(phone.sheet).toContainText("So Study is in the envelope.");
  await phone.tap("Done", "Undo");
  await expect(phone.card("Study")).toHaveAccessibleName(/^Study, open/);

  await phone.longPress(phone.card("Rope"));
  await expect(phone.sheet.getByRole("button", { name: /^Why/ }).first()).toBeVisible();
  await phone.field("Note").fill("Seen first");
  await phone.tap("Done");
  await expect(picked(phone)).toHaveCount(0);
});

test("a half-entered turn outlives the Grid, the Log, Back and a reload", async ({ phone }) => {
  await phone.startCase(FAMILY, HAND, "Deduce");
  await phone.tapTurn("Asked by Gran", "Hall", "Mrs White");
  await phone.tap("Grid", "Log");
  await phone.page.goBack();
  await expect(phone.sheet).toBeHidden();
  await phone.page.goBack();
  await phone.tap(/^Case 1 Cluedo/);
  await expect(phone.grid).toBeVisible();
  await phone.page.reload();
  await phone.logTurn(["Rope", "Auntie"]);
  await expect(phone.grid).toBeVisible();
  await expect(phone.progress).toContainText("Gran asked about Mrs White, Rope and Hall.");
});

test("an entry that was opened and left does not take the next turn's cards", async ({ phone }) => {
  await phone.startCase(FAMILY, HAND, "Deduce");
  await phone.logTurn(["Mrs White", "Rope", "Hall", "Nobody"]);
  await phone.tap("Log", /^1 /, "Grid", "Log a turn");
  await expect(picked(phone)).toHaveCount(0);
  await phone.tap("Log", /^1 /);
  await expect(picked(phone)).toHaveCount(3);
  await phone.page.reload();
  await expect(phone.button("Log a turn")).toBeVisible();
});

test("the log is filtered by a player or a card", async ({ phone }) => {
  await phone.startCase(FAMILY, HAND, "Deduce");
  await phone.logTurn(["Mrs White", "Rope", "Hall", "Gran", "Rope"]);
  await phone.logTurn(["Mrs Peacock", "Rope", "Study", "Gran"]);
  await phone.logTurn(["Mrs White", "Dagger", "Lounge", "Uncle"]);
  await phone.tap("Log", "Only Uncle");
  await expect(entries(phone)).toHaveText([/^3 /]);
  await phone.tap("Only Uncle");
  await phone.page.getByRole("combobox", { name: "Only this card" }).selectOption("Rope");
  await expect(entries(phone)).toHaveText([/^2 /, /^1 /]);
});

test("turns are logged while notes are hidden, and nothing on the page is secret", async ({
  phone,
  newPhone,
}) => {
  const other = await newPhone();
  await other.page.goto("/");
  const pages = [];
  for (const [one, hand] of [
    [phone, HAND],
    [other, ["Mrs White", "Rope", "Study"]],
  ] as const) {
    await one.startCase(FAMILY, [...hand], "Odds");
    await one.tapTurn("Mrs Peacock", "Dagger", "Hall", "Gran", "Hide");
    await one.logTurn(["Miss Scarlett", "Rope", "Kitchen", "Me"]);
    await one.tapTurn("Mrs White", "Candlestick");
    await one.waitForDeductions();
    pages.push(await one.page.getByRole("main").ariaSnapshot());
  }
  expect(pages[0]).toEqual(pages[1]);
  await phone.tap("Cancel", "Show");
  for (const name of ["Kitchen", "Dagger"]) await whichCard(phone).getByRole("button", { name }).tap();
  await expect(phone.card("Dagger")).toHaveAccessibleName("Dagger, held by Gran");
});

test("the answer is kept from a neighbour until it is asked for", async ({ phone }) => {
  await phone.page.clock.install();
  await phone.startCase(FAMILY, HAND, "Deduce");
  await phone.tap("Case menu", "How it looks");
  await phone.page.getByRole("switch", { name: /^Keep the answer covered/ }).tap();
  await phone.tap("Done");
  await phone.logTurn(["Mrs White", "Rope", "Hall", "Nobody"]);
  await phone.logTurn(["Mrs Peacock", "Dagger", "Study", "Gran"]);
  await expect(phone.progress).toContainText("The answer is covered.");
  await expect(phone.cards.getByRole("button", { name: /, covered$/ })).toHaveCount(21);
  await phone.tap("Uncover");
  await expect(phone.progress).toContainText("Mrs White, Rope and Hall");
  await phone.page.clock.runFor(8000);
  await phone.tap("Grid");
  await phone.expectMark("Rope", "Dad", "Covered");
  await phone.cardName("Rope").tap();
  await expect(phone.sheet).toHaveAccessibleName("The answer is covered");
  await phone.tap("Show me");
  await expect(phone.sheet).toContainText("Rope is in the envelope");
});

test("a turn is logged and a card is marked by keyboard alone", async ({ phone }) => {
  await phone.startCase(FAMILY, HAND, "Deduce");
  const press = async (...keys: string[]) => {
    for (const key of keys) await phone.page.keyboard.press(key);
  };
  await expect(phone.button("Asked by Mum")).toHaveAccessibleName("Asked by Mum, Me");
  await expect(phone.button("Asked by Uncle")).toHaveAccessibleName("Asked by Uncle");
  await phone.button("Asked by Uncle").focus();
  await press("Enter", "Tab", "ArrowDown", "Space", "ArrowRight", "Space", "ArrowRight", "Space");
  await expect(picked(phone)).toHaveText(["Mustard", "Dagger", "Ballroom"]);
  await expectAccessible(phone.page, "a turn in hand", "all");
  await press("Shift+Enter");
  await expect(phone.sheet).toHaveAccessibleName("Ballroom");
  await press("Escape");
  await expect(phone.card("Ballroom")).toBeFocused();
  await phone.button("Gran").press("Enter");
  await expect(phone.progress).toContainText("Uncle asked about Colonel Mustard, Dagger and Ballroom.");
  await expect(phone.page.getByRole("main").locator(":focus")).toHaveCount(1);
});

test("anyone at a live table completes a half-heard turn", async ({ phone: mum, newPhone }) => {
  await mum.startCase(FAMILY, HAND, "Deduce");
  const dad = await newPhone();
  await sitDown(dad, (await invite(mum)).link, "Dad");
  await mum.logTurn(["Asked by Gran", "Miss Scarlett", "Candlestick", "Didn’t catch it", "Didn’t catch it"]);
  await dad.tap("Complete");
  await dad.logTurn(["Hall", "Save"]);
  await dad.correct(1, "Uncle");
  await expect(mum.card("Hall")).toHaveAccessibleName("Hall, held by Uncle, deduced");
});

test("all the cards are in view on a phone of 320 × 568", async ({ phone }) => {
  await phone.page.setViewportSize({ width: 320, height: 568 });
  await new Game(3).open(phone, 13, "odds");
  await expectAllCardsInView(phone, 36);
});

test("an open card says who cannot have it, and holding it tells its story", async ({ phone }) => {
  await phone.startCase(FAMILY, HAND, "Deduce");
  await phone.logTurn(["Miss Scarlett", "Asked by Dad", "Rope", "Hall", "Grandad"]);
  await expect(phone.card("Rope")).toHaveAccessibleName("Rope, open, not with Gran");
  await phone.logTurn(["Mrs White", "Dagger", "Study", "Nobody"]);
  await expect(phone.card("Study")).toHaveAccessibleName(
    "Study, open, not with Dad, Grandad, Auntie or Uncle, nobody could answer",
  );
  await phone.logTurn(["Mrs Peacock", "Rope", "Lounge", "Auntie"]);
  await phone.longPress(phone.card("Rope"));
  await expect(phone.sheet.getByRole("paragraph").first()).toHaveText(
    /^Asked in turns 1 and 3\. Grandad holds this or Hall\. Auntie holds this, Mrs Peacock or Lounge\.$/,
  );
});

test("a question reaches the other phones at its third tap", async ({ phone: mum, newPhone }) => {
  await mum.startCase(FAMILY, HAND, "Deduce");
  const gran = await newPhone();
  await sitDown(gran, (await invite(mum)).link, "Gran");
  await gran.tapTurn("Asked by Uncle", "Miss Scarlett", "Rope", "Kitchen");
  await expect(mum.progress).toContainText(
    /Uncle asks: Miss Scarlett, Rope and Kitchen.*You hold Miss Scarlett and Kitchen\..*Gran is logging it/,
  );
  await mum.tap("Hide");
  await expect(mum.progress).toContainText("Uncle asks");
  await expect(mum.progress).not.toContainText("You hold");
  await mum.tap("Show");
  await gran.tap("Mum");
  await expect(whichCard(mum)).toBeVisible();
  await mum.card("Kitchen").tap();
  await expect(mum.progress).toContainText("You showed Kitchen.");
});
