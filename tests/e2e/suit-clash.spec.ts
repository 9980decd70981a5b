import { CardPlayer } from "./support/players";
import { longHand, resumeSuitClash } from "./support/deals";
import { expect, fixture, test } from "./support/test";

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
  const winner = /Bot \d|You/.exec((await rows.first().textContent()) ?? "")?.[0];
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
  await expect(phone.page.getByRole("group", { name: /^Bot/ })).toHaveText(Array(3).fill(/4 cards/));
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
