import { CARDS } from "./support/game";
import { entries, expectLive, invite, sitDown } from "./support/tables";
import { expect, FAMILY, test } from "./support/test";

const FOUR = FAMILY.slice(0, 4);
const SUSPECTS = CARDS.slice(0, 3);

test("four of my five cards state no hand size, and sharing everything opens no table", async ({ phone }) => {
  const sockets: string[] = [];
  phone.page.on("websocket", (socket) => sockets.push(socket.url()));
  await phone.startCase(FOUR, [], "Deduce");
  await phone.tap("Case menu", "Players and cards", ...CARDS.slice(0, 4), "Save");
  await phone.shareLink("Everything");
  await expectLive(phone, false);
  expect(sockets).toEqual([]);

  await invite(phone);
  await expectLive(phone);
  await phone.waitForDeductions();
  await phone.expectMark("Rope", "Mum", "Empty");
  await phone.tap("Yes, all 4");
  await phone.expectMark("Rope", "Mum", "Empty. Deduced: Does not");
});

test("a guest's fifth card outlives the host's open form, and the guest's leaving", async ({
  phone: mum,
  newPhone,
}) => {
  await mum.startCase(FOUR, [], "Deduce");
  const dad = await newPhone();
  await sitDown(dad, (await invite(mum)).link, "Dad", [...CARDS.slice(0, 4), "Yes, all 4"]);
  await mum.tap("Case menu", "Players and cards");
  await mum.field("Name in seat 3").fill("Nan");
  await dad.tap("Live", "My seat and cards", "Rope", "Yes, all 5", "Save");
  await mum.tap("Dealt out");
  const fives = mum.sheet
    .getByRole("group", { name: /^Who has 5 cards/ })
    .getByRole("button", { pressed: true });
  await expect(fives).toHaveText(["Dad"]);
  await mum.tap("Save");
  await expect(dad.cell("Rope", "Nan")).toBeVisible();
  await dad.tap("Live", /^Leave the table/);
  await mum.tap("Live");
  await expect(mum.sheet).toContainText("Dad No phone");
  await mum.tap("Close", "Who has the extra cards?");
  await expect(fives).toHaveText(["Dad"]);
});

test("setup refuses two Sams and too many cards, and Game over asks about my own card", async ({ phone }) => {
  await phone.tap("New case");
  await phone.fillSetup(["Sam", "Dad", "sam", "Gran", "Auntie", "Uncle"]);
  await phone.tap("Start");
  await expect(phone.sheet.getByRole("alert")).toContainText("Two players are called “Sam”");
  await phone.field("Name in seat 3").fill("Sammy");
  await phone.tap("Start", "Later", "Case menu", "Players and cards", ...CARDS.slice(0, 4), "Save");
  await expect(phone.sheet.getByRole("alert")).toContainText(
    "4 cards are chosen as yours, but your hand has at most 3",
  );
  await phone.tap(
    "Reverend Green",
    "Save",
    "Case menu",
    "Game over",
    "Mrs White",
    "Rope",
    "Hall",
    "Close the case",
  );
  await expect(phone.sheet.getByRole("alert")).toHaveText("You hold Mrs White. Was that really the answer?");
  await phone.tap("Professor Plum", "Close the case");
  await expect(phone.progress).toContainText("Case closed");
});

test("a certainty names the mark that it rests on, and the mark can be taken back", async ({ phone }) => {
  await phone.startCase(FAMILY, SUSPECTS, "Deduce");
  await phone.logTurn(["Miss Scarlett", "Rope", "Hall", "Nobody"]);
  await phone.tap("2 solved: Rope and Hall. Why?");
  await expect(phone.sheet).toContainText("So Rope is in the envelope.");
  await phone.tap("Done");
  await phone.cell("Reverend Green", "Dad").tap();
  await phone.cell("Mrs Peacock", "Gran").tap();
  await expect(phone.toast).toContainText("That mark puts Professor Plum in the envelope.");
  await expect(phone.progress).toContainText("If your marks are right");
  await expect(phone.progress).toContainText(
    "Rests on 2 marks: Dad holds Reverend Green; Gran holds Mrs Peacock",
  );
  await phone.toast.getByRole("button", { name: "Undo" }).tap();
  await expect(phone.grid.getByRole("columnheader", { name: /^Suspects/ })).toContainText("2 left");

  await phone.tap("Redo", "Accuse", "Why?");
  const marks = phone.page.getByRole("list", { name: "Marks that it rests on" });
  await marks.getByRole("group", { name: "Gran" }).getByRole("button", { name: "Maybe" }).tap();
  await expect(phone.sheet.getByRole("region", { name: "Professor Plum" })).toContainText(
    "no longer certain",
  );
});

test("removing a player asks what happened, and one who went home costs no deduction", async ({ phone }) => {
  await phone.startCase(FAMILY, SUSPECTS, "Deduce");
  await phone.logTurn(["Miss Scarlett", "Rope", "Hall", "Nobody"]);
  await phone.tap("Case menu", "Players and cards", "Move or remove Gran", "Remove", "Save");
  await expect(phone.sheet.getByRole("alert")).toHaveText("Say what happened to Gran first.");
  await phone.tap(/^Never played/);
  const warning = phone.sheet.getByRole("status", { name: "If you save" });
  await expect(warning).toContainText("Hands change from 3 cards to 3 or 4 cards");
  await phone.tap(/^Cards shared out/);
  await expect(warning).toBeHidden();
  await phone.tap("Save");
  await expect(phone.cardName("Rope")).toHaveAccessibleName(/envelope/);
  await expect(phone.cardName("Hall")).toHaveAccessibleName(/envelope/);

  await phone.tapTurn("Mrs Peacock", "Asked by Mum", "Dagger", "Study");
  await expect(phone.button("Grandad")).toBeVisible();
  await expect(phone.button("Gran")).toBeHidden();
  await phone.logTurn(["Grandad", "Dagger"]);
  await expect(phone.cardName("Dagger")).toHaveAccessibleName(/ruled out/);
  await phone.expectMark("Dagger", "Grandad", "Empty");
  await phone.expectMark("Dagger", "Gran", "Empty");
  await phone.tap("Which cards did you get from Gran?", "Lounge", "That is all of them");
  await phone.expectMark("Lounge", "Gran", "Empty. You saw it");
});

test("another player or another edition says what it would cost before Save", async ({ phone }) => {
  await phone.tap("New case");
  await phone.fillSetup(FOUR);
  await phone.tap(/^More options/, "Face up");
  const faceUp = phone.sheet.getByRole("group", { name: "Face-up cards" });
  for (const name of ["Rope", "Hall"]) await faceUp.getByRole("button", { name, exact: true }).tap();
  await phone.tap("Start", "Later");
  await phone.cell("Ballroom", "Dad").tap();
  await phone.tap("Case menu", "Players and cards", "5 players");
  const warning = phone.sheet.getByRole("status", { name: "If you save" });
  await expect(warning).toContainText("No longer face up: Rope and Hall.");
  await phone.tap("4 players", "Save");
  await expect(phone.cardName("Rope")).toHaveAccessibleName(/face up/);

  await phone.tap("Case menu", "Players and cards");
  await phone.chooseBox("Discover the Secrets");
  await expect(warning).toContainText(/Without Ballroom.*you lose 1 mark/);
  await phone.sheet.getByRole("switch", { name: "Ballroom is now Guest House" }).tap();
  await expect(warning).not.toContainText("Ballroom");
  await phone.tap("Save");
  await phone.expectMark("Guest House", "Dad", "Holds it");
});

test("Undo outlives a reload, and a turn saved unchanged is no step", async ({ phone }) => {
  await phone.startCase(FAMILY, [], "Deduce");
  await phone.cell("Hall", "Uncle").tap();
  await phone.logTurn(["Mrs White", "Rope", "Study", "Dad", "Rope"]);
  await phone.tapForEntry(1, "Not sure", "Sure");
  await phone.correct(1, "Dad");
  await phone.correct(1, "Lounge");
  await phone.tap("Log");
  await expect(entries(phone)).toContainText(["Lounge"]);

  await phone.page.reload();
  await phone.tap("Undo", "Undo", "Undo", "Undo");
  await expect(phone.toast).toContainText("Undid the new turn.");
  await phone.page.reload();
  await phone.tap("Undo");
  await phone.expectMark("Hall", "Uncle", "Empty");
});

test("hidden notes stay hidden behind every menu, and a half-typed case can be discarded", async ({
  phone,
}) => {
  await phone.startCase(FAMILY, ["Rope"], "Deduce");
  await phone.tap("Hide");
  for (const item of ["Players and cards", "Game over"]) {
    await phone.tap("Case 1", "Menu for Case 1", item);
    await expect(phone.sheet).toHaveAccessibleName("Your notes are hidden");
    await phone.tap("Not now");
  }
  await phone.tap("Case 1", "Menu for Case 1", "Players and cards", "Show my notes");
  await expect(phone.button("Rope")).toHaveAttribute("aria-pressed", "true");

  await phone.tap("Close", "Home", "New case");
  await phone.field("Name in seat 1").fill("Typo");
  await phone.tap("Close", "New case", "Discard", "New case");
  await expect(phone.field("Name in seat 1")).toHaveValue("");
});
