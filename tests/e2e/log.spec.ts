import type { Locator } from "@playwright/test";
import { Game } from "./support/game";
import type { Phone } from "./support/phone";
import { expectLive, invite } from "./support/tables";
import { expect, FAMILY, test } from "./support/test";

const HAND = ["Miss Scarlett", "Candlestick", "Kitchen"];
const entries = (phone: Phone) => phone.page.getByRole("list", { name: "Turns" }).getByRole("listitem");

async function playUntil(phone: Phone, game: Game, sign: Locator) {
  for (let turn = 0; turn < 60 && !(await sign.isVisible()); turn++) {
    const { taps } = game.play();
    expect(taps.length).toBeLessThanOrEqual(5);
    await phone.logTurn(taps);
    await phone.waitForDeductions();
  }
}

test("a whole game is logged by touch, a wrong entry is mended, and the accusation is right", async ({
  phone,
}) => {
  test.slow();
  const game = new Game(3);
  await phone.startCase(FAMILY, game.hand, "Deduce");
  const [suspect, weapon, room, shower, card] = game.play().taps;
  const wrongPlayer = FAMILY.slice(1).find((name) => name !== shower)!;
  await phone.logTurn([suspect, weapon, room, wrongPlayer, card]);

  await playUntil(phone, game, phone.button("Find the mistake"));
  await expect(phone.grid.getByRole("button", { name: /Deduced|in the envelope/ })).toHaveCount(0);
  await phone.tap("Find the mistake");
  const wrongEntry = phone.sheet.getByRole("listitem").filter({ hasText: `${wrongPlayer} showed ${card}` });
  await wrongEntry.getByRole("button", { name: "Edit" }).tap();
  await phone.logTurn([shower, "Save"]);
  await expect(phone.button("Find the mistake")).toBeHidden();

  await playUntil(phone, game, phone.progress.getByText("Make your accusation"));
  await expect(phone.progress).toContainText(new RegExp(`Make your accusation.*${game.envelope.join(".*")}`));
});

test("a turn from the Grid takes one tap more, and is read back there with Undo", async ({ phone }) => {
  await phone.startCase(FAMILY, HAND, "Deduce");
  await phone.logTurn(["Mrs White", "Asked by Auntie", "Spanner", "Study", "Dad"]);
  await expect(phone.progress).toContainText(
    "Auntie asked about Mrs White, Spanner and Study. Dad showed one of them.",
  );
  await phone.expectMark("Mrs White", "Uncle", "Empty. Deduced: Does not");
  await phone.expectMark("Mrs White", "Dad", "Empty. May have been shown in turn 1");
  await phone.tap("Undo");
  await phone.expectMark("Mrs White", "Uncle", "Empty");
});

test("entries are inserted, switched off, deleted and brought back", async ({ phone }) => {
  await phone.startCase(FAMILY, HAND, "Deduce");
  await phone.logTurn(["Mrs White", "Rope", "Hall", "Dad", "Rope"]);
  await phone.tapForEntry(1, "Insert before", "A wrong accusation");
  await phone.logTurn(["Asked by Gran", "Mrs Peacock", "Dagger", "Study", "Wrong accusation"]);
  await phone.tap("Log");
  await phone.tap("Add to the log", "Someone does not hold a card", "Uncle", "Lounge", "Save");
  await expect(entries(phone)).toContainText([
    "3 Uncle does not hold Lounge. Only you know this",
    "2 You asked about Mrs White, Rope and Hall. Dad showed Rope.",
    "1 Gran accused Mrs Peacock, Dagger and Study, and was wrong.",
  ]);
  await phone.tap("More for turn 2", "Not sure", "More for turn 3", "Delete", "Done");
  await phone.expectMark("Rope", "Dad", "Empty");
  await phone.expectMark("Lounge", "Uncle", "Empty");
  await phone.page.getByRole("group", { name: "Tools" }).getByRole("button", { name: "Undo" }).tap();
  await phone.tap("Undo");
  await phone.expectMark("Rope", "Dad", "Empty. You saw it");
  await phone.expectMark("Lounge", "Uncle", "Empty. Deduced: Does not");

  await phone.tap(
    "Case menu",
    "Players and cards",
    "Move or remove Dad",
    "Remove",
    /^Never played/,
    "Save",
    "Log",
  );
  await expect(entries(phone).nth(1)).toContainText("Ignored: it names a player who was removed");
});

test("an excused player has not passed, and when everyone answers each showing counts", async ({ phone }) => {
  await phone.startCase(FAMILY, HAND, "Deduce");
  await phone.tapTurn("Mrs White", "Asked by Dad", "Rope", "Hall", "Skip a player");
  for (const [player, answer] of [
    ["Gran", "Skipped"],
    ["Auntie", "Showed"],
  ]) {
    await phone.sheet
      .getByRole("group", { name: player, exact: true })
      .getByRole("button", { name: answer })
      .tap();
  }
  await phone.tap("Done");
  await phone.expectMark("Rope", "Grandad", "Empty. Deduced: Does not");
  await phone.expectMark("Rope", "Gran", "Empty");

  await phone.tap("Case menu", "Players and cards");
  await phone.page.getByRole("switch", { name: "Everyone answers, not only the first" }).tap();
  await phone.tap("Save");
  await phone.logTurn([
    "Mrs Peacock",
    "Asked by Mum",
    "Dagger",
    "Study",
    "Dad",
    "Auntie",
    "Done",
    "Study",
    "Dagger",
  ]);
  await phone.expectMark("Study", "Dad", "Empty. You saw it");
  await phone.expectMark("Dagger", "Auntie", "Empty. You saw it");
  await phone.expectMark("Mrs Peacock", "Uncle", "Empty. Deduced: Does not");
});

test("the table's link carries the log without its secrets", async ({ phone, newPhone }) => {
  await phone.startCase(FAMILY, HAND, "Deduce");
  await phone.logTurn(["Mrs White", "Rope", "Hall", "Dad", "Rope"]);
  // Going live adds to what is public, so that comes first.
  await invite(phone);
  await expectLive(phone);
  const link = await phone.shareLink("Just the table");
  await phone.tap("Log", "Add to the log", "Someone holds a card", "Gran", "Study", "Save", "Done");
  expect(await phone.shareLink("Just the table")).toBe(link);

  const friend = await newPhone();
  await friend.page.goto(link);
  await friend.tap("Join", "Gran", "Start", "Log");
  await expect(entries(friend)).toHaveText([
    /^1 Mum asked about Mrs White, Rope and Hall. Dad showed one of them.*Logged by Mum/,
  ]);
});
