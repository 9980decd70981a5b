import { Game } from "../support/game";
import type { Phone } from "../support/phone";
import { clearStorage } from "../support/storage";
import { FAMILY, expect, fixture, payloadOf } from "../support/test";
import type { Look } from "./look";

export async function walkNotebook(phone: Phone, look: Look) {
  await phone.page.goto("/");
  await phone.button("New case").waitFor();
  await look("home-empty");
  await phone.tap("New case");
  await phone.fillSetup(FAMILY);
  await look("setup");
  await phone.tap(/^Colour of Dad/);
  await look("setup-colour");
  await phone.tap("Move or remove Dad");
  await look("setup-move");
  await phone.tap(/^More options/);
  await phone.field("Case name").fill("Boxing Day");
  await phone.tap("Paper", "Start");
  await phone.tapTurn("Miss Scarlett", "Dagger");
  await look("hand");
  await phone.tapTurn("Library");
  for (const [card, player, taps] of [
    ["Colonel Mustard", "Dad", 2],
    ["Colonel Mustard", "Gran", 1],
    ["Mrs White", "Dad", 2],
    ["Mrs White", "Auntie", 3],
    ["Reverend Green", "Uncle", 4],
    ["Mrs Peacock", "Grandad", 2],
  ] as const) {
    for (let tap = 0; tap < taps; tap++) await phone.cell(card, player).tap();
  }
  await look("notebook");
  await phone.longPress(phone.cell("Mrs White", "Auntie"));
  await look("picker");
  await phone.tap("Holds it");
  await phone.cardName("Mrs Peacock").tap();
  await phone.field("Note").fill("Gran has asked about her twice.");
  await look("card");
  await phone.tap("Done");
  await phone.cell("Mrs Peacock", "Gran").tap();
  await look("notebook-solved-one");
  await phone.cell("Professor Plum", "Dad").tap();
  await look("notebook-mistake");
  await phone.tap("Undo", "Case menu", "Journal");
  await phone
    .field("Journal")
    .fill("Dad keeps going back to the Kitchen.\nUncle is bluffing about the Rope.");
  await look("journal");
  await phone.tap("Done", "Hide");
  await look("hidden");
  await phone.tap("Boxing Day", "Menu for Boxing Day", "Players and cards");
  await look("hidden-sheet");
  await phone.tap("Not now", "Show", "Share");
  await look("share-what");
  await phone.tap(/^Just the table/);
  await look("share");
  await phone.tap("Everything");
  await look("share-everything");
  await phone.tap("Close", "Case menu");
  await look("menu");
  await phone.tap("Rename");
  await look("rename");
  await phone.tap("Close", "Case menu", "Players and cards", "Edit cards");
  await look("setup-deck");
  await phone.field("Cards of list 2").fill("Teapot, Spoon");
  await phone.tap("Keep this deck");
  await phone.field("Name for this deck").fill("Tea time");
  await look("deck-naming");
  await phone.tap("Keep");
  await look("deck-kept");
  await phone.tap("Close", "Case menu", "Duplicate", "Case menu", "Game over", "Rope", "Billiard Room");
  await look("game-over");
  await phone.tap("Close the case");
  await look("closed");
  await phone.tap("Case menu", "Duplicate", "Case menu", "Delete");
  await look("cases");
  await phone.tap("Close");
  await look("no-case");
  await phone.tap("Home");
  await look("home");
}

export async function walkLinksAndSettings(phone: Phone, look: Look) {
  await phone.tap("Open a link");
  await phone.field(/^Link/).fill(fixture("link.txt").slice(0, 90));
  await phone.tap("Open");
  await look("open-link");
  await phone.field(/^Link/).fill(fixture("link.txt"));
  await phone.tap("Open");
  await look("incoming");
  await phone.tap("Home", "New case");
  await phone.chooseBox("Master Detective");
  await phone.tap("10 players");
  await look("setup-ten");
  await phone.tap("Start", "Later");
  await look("notebook-ten");
  const table = await phone.shareLink("Just the table");
  await clearStorage(phone.page);
  await phone.page.goto(table);
  await phone.button("Join").waitFor();
  await look("invitation");
  await phone.tap("Join");
  await look("seat");
  await phone.page.goto(`/case#${payloadOf(table).slice(0, 30)}`);
  await phone.button("Paste a link").waitFor();
  await look("bad-link");
  await phone.page.evaluate(() => localStorage.setItem("parlour.case-00000000000000aa", "{"));
  await phone.page.goto("/cellar");
  await phone.button("Go to the home screen").waitFor();
  await look("not-found");
  await phone.tap("Go to the home screen");
  await look("home-set-aside");
  await phone.tap("Review");
  await phone.tap(/^Advanced/);
  await look("settings");
  await phone.page.getByRole("combobox", { name: "Language" }).scrollIntoViewIfNeeded();
  await look("settings-language");
  await phone.page.goto("/host");
  await phone.page.getByRole("heading", { name: "Ways to play together" }).waitFor();
  await look("ways-to-a-server");
  await phone.tap("Home", "Settings", "About Parlour");
  await expect(phone.page.getByRole("region", { name: "About Parlour" })).toContainText(/Version \d+\.\d+/);
  await look("about");
}

export async function walkDeductions(phone: Phone, look: Look) {
  const game = new Game(3);
  await phone.page.goto("/");
  await phone.tap("New case", /^More options/, "Face up", "Deduce");
  await look("setup-deal");
  await phone.tap("We dealt another way");
  await look("setup-deal-by-hand");
  await phone.tap("We dealt the usual way", "Start", "Later");
  await look("open-question");
  await phone.tap("Who has the extra cards?", "Dealt out", "Player 2");
  await look("deal");
  await game.open(phone, 13, "deduce");
  await phone.tap("Cards");
  await look("cards");
  await phone.tapTurn("Mrs White");
  await look("turn-begun");
  await phone.tapTurn(game.hand[1], game.hand[2]);
  await look("turn-who");
  await phone.tap("Skip a player");
  await look("turn-each");
  await phone.tap("Close", "Asked by Mum", "Dad");
  await look("turn-card");
  await phone.tap("Accusation");
  await look("turn-accusation");
  await phone.tap("Cancel");
  await phone.logTurn(game.play().taps);
  await phone.waitForDeductions();
  await look("cards-learned");
  await phone.tap("Hide");
  await look("cards-hidden");
  await phone.tap("Show", "Grid");
  await look("deduce");
  await phone.longPress(phone.grid.getByRole("button", { name: /Deduced: Holds it/ }).last());
  await look("picker-why");
  await phone.tap(/^Why/);
  await phone.page.getByText(/^So /).waitFor();
  await look("why");
  await phone.tap("Done", "Case menu", "Odds", "Close");
  await phone.cardName("Miss Scarlett").tap();
  await look("card-odds");
  await phone.tap("Done");
  await look("odds");
  await phone.tap("Case menu", "How it looks");
  await phone.page.getByRole("switch", { name: /^Compact grid/ }).tap();
  await look("looks");
  await phone.tap("Done");
  await look("grid-compact");
  await phone.tap("Cards");
  await look("cards-odds");
  await phone.tap("Asked by Mum", "What to ask?");
  await phone.tapTurn("Hall", "Lounge");
  await phone.button("Ask this").tap({ trial: true });
  await look("reach");
  await phone.tap("Cancel", "Advice");
  await phone.page.getByRole("list", { name: "Best questions" }).getByRole("button").first().waitFor();
  await look("advice");
  await phone.tap("Done", "Log", "More for turn 13", "Not sure");
  await look("log");
  await phone.tap("Edit");
  await look("turn-correction");
  await phone.tap("Cancel", "Log", "Add to the log");
  await look("kinds");
  await phone.tap("Someone holds a card", "Dad", game.hand[0]);
  await look("fact");
  await phone.tap("Save", "Done");
  await phone.button("Find the mistake").waitFor();
  await look("clash");
  await phone.tap("Find the mistake");
  await phone.button("Change my cards").waitFor();
  await look("mistake");
}

export async function walkChanges(phone: Phone, look: Look) {
  const hand = ["Miss Scarlett", "Colonel Mustard", "Mrs White", "Reverend Green"];
  await phone.page.goto("/");
  await phone.startCase(FAMILY.slice(0, 4), [], "Deduce");
  await phone.tap("Case menu", "Players and cards", ...hand, "Save");
  await phone.cell("Mrs Peacock", "Dad").tap();
  await phone.button("1 solved: Professor Plum. Why?").waitFor();
  await look("rests-on-mark");
  await phone.tap("Cards", "No");
  await phone.button("Yes, all 4").scrollIntoViewIfNeeded();
  await look("seat-is-that-all");
  await phone.tap("Yes, all 4", "Save");
  await look("who-has-five");
  await phone.tap("Other…", "Dealt out", "Save", "Grid");
  await phone.logTurn(["Mrs White", "Rope", "Ballroom", "Nobody"]);
  await phone.button("Accuse").waitFor();
  await look("accusation-on-mark");
  await phone.tap("Accuse");
  await look("accusing");
  await phone.tap("Why?");
  await phone.page.getByText(/^So Ballroom/).waitFor();
  await look("why-answer");
  await phone.tap("Done", "Case menu", "Game over", "Mrs White", "Close the case");
  await look("game-over-question");
  await phone.tap("Close", "Case menu", "Players and cards");
  await phone.chooseBox("Discover the Secrets");
  await look("setup-edition-changed");
  await phone.tap(
    "Close",
    "Case menu",
    "Players and cards",
    "Move or remove Gran",
    "Remove",
    /^Never played/,
  );
  await look("setup-leaver");
  await phone.tap("Close", "Case menu", "Someone went home", "Gran", /^Cards shared out/);
  await look("went-home");
  await phone.tap("Save");
  await look("after-going-home");
  await phone.tap(/^Which cards did you get/, "Hall");
  await look("received");
  await phone.tap("Close", "Case menu", "How it works");
  await look("how-it-works");
  await phone.tap("Done", "Home", "New case", "Simple checklist");
  await look("setup-checklist");
  await phone.tap("Start");
  for (const name of ["Mrs White", "Rope", "Hall"]) await phone.page.getByRole("checkbox", { name }).tap();
  await look("checklist");
}

export async function walkOwnThinking(phone: Phone, look: Look) {
  await new Game(3).open(phone, 24, "clerk");
  await phone.pick("Mrs White", "Dad", "Number 2");
  await look("clerk");
  await phone.tap("Cards");
  await look("clerk-cards");
  await phone.tap("Nudge", "Where?");
  await look("nudge");
  await phone.tap("Why?");
  await phone.sheet.getByText(/^So /).waitFor();
  await look("nudge-why");
  await phone.tap("Done", "Case menu", "Print a notepad");
  await phone.sheet.getByRole("img").waitFor();
  await look("notepad");
}
