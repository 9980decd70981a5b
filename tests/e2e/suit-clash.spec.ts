import { CardPlayer } from "./support/players";
import { longHand, resumeSuitClash } from "./support/deals";
import { expect, fixture, test } from "./support/test";

// Every deal then goes the same way at each run.
test.beforeEach(async ({ phone }) => {
  await phone.page.addInitScript(() => {
    let seed = 1949;
    const next = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 24;
    Object.assign(crypto, { getRandomValues: (bytes: Uint8Array) => (bytes.set(bytes.map(next)), bytes) });
  });
  await phone.page.reload();
});

test("a deal is played to its end, and the rematch keeps the tally", async ({ phone }) => {
  await phone.holdClock();
  await resumeSuitClash(phone, fixture("game-suit-clash.json"));
  const player = new CardPlayer(phone);
  await player.playToTheEnd();
  const rows = player.result.getByRole("listitem");
  await expect(rows).toHaveText([
    /^1st.*Won 1 · lost 0 Out$/,
    /^2nd.*Out$/,
    /^3rd.*Won 0 · lost 1 \d+ cards? left$/,
  ]);
  const winner = /Biscuit|Bamboo|Rusty|Pepper|You/.exec((await rows.first().textContent()) ?? "")?.[0];
  await phone.tap("Play again");
  await expect(phone.page.getByRole("group", { name: winner, exact: true })).toHaveAttribute(
    "aria-current",
    "true",
  );
  await expect(player.hand).toHaveCount(4);
});

test("a new table deals four cards each, and survives a reload", async ({ phone }) => {
  await phone.holdClock();
  await phone.tap(/^Suit Clash/, "4 players");
  await phone.page.getByRole("combobox", { name: "Who plays seat 2" }).selectOption("Sharp bot");
  await phone.page.getByRole("switch", { name: "Draw until you can play" }).tap();
  await phone.tap("Start");
  await expect(phone.button("Deck: 35 cards")).toBeVisible();
  await expect(phone.page.getByRole("group", { name: /^(Rusty|Biscuit|Bamboo)$/ })).toHaveText(
    Array(3).fill(/4 cards/),
  );
  const player = new CardPlayer(phone);
  await player.until(() => player.moves.count());
  const table = await phone.page.getByRole("list", { name: "Pile" }).or(player.hand).allTextContents();
  await phone.page.reload();
  await expect(phone.page.getByRole("list", { name: "Pile" }).or(player.hand)).toHaveText(table);
});

test("a hand of 35 is all on screen, only the suit can be played, and a stalemate is announced", async ({
  phone,
}) => {
  await phone.holdClock();
  await resumeSuitClash(phone, longHand(27));
  const player = new CardPlayer(phone);
  await expect(player.hand).toHaveCount(35);
  for (const card of await player.hand.all()) await expect(card).toBeInViewport({ ratio: 1 });
  await expect(player.moves).toHaveCount(12);
  await expect(phone.page.getByText("The deal ends after 3 more void rounds.")).toBeVisible();
  await phone.quickTap(phone.button("Ace of spades"));
  await phone.tap("10 of hearts");
  await expect(player.hand).toHaveCount(34);
  await expect(phone.page.getByRole("status", { name: "Last move" })).toHaveText(
    "You played the 10 of hearts.",
  );
  await player.until(() => phone.page.getByText("The deal ends after 2 more void rounds.").isVisible());
});

test("a match is played to its target, and waits on the home screen between deals", async ({ phone }) => {
  test.slow();
  await phone.holdClock();
  await phone.tap(/^Suit Clash/, "4 players", "Start");
  const player = new CardPlayer(phone);
  const points = async () => {
    const rows = await player.result.getByRole("listitem").allTextContents();
    return rows.map((row) => Number(/(\d+) of 5 points$/.exec(row)?.[1]));
  };
  await player.playToTheEnd();
  expect(await points()).toEqual([3, 2, 1, 0]);
  await expect(player.result.getByRole("heading")).toHaveText(/takes? the deal$/);
  await phone.tap("Home", /^Resume Suit Clash \d of 5 points$/);
  await player.waitForResult();
  let deals = 1;
  for (; await phone.button("Next deal").isVisible(); deals++) {
    await phone.tap("Next deal");
    await player.playToTheEnd();
  }
  await expect(player.result.getByRole("heading")).toHaveText(/wins? the match!?$/);
  const final = await points();
  expect(final.reduce((sum, each) => sum + each)).toBe(6 * deals);
  expect(final[0]).toBeGreaterThan(Math.max(4, final[1]));
  await phone.tap("Play again");
  await expect(phone.page.getByRole("img", { name: "0 of 5 points" })).toHaveCount(4);
});

test("the four-colour deck gives each suit a colour of its own", async ({ phone }) => {
  await phone.holdClock();
  await resumeSuitClash(phone, longHand(0));
  const cards = new CardPlayer(phone).hand.getByRole("img");
  await expect(cards).toHaveCount(35);
  const colours = () =>
    cards.evaluateAll((all) => new Set(all.map((card) => getComputedStyle(card).color)).size);
  // This hand has hearts, spades and clubs.
  expect(await colours()).toBe(2);
  await phone.tap("How to play");
  await phone.page.getByRole("switch", { name: "Four-colour playing cards" }).tap();
  await phone.tap("Done");
  await expect.poll(colours).toBe(3);
});
