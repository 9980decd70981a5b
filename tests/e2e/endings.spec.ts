import { readFile } from "node:fs/promises";
import { CARDS, Game } from "./support/game";
import type { Phone } from "./support/phone";
import { expectLive, invite, sitDown } from "./support/tables";
import { expect, FAMILY, test } from "./support/test";

const QUICK = { reducedMotion: "reduce" } as const;
/** Dad is dealt a card that is not a room, first. */
const SEED = 2;
const region = (phone: Phone, name: string) => phone.sheet.getByRole("region", { name, exact: true });
/** Names are wrapped in marks that keep their direction. */
const plain = (text: string | null) => (text ?? "").replace(/[\u2066-\u2069]/g, "");

test("a game ends on three phones, two show their hands, and the review tells the story", async ({
  newPhone,
}) => {
  test.slow();
  const [mum, dad, gran] = [await newPhone(QUICK), await newPhone(QUICK), await newPhone(QUICK)];
  const sent: string[] = [];
  gran.page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(String(payload))));
  const game = new Game(SEED);
  const turns = Array.from({ length: 36 }, () => game.next());
  // Dad bluffs, and then overlooks a card of his own.
  turns.push(game.unanswered(1, game.hands[1][0]), game.unanswered(3, game.hands[1][1]));
  await game.openAs(mum, 0, turns, "deduce");
  const { link } = await invite(mum);
  await sitDown(dad, link, "Dad", game.hands[1]);
  await sitDown(gran, link, "Gran", game.hands[2]);
  const before = sent.length;

  await dad.tap("Case menu", "Game over", "Dad", ...game.envelope, "End it for everyone");
  for (const [phone, headline] of [
    [mum, /Dad.? won/],
    [dad, /You won/],
    [gran, /Dad.? won/],
  ] as const) {
    await expect(region(phone, "The envelope").getByRole("heading")).toHaveText(headline);
    await expect(region(phone, "The envelope").getByRole("listitem")).toHaveText(game.envelope);
  }
  await mum.tap("Show my hand");
  await dad.tap("Show my hand");
  const hands = region(gran, "Hands").getByRole("listitem");
  for (const seat of [0, 1])
    for (const card of game.hands[seat]) await expect(hands.nth(seat)).toContainText(card);
  await gran.tap("Review the game");
  await expect(region(gran, "Timeline")).toBeVisible();
  await expect(region(mum, "Hands").getByRole("listitem").nth(2)).toContainText("Not shown");
  expect(sent.slice(before).filter((frame) => frame !== '{"type":"pong"}')).toEqual([]);
  const grans = game.hands[2].map((card) => CARDS.indexOf(card)).sort((a, b) => a - b);
  expect(sent.join()).not.toMatch(new RegExp(`show_hand|"hand"|"cards":\\[${grans}\\]`));

  await mum.tap("Review the game");
  await expect(region(mum, "Verdict")).toContainText("From the log and your hand");
  const knew = Number(/could have known at turn (\d+)/.exec(await region(mum, "Verdict").innerText())?.[1]);
  const standing = region(mum, "Timeline").getByRole("status");
  const stood = mum.sheet.getByRole("group", { name: "Your notebook as it stood" }).getByRole("listitem");
  await expect(standing).toContainText(`After turn ${knew}: 1 answer`);
  await expect(stood.filter({ hasText: "in the envelope" })).toHaveText(
    game.envelope.map((card) => new RegExp(card.split(" ").join("|"))),
  );
  await mum.tap("Earlier");
  await expect(standing).toContainText(new RegExp(`After turn ${knew - 1}: \\d+ answers`));
  await mum.sheet.getByRole("slider").fill("0");
  await expect(standing).toContainText("After the deal: 200 answers");
  await expect(stood.filter({ hasText: "held by" })).toHaveCount(3);
  await mum.tap(/^You learned most/, /^Why\?/);
  for (const card of game.envelope) await expect(region(mum, card)).toContainText(/So .* in the envelope/);
  await expect(region(mum, "Your questions").getByRole("listitem").first()).toContainText(turns[0].cards[1]);
  const said = async (name: string) => plain(await mum.sheet.getByRole("list", { name }).textContent());
  expect(await said("Bluffs")).toMatch(
    new RegExp(`^Dad asked about (the )?${game.hands[1][0]} while holding it, at turn 37.$`),
  );
  expect(await said("Slips")).toMatch(
    new RegExp(`^At turn 38 Dad passed, but held (the )?${game.hands[1][1]}.$`),
  );
  await expect(mum.sheet).toContainText("The timeline stops before that");
  await expect(mum.sheet.getByRole("slider")).toHaveAttribute("max", "37");
  await expect(mum.sheet.getByRole("row", { name: /^Dad/ }).getByRole("cell")).toHaveText([
    "1",
    "1",
    "1",
    "1",
  ]);

  const saved = mum.page.waitForEvent("download");
  await mum.tap("Share", "Share the picture");
  const png = await readFile(await (await saved).path());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    "PNG",
    1080,
    1350,
  ]);

  await dad.tap("Reopen for everyone");
  for (const phone of [mum, dad, gran]) await expect(phone.sheet).toBeHidden();
  await expect(gran.toast).toContainText("the game is on again");
});

test("an ending does not take away a note that is being typed, nor uncover a hidden hand", async ({
  newPhone,
}) => {
  const [mum, dad, gran] = [await newPhone(QUICK), await newPhone(QUICK), await newPhone(QUICK)];
  await mum.page.goto("/");
  await mum.startCase(FAMILY, [], "Deduce");
  const { link } = await invite(mum);
  await sitDown(dad, link, "Dad");
  await sitDown(gran, link, "Gran", ["Dagger"]);
  await dad.tap("Case menu", "Journal");
  await gran.tap("Hide");
  await mum.tap("Case menu", "Game over", "Mum", "Mrs White", "Rope", "Hall", "End it for everyone");
  await expect(region(gran, "Hands")).toContainText("Hidden");
  await expect(gran.sheet).not.toContainText("Dagger");
  await dad.field("Journal").fill("I knew it");
  await dad.tap("Done");
  await expect(dad.progress).toContainText(/Mum.? won/);
  await dad.page.reload();
  await expectLive(dad);
  await dad.tap("Case menu", "The ending");
  await expect(region(dad, "The envelope")).toContainText("Rope");
});

test("with no table, winners make the family's record and hands are entered by hand", async ({ phone }) => {
  await phone.startCase(["Mum", "Dad", "Gran"], ["Dagger"]);
  await phone.tap("Case menu", "Game over", "Gran", "Mrs White", "Rope", "Hall", "Close the case");
  await phone.tap("Enter the hand of Dad", "Study", "Spanner", "Done");
  await expect(region(phone, "Hands")).toContainText(/Spanner.? and .?Study/);
  await phone.tap("Close", "Same table again", "Start", "Case menu", "Game over", "Nobody looked");
  await phone.tap("Case menu", "The ending", "Say who won", "Gran", "Skip the cards", "Close", "Case 2");
  await expect(phone.button(/^Case 1 /)).toContainText(/Gran.? won: .*Mrs White.*Rope.*Hall/);
  await phone.tap("The family’s record");
  await expect(phone.sheet.getByRole("row")).toHaveText([/^Player/, "Gran2222", "Dad2000", "Mum2000"]);
});

test("reading the questions is off until asked for, is marked as an estimate, and is repeatable", async ({
  phone,
}) => {
  const game = new Game(3);
  await game.open(phone, 9, "odds");
  const odds = async (shape: RegExp) => {
    await expect(phone.cardName(game.envelope[0])).toHaveAccessibleName(shape);
    return phone.grid.getByRole("button").evaluateAll((all) => all.map((one) => one.ariaLabel ?? ""));
  };
  const exact = await odds(/, \d+%/);
  await phone.tap("Advice");
  await phone.sheet.getByRole("switch", { name: "Guess from what people ask" }).tap();
  await expect(region(phone, "Reading the table")).toContainText(/~\d+%.*An estimate/);
  await expect(phone.sheet.getByRole("list", { name: "What it noticed" })).toBeVisible();
  await phone.tap("Done");
  const read = await odds(/, ~\d+%/);
  const withoutOdds = (labels: string[]) => labels.map((label) => label.replace(/~?[<>]?\d+%/, ""));
  expect(withoutOdds(read)).toEqual(withoutOdds(exact));
  expect(read.join()).not.toMatch(/~(0|100)%/);
  await phone.page.reload();
  expect(await odds(/, ~\d+%/)).toEqual(read);
});

test("Suppose shows what hunches would mean, and leaves the notebook alone", async ({ phone }) => {
  await phone.startCase(FAMILY, ["Mrs White"], "Deduce");
  await phone.logTurn(["Mrs White", "Asked by Dad", "Rope", "Hall", "Gran"]);
  await phone.pick("Rope", "Auntie", "Maybe");
  await phone.tap("Case menu", "Suppose…");
  await expect(region(phone, "What would follow")).toContainText(/Gran.? holds .*Hall/);
  await phone.tap("Done");
  await expect(phone.cell("Hall", "Gran")).not.toHaveAccessibleName(/Deduced/);
  await phone.pick("Hall", "Uncle", "Maybe");
  await phone.tap("Case menu", "Suppose…");
  await expect(phone.sheet).toContainText("These cannot all be true.");
  await phone.sheet.getByRole("group", { name: "Auntie" }).getByRole("button", { name: "Empty" }).tap();
  await expect(region(phone, "What would follow")).toContainText(/Gran.? holds .*Rope/);
});
