// Takes the README's pictures. Each starts from a saved game, so it comes out the same every time.
import { settle } from "../support/audit";
import { resumeSuitClash } from "../support/deals";
import { Game } from "../support/game";
import type { Phone } from "../support/phone";
import { CardPlayer } from "../support/players";
import { Detective, resumeWhodunit } from "../support/whodunit";
import { expect, fixture, test } from "../support/test";

test.use({ viewport: { width: 390, height: 800 } });

async function photograph({ page }: Phone, name: string) {
  await settle(page);
  await page.screenshot({ path: `docs/screenshots/${name}.png` });
}

/** Both bots have played to the round, and I can beat them. */
function suitClash() {
  const saved = JSON.parse(fixture("game-suit-clash.json"));
  const game = saved.value.table.game.suit_clash;
  const cards: string[] = [...game.hands.flat(), ...game.deck, ...game.pile];
  const hands = [
    ["AS", "7C", "KH", "4H", "QD"],
    ["9S", "AC", "JD", "2C"],
    ["7D", "6S", "3C"],
  ];
  const pile = ["5D", "8H", "JH"];
  Object.assign(game, {
    hands,
    pile,
    deck: cards.filter((card) => ![...hands.flat(), ...pile].includes(card)),
    suit: "hearts",
    controller: 1,
    waiting: [0],
    round: [
      { seat: 1, card: "8H" },
      { seat: 2, card: "JH" },
    ],
  });
  return JSON.stringify(saved);
}

test("home", async ({ phone }) => {
  await new Game(3).open(phone, 13, "deduce");
  await phone.tap("Home");
  await expect(phone.button(/Boxing Day/)).toBeVisible();
  await photograph(phone, "home");
});

test("notebook", async ({ newPhone }) => {
  const phone = await newPhone({ colorScheme: "dark" });
  await new Game(3).open(phone, 14, "deduce");
  await expect(phone.grid.getByRole("button", { name: /Deduced: Holds it/ }).first()).toBeVisible();
  await phone.tap("Put the legend away");
  await photograph(phone, "notebook");
});

test("cards", async ({ phone }) => {
  const game = new Game(3);
  await game.open(phone, 12, "odds");
  await phone.tap("Cards");
  await phone.logTurn(game.play().taps);
  await expect(phone.button("Why?")).toBeVisible();
  await photograph(phone, "cards");
});

test("Suit Clash", async ({ phone }) => {
  await resumeSuitClash(phone, suitClash());
  await expect(new CardPlayer(phone).turn).toContainText("Your turn");
  await photograph(phone, "suit-clash");
});

test("Whodunit", async ({ newPhone }) => {
  const phone = await newPhone({ colorScheme: "dark" });
  await resumeWhodunit(phone);
  await expect(new Detective(phone).bar).toContainText("Tap the card to show");
  await photograph(phone, "whodunit");
});
