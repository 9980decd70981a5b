// Takes the pictures of the README and the guide. Each starts from a saved game, so it comes out the same every time.
import { settle } from "../support/audit";
import { resumeSuitClash } from "../support/deals";
import { Game } from "../support/game";
import type { Phone } from "../support/phone";
import { CardPlayer } from "../support/players";
import { Detective, resumeWhodunit } from "../support/whodunit";
import { invite } from "../support/tables";
import { expect, FAMILY, fixture, test } from "../support/test";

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

test("setting up and inviting", async ({ phone, newPhone }) => {
  await phone.tap("New case");
  await phone.fillSetup(FAMILY);
  await phone.field("Name in seat 6").blur();
  await photograph(phone, "setup");
  await phone.tap("Start");
  await phone.enterHand(new Game(3).hand);
  const guest = await newPhone({ colorScheme: "dark" });
  await guest.page.goto((await invite(phone)).link);
  await expect(guest.button(/Gran$/)).toBeVisible();
  await photograph(guest, "invitation");
});

test("accusing and the review", async ({ phone }) => {
  const game = new Game(2);
  const turns = Array.from({ length: 34 }, () => game.next());
  await game.openAs(phone, 0, turns, "deduce");
  await phone.tap("Cards", "Accuse");
  await expect(phone.button("I was right")).toBeVisible();
  await photograph(phone, "accuse");
  await phone.tap("I was right", "Review the game");
  await phone.sheet.getByText("As good as any").or(phone.sheet.getByText("Better:")).first().waitFor();
  await photograph(phone, "review");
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
