import { openBox, win } from "./support/boxes";
import type { Phone } from "./support/phone";
import { answer, entries, expectLive, invite } from "./support/tables";
import { expect, test } from "./support/test";

const expectCard = (phone: Phone, card: string, said: RegExp) =>
  expect(phone.card(card)).toHaveAccessibleName(said);

async function expectReview(phone: Phone, verdict: RegExp) {
  await phone.tap(/^Review/);
  await expect(phone.sheet).toContainText(verdict);
  await phone.tap(/^Share/);
  await expect(phone.sheet.getByRole("img")).toBeVisible();
}

test("boxes are found by title or by card, the recent first, and say how far they can be trusted", async ({
  phone,
}) => {
  await phone.tap("New case", /^Edition /);
  const search = phone.field("Search by title or by a card");
  await search.fill("quidditch");
  await expect(phone.boxes).toContainText("Parlour does not have that box");
  await search.fill("SONIC screw");
  await expect(phone.boxes.getByRole("button")).toHaveText(["Custom deck", "Doctor Who"]);
  await phone.tap("Doctor Who");
  await expect(phone.sheet).toContainText("only one source");
  await phone.tap("Start");
  await expect(phone.card("Skaro")).toBeVisible();
  await phone.tap("Home", "New case", /^Edition /);
  await expect(phone.boxes.getByRole("group").first()).toHaveText("Played latelyDoctor Who");
});

test("the pictures are there offline, though no cards were shown before", async ({ phone }) => {
  await phone.waitUntilInstalled();
  await phone.page.context().setOffline(true);
  await phone.page.reload();
  await phone.tap("New case", "Start");
  await expect(phone.cards.locator(".picture:visible")).toHaveCount(21);
});

test("the card game: questions of two cards, and a wrong accuser's hand face up", async ({ phone }) => {
  // Dad has Mustard, White, Revolver and Spa. Gran has Green, Peacock, Hall and Living Room.
  await openBox(phone, "Card Game", 3, ["Miss Scarlet", "Knife", "Candlestick", "Kitchen"]);
  await expect(phone.bar).toContainText("You ask: tap the 2 cards");
  await phone.tap("Advice");
  await expect(phone.sheet.getByRole("list", { name: /questions/i }).getByRole("button")).toHaveCount(3);
  await expect(phone.sheet).not.toContainText("Head for");
  await phone.tap("Done");
  await phone.logTurn(["Revolver", "Rope", "Dad", "Revolver"]);
  await phone.logTurn(["Mr. Green", "Knife", "Gran"]);
  await expectCard(phone, "Mr. Green", /held by Gran/);
  await phone.logTurn(["Professor Plum", "Accusation", "Rope", "Spa", "Wrong accusation"]);
  await phone.tap("Hand face up", "Mr. Green", "Mrs. Peacock", "Hall", "Living Room", "Save");
  await phone.tapTurn("Professor Plum", "Dining Room");
  await expect(phone.bar.getByRole("button", { name: "Gran" })).toHaveCount(0);
  await phone.logTurn(["Nobody"]);
  await win(phone, "Professor Plum, Rope and Dining Room");
  await expectReview(phone, /You won/);
});

test("the card game of 2003: a class is put to everyone, or to one player", async ({ phone }) => {
  await openBox(phone, "Card Game, 2003", 3, [
    "Miss Scarlet",
    "Mrs. White",
    "Airliner",
    "Limousine",
    "Hoover Dam",
    "The Alamo",
  ]);
  await phone.logTurn([
    "Colonel Mustard",
    "Mr. Green",
    "Professor Plum",
    "Dad",
    "Gran",
    "Done",
    "Colonel Mustard",
    "Mr. Green",
  ]);
  await phone.logTurn(["Airliner", "Seaplane", "Balloon", "Ask one player", "Put only to Gran", "Nobody"]);
  await expectCard(phone, "Seaplane", /not with Gran/);
  await phone.logTurn([
    "Miss Scarlet",
    "Mrs. White",
    "Mrs. Peacock",
    "Ask one player",
    "Put only to Dad",
    "Dad",
  ]);
  await expectCard(phone, "Mrs. Peacock", /held by Dad/);
  await phone.logTurn(["Train", "Nobody"]);
  await phone.tap(
    "Something else",
    "Someone holds one of these",
    "Gran",
    "Old Faithful",
    "Hoover Dam",
    "Save",
  );
  await expectCard(phone, "Old Faithful", /held by Gran/);
  await phone.logTurn(["Asked by Mum", "Miami Beach", "Nobody"]);
  await win(phone, "Professor Plum, Train and Miami Beach");
  await expectReview(phone, /You won/);
});

test("the DVD game: three of four categories, and items that are drawn, not dealt", async ({
  phone,
  newPhone,
}) => {
  await openBox(phone, "DVD Game", 4, ["Miss Scarlet", "Rusty", "Hall", "Lounge", "Study", "Dawn", "Lunch"]);
  await phone.logTurn(["Prince Azure", "Fountain", "Midnight", "Nobody"]);
  await phone.logTurn(["Rusty", "Medal", "Hall", "Gran"]);
  await expectCard(phone, "Medal", /ruled out/);
  await phone.logTurn(["Asked by Mum", "Rusty", "Revolver", "Hall", "Nobody"]);
  await expectCard(phone, "Revolver", /open/);
  const items = [
    "Spyglass",
    "Revolver",
    "Rare Book",
    "Billfold",
    "Gold Pen",
    "Letter Opener",
    "Crystal Paperweight",
    "Pocket Watch",
    "Jade Hairpin",
  ];
  await phone.tap("Something else", "A peek at a face-down card", ...items, "Save");
  await expect(phone.progress).toContainText("Make your accusation");

  const other = await newPhone();
  await other.page.goto(await phone.shareLink("Everything"));
  await other.tap("Open this case");
  await expect(other.progress).toContainText("Prince Azure, Scarab Brooch, Fountain and Midnight");
  await win(phone, "Prince Azure, Scarab Brooch, Fountain and Midnight");
  await expectReview(phone, /You won/);
});

test("clue cards: one revealed in three taps, a round of them, a neighbour's, and a snoop", async ({
  phone,
}) => {
  await openBox(phone, "Cluedo, 2023", 3, ["Miss Scarlett", "Chef White", "Rope", "Dagger", "Hall", "Study"]);
  await phone.logTurn(["Wrench", "Revealed by", "Dad"]);
  await expectCard(phone, "Wrench", /held by Dad/);
  await phone.logTurn(["Lounge", "Revealed by", "Nobody"]);
  await expect(phone.bar).toContainText("You ask");

  await phone.tap("Something else", "Everyone reveals a card", "Hall", "Revolver");
  const asking = phone.sheet.getByRole("status").first();
  await expect(asking).toContainText("Which card did Gran reveal?");
  await expect(phone.sheet.getByRole("button", { name: "Revolver" })).toBeDisabled();
  await phone.tap("Undo");
  await expect(asking).toContainText("Which card did Dad reveal?");
  await phone.tap("Mayor Green", "Candlestick");
  await expectCard(phone, "Hall", /seen by Dad and Gran/);
  await expectCard(phone, "Revolver", /open/);
  await phone.tap("Something else", "Show your neighbour", "Dagger", "Lead Pipe");
  await expectCard(phone, "Dagger", /seen by Dad$/);
  await expectCard(phone, "Lead Pipe", /held by Gran/);

  await phone.tap("Something else", "Someone saw a card");
  await phone.sheet.getByRole("group", { name: "Who saw it" }).getByRole("button", { name: "Gran" }).tap();
  await phone.tap("Rope", "Save");
  await phone.tapTurn("Asked by Gran", "Miss Scarlett", "Rope", "Study");
  await expect(phone.progress).toContainText("Show Rope");
  await phone.logTurn(["Me", "Rope"]);
  await phone.logTurn(["Professor Plum", "Rope", "Hall", "Nobody"]);
  await win(phone, "Professor Plum, Revolver and Lounge");
});

test("two players: the rooms with a card to peek at are marked, advised and asked about", async ({
  phone,
}) => {
  const hand = ["Miss Scarlett", "Mrs White", "Rope", "Dagger", "Hall", "Library", "Ballroom"];
  await openBox(phone, "Cluedo, classic", 2, hand, [
    "4",
    "In their rooms",
    "Kitchen",
    "Conservatory",
    "Lounge",
    "Study",
  ]);
  await expectCard(phone, "Kitchen", /a face-down card to peek at/);
  await phone.tap("Advice");
  await expect(phone.sheet).toContainText(/Head for (Kitchen|Conservatory|Lounge|Study).*peek there/);
  await phone.tap("Done");
  for (const [room, seen] of [
    ["Kitchen", "Spanner"],
    ["Conservatory", "Mrs Peacock"],
    ["Lounge", "Kitchen"],
    ["Study", "Dining Room"],
  ]) {
    const isHis = room === "Conservatory" || room === "Lounge";
    await phone.logTurn([
      "Asked by Mum",
      "Professor Plum",
      "Revolver",
      room,
      ...(isHis ? ["Dad", room] : ["Nobody"]),
    ]);
    await phone.tap("What did you peek at?", seen, "Save");
    await expect(phone.card(room)).not.toHaveAccessibleName(/to peek at/);
  }
  await phone.tap("Log", "Add to the log", "A peek at a face-down card", "Dad", "Room: Kitchen", "Save");
  await expect(entries(phone).first()).toContainText("Dad peeked at the card in Kitchen.");
  await phone.tap("Done");
  await win(phone, "Professor Plum, Revolver and Study");
});

test("house rules: answers go right, and everyone passes a card to the left", async ({ phone }) => {
  const hand = ["Miss Scarlett", "Mrs White", "Rope", "Dagger", "Hall", "Study"];
  await phone.tap("New case");
  await phone.fillSetup(["Mum", "Dad", "Gran"]);
  await phone.tap(/^More options/, /^The box’s rules/);
  await phone.sheet.getByRole("switch", { name: "Answers go against the order of play" }).tap();
  await phone.tap("Start");
  await phone.enterHand(hand);
  await phone.logTurn(["Reverend Green", "Spanner", "Kitchen", "Dad", "Spanner"]);
  await phone.tap("Cards");
  await expectCard(phone, "Kitchen", /not with Gran/);
  await phone.tap("Log", "Add to the log", "Cards changed hands", "Everyone passed to the left", "Save");
  await expect(entries(phone).first()).toContainText("Everyone passed to the left.");
  await phone.tap("Done", "Which cards did you pass?");
  const pick = (part: string, card: string) =>
    phone.sheet.getByRole("region", { name: part }).getByRole("button", { name: card }).tap();
  await pick("All that you gave to Dad", "Rope");
  await expect(phone.button("Save")).toBeDisabled();
  await pick("All that you got from Gran", "Library");
  await phone.tap("Save");
  await expectCard(phone, "Library", /mine/);
  await expectCard(phone, "Rope", /ruled out/);
  // Gran now shows the card that Dad was seen with, and Dad the one that was mine.
  await phone.logTurn(["Miss Scarlett", "Asked by Mum", "Spanner", "Hall", "Gran", "Spanner"]);
  await phone.logTurn(["Asked by Gran", "Mrs White", "Rope", "Hall", "Dad"]);
  await phone.logTurn(["Professor Plum", "Revolver", "Lounge", "Nobody"]);
  await win(phone, "Professor Plum, Revolver and Lounge");
});

test("Junior is a checklist of pictures, in which the culprit is found outright", async ({ phone }) => {
  await phone.tap("New case");
  await phone.chooseBox("Junior, the Missing Cake");
  await phone.tap("Start");
  const box = (name: string) => phone.page.getByRole("checkbox", { name, exact: true });
  for (const name of [
    "Mr. Green",
    "1:00",
    "2:00",
    "3:00",
    "5:00",
    "Cola",
    "Water",
    "Lemonade",
    "Apple Juice",
  ])
    await box(name).tap();
  await phone.tap("Found the culprit: Mrs. White");
  await phone.page.reload();
  const left = phone.page.getByRole("checkbox", { checked: false });
  await expect(left).toHaveText(["White", "4:00", "Chocolate Milk"]);
  for (const card of await phone.page.getByRole("checkbox").all())
    await expect(card).toBeInViewport({ ratio: 1 });
  await phone.tap("Case menu", "Game over", "Player 1", "Close the case");
  await expect(phone.sheet.getByRole("listitem").filter({ hasText: "Chocolate Milk" })).toBeVisible();
});

test("a team shares a seat on two phones, at a table with a box of its own", async ({
  phone: mum,
  newPhone,
}) => {
  await openBox(mum, "Card Game", 3, ["Miss Scarlet", "Knife", "Candlestick", "Kitchen"]);
  const [{ link }, partner] = [await invite(mum), await newPhone()];
  await partner.page.goto(link);
  await partner.tap("Join", /^Mum/, "Ask for this seat");
  await answer(mum, "As a team");
  await expectLive(partner);
  await partner.logTurn(["Revolver", "Rope", "Dad", "Rope"]);
  await mum.page
    .getByRole("region", { name: /^Which did Dad/ })
    .getByRole("button", { name: "Rope" })
    .tap();
  await expectCard(mum, "Rope", /held by Dad/);
  await partner.tap("Live");
  await expect(partner.sheet.getByRole("listitem").first()).toContainText(/You \+ Host/);
});
