import type { Phone } from "./support/phone";
import { entries, invite, sitDown } from "./support/tables";
import { expect, FAMILY, test } from "./support/test";

test.use({ view: "cards" });

const HAND = ["Miss Scarlett", "Candlestick", "Kitchen"];
const toCheck = (phone: Phone) =>
  phone.sheet.getByRole("list", { name: "Turns to check" }).getByRole("listitem");

/** Nobody answers Mum twice. The room that she asked about was the Study, and she has tapped the Hall. */
async function solveWithASlip(phone: Phone) {
  await phone.logTurn(["Mrs White", "Rope", "Kitchen", "Nobody"]);
  await phone.logTurn(["Asked by Mum", "Miss Scarlett", "Candlestick", "Hall", "Nobody"]);
  await expect(phone.progress).toContainText("Check turns 1 and 2 first");
}

test.beforeEach(({ phone }) => phone.startCase(FAMILY, HAND, "Deduce"));

test("a slip is caught by checking the turns that the accusation hangs on", async ({ phone }) => {
  await solveWithASlip(phone);
  await phone.tap("Accuse");
  await toCheck(phone).first().getByRole("button", { name: "That’s right" }).tap();
  await expect(phone.button(/^Miss Scarlett, Candlestick and Hall/)).toBeVisible();
  await toCheck(phone).last().getByRole("button", { name: "Edit" }).tap();
  await phone.logTurn(["Study", "Save"]);
  await expect(phone.progress).toContainText(/Mrs White, Rope and Study.*Check turn 2 first/);
  await phone.tap("Accuse", "I was right");
  await expect(phone.sheet).toContainText(/Mrs White.*Rope.*Study.*You won/s);
});

test("“I was wrong” is logged, and leads to the mistake", async ({ phone }) => {
  await solveWithASlip(phone);
  await phone.tap("Accuse", "I was wrong");
  await expect(phone.sheet.getByRole("list", { name: "Notes that clash" })).toContainText(
    /Candlestick and Hall.*You accused Mrs White, Rope and Hall, and were wrong/s,
  );
});

test("a turn that two phones logged alike needs no check", async ({ phone: mum, newPhone }) => {
  const dad = await newPhone();
  await sitDown(dad, (await invite(mum)).link, "Dad");
  const turn = ["Mrs White", "Rope", "Hall"];
  await dad.tapTurn(...turn.slice(0, 2));
  await mum.logTurn([...turn, "Nobody"]);
  await dad.logTurn([turn[2], "Nobody"]);
  await mum.tap("Accuse");
  await expect(toCheck(mum)).toContainText(["Two phones agree"]);
});

test("another player's right accusation ends the game, whose log can still be mended", async ({ phone }) => {
  await phone.logTurn(["Asked by Dad", "Mrs White", "Rope", "Hall", "Nobody"]);
  await phone.tapTurn("Mrs White", "Rope", "Hall", "Accusation");
  await expect(phone.bar).toContainText("Dad accuses. Right or wrong?");
  await phone.tap("Right accusation");
  await expect(phone.sheet).toContainText("Dad won");
  await phone.tap("Close");
  await phone.correct(1, "Study");
  await phone.tap("Log");
  await expect(entries(phone)).toContainText(["Dad asked about Mrs White, Rope and Study."]);
});

test("a turn that proves one of two cards says so", async ({ phone }) => {
  await phone.logTurn(["Asked by Dad", "Mrs White", "Candlestick", "Hall", "Gran"]);
  await expect(phone.progress).toContainText("Gran holds Mrs White or Hall.");
});

test("notes that were hidden stay so through the lesson", async ({ phone }) => {
  await phone.tap("Hide", "Home", /^Today’s case/, /^Start the lesson/);
  await expect(phone.cards.getByRole("button", { name: /, mine$/ })).toHaveCount(2);
  await phone.tap("Home", /^The Detective’s Notebook/, /^Case 1 Cluedo/);
  await expect(phone.progress).toContainText("Your notes are hidden");
});

test("Advice closes, and says why, when the host caps help", async ({ phone: mum, newPhone }) => {
  const dad = await newPhone();
  await sitDown(dad, (await invite(mum)).link, "Dad");
  await dad.tap("Case menu", "Odds", "Close", "Advice");
  await mum.tap("Live", "Deduce");
  await expect(dad.sheet).toBeHidden();
  await expect(dad.toast).toContainText("The host has capped your help at Deduce");
});

test("a card that I got in a share-out is named when I am asked for it", async ({ phone }) => {
  await phone.tap("Case menu", "Someone went home", "Uncle", /^Cards shared out/, "Save");
  await phone.tap(/^Which cards did you get/, "Hall", "That is all of them");
  await phone.tapTurn("Asked by Dad", "Mrs White", "Rope", "Hall");
  await expect(phone.progress).toContainText("You hold Hall.");
});

test("a winner with no name is asked for one, and a review with no hand asks for that", async ({ phone }) => {
  await phone.tap("Home", "New case", "6 players", "Start", "Later");
  await phone.logTurn(["Mrs White", "Rope", "Hall", "Nobody"]);
  await phone.tap("Case menu", "Game over", "Player 2", "Skip the cards", /^Name the winner/);
  await phone.field("Name in seat 2").fill("Dad");
  await phone.tap("Save", "Review");
  await expect(phone.sheet.getByRole("table", { name: "The family’s record" })).toContainText("Dad");
  await phone.tap("Enter my hand", ...HAND, "Save", "Review");
  await expect(phone.sheet).toContainText("From the log and your hand.");
});
