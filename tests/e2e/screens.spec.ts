// Walks through every screen and sheet, leaving a picture of each in target/screens.
import path from "node:path";
import type { BrowserContextOptions } from "@playwright/test";
import { expectAccessible, expectFits, expectWholeQrCodes, settle } from "./support/audit";
import { longHand, matchPoint, resumeSuitClash } from "./support/deals";
import { Game } from "./support/game";
import { followHints } from "./support/mysteries";
import type { Network } from "./support/network";
import { lookInOtherLanguages, servePseudoLanguage } from "./support/other-languages";
import type { Phone } from "./support/phone";
import { CardPlayer, PairsPlayer, Picker } from "./support/players";
import type { PokeApi } from "./support/pokeapi";
import { createRoom, joinAs, letAnyoneWatch, members, paused, standings } from "./support/rooms";
import { expectLive, invite, logLate, sitDown, whichCard } from "./support/tables";
import { TARGET } from "./support/servers";
import { clearStorage } from "./support/storage";
import { FAMILY, expect, fixture, payloadOf, test } from "./support/test";

type Look = (name: string) => Promise<void>;

async function walkNotebook(phone: Phone, look: Look) {
  await phone.page.goto("/");
  await phone.button("New case").waitFor();
  await look("home-empty");
  await phone.tap("New case");
  await phone.fillSetup(FAMILY);
  await look("setup");
  await phone.tap(/^Colour of Dad/);
  await look("setup-colour");
  await phone.tap("Move or remove Dad", "Miss Scarlett", "Dagger", "Library");
  await look("setup-cards");
  await phone.tap(/^More options/);
  await phone.field("Case name").fill("Boxing Day");
  await phone.tap("Paper", "Start");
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
  await phone.tap("Undo", "Journal");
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
  await phone.field("Second category’s cards").fill("Teapot, Spoon");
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

async function walkAfterTheGame(phone: Phone, look: Look) {
  const game = new Game(2);
  const turns = Array.from({ length: 36 }, () => game.next());
  await game.openAs(phone, 0, turns.slice(0, 14), "odds");
  await phone.tap("Advice");
  await phone.sheet.getByRole("switch").tap();
  await phone.sheet.getByText(/^~\d+%$/).waitFor();
  await look("reading");
  await phone.tap("Done");
  await phone.pick(game.hands[2][0], "Gran", "Maybe");
  await phone.pick(game.hands[4][1], FAMILY[4], "Maybe");
  await look("reading-grid");
  await phone.tap("Advice", "Suppose…");
  await phone.sheet.getByRole("region", { name: "What would follow" }).waitFor();
  await look("suppose");

  await game.openAs(phone, 0, [...turns, game.unanswered(1, game.hands[1][0])], "deduce");
  await phone.tap("Cards");
  await look("cards-accusation");
  await phone.tap("Grid", "Case menu", "Players and cards", "Move or remove Gran", "Move up");
  await look("setup-order");
  await phone.tap("Close", "Case menu", "Game over", "Gran", "Close the case");
  await look("ending");
  await phone.tap("Enter the hand of Dad", ...game.hands[1]);
  await look("ending-hand");
  await phone.tap("Done", "Review the game");
  await phone.sheet.getByText("As good as any").or(phone.sheet.getByText("Best:")).first().waitFor();
  await look("review");
  for (const [part, name] of [
    ["Timeline", "review-timeline"],
    ["Round the table", "review-table"],
  ]) {
    await phone.sheet.getByRole("region", { name: part }).evaluate((region) => region.scrollIntoView());
    await look(name);
  }
  await phone.tap("Share");
  await phone.sheet.getByRole("img").waitFor();
  await look("review-picture");
  await phone.tap("Close", "Done", "Boxing Day");
  await look("cases-won");
  await phone.tap("The family’s record");
  await look("family");
}

async function walkMysteries(phone: Phone, look: Look) {
  await phone.page.clock.setFixedTime("2027-01-05T12:00:00Z");
  await phone.page.goto("/");
  await phone.tap(/^Today’s case/);
  await look("mysteries");
  await phone.tap("Start the lesson", "Do it for me");
  await look("mystery-lesson");
  await phone.tap("Home", /^Today’s case/, /^Fiendish/, "Next clue");
  await look("mystery");
  await phone.tap("Clues");
  await look("mystery-clues");
  await phone.tap("Done", "Home", /^Today’s case/, /^Gentle/, "Hint");
  await look("mystery-hint");
  await phone.tap("Done");
  await followHints(phone);
  await phone.tap("Accuse");
  await look("mystery-accuse");
  await phone.tap("Open the envelope");
  await look("mystery-solved");
  await phone.tap("Close");
  await look("mystery-closed");
  await phone.tap("More cases");
  await look("mysteries-solved");
}

async function walkLinksAndSettings(phone: Phone, look: Look) {
  await phone.tap("Open a link");
  await phone.field(/^Link/).fill(fixture("link.txt").slice(0, 90));
  await phone.tap("Open");
  await look("open-link");
  await phone.field(/^Link/).fill(fixture("link.txt"));
  await phone.tap("Open");
  await look("incoming");
  await phone.tap("Home", "New case");
  await phone.page.getByRole("combobox", { name: "Edition" }).selectOption("Master Detective");
  await phone.tap("10 players");
  await look("setup-ten");
  await phone.tap("Start");
  await look("notebook-ten");
  const table = await phone.shareLink("Just the table");
  await clearStorage(phone.page);
  await phone.page.goto(table);
  await phone.tap("Continue here");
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

async function walkDeductions(phone: Phone, look: Look) {
  const game = new Game(3);
  await phone.page.goto("/");
  await phone.tap("New case", /^More options/, "Face up", "Deduce");
  await look("setup-deal");
  await phone.tap("We dealt another way");
  await look("setup-deal-by-hand");
  await phone.tap("We dealt the usual way", "Start");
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
  await phone.tap("Someone was excused");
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
  await phone.tap("Advice", "Hall", "Lounge");
  await phone.page.getByRole("list", { name: "Best questions" }).getByRole("button").first().waitFor();
  await look("advice");
  await phone.tap("Done", "Log", "More for entry 13", "Not sure");
  await look("log");
  await phone.tap("Edit");
  await look("turn-correction");
  await phone.tap("Cancel", "Log", "Add an entry");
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

async function walkChanges(phone: Phone, look: Look) {
  const hand = ["Miss Scarlett", "Colonel Mustard", "Mrs White", "Reverend Green"];
  await phone.page.goto("/");
  await phone.startCase(FAMILY.slice(0, 4), hand, "Deduce");
  await phone.cell("Mrs Peacock", "Dad").tap();
  await phone.button("Professor Plum. Why?").waitFor();
  await look("rests-on-mark");
  await phone.tap("Cards", "No");
  await phone.button("Yes, all 4").scrollIntoViewIfNeeded();
  await look("seat-is-that-all");
  await phone.tap("Yes, all 4", "Save", "Who has the extra cards?", "Dealt out", "Save", "Grid");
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
  await phone.page.getByRole("combobox", { name: "Edition" }).selectOption("Discover the Secrets");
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

async function walkGames(phone: Phone, pokeApi: PokeApi, look: Look) {
  const [picker, pairs, cards] = [new Picker(phone), new PairsPlayer(phone), new CardPlayer(phone)];
  pokeApi.faults.list = (reply) => reply.writeHead(500).end();
  await phone.page.goto("/click-twice");
  await phone.button("Try again").waitFor();
  await look("click-twice-failed");
  await phone.tap("Play with animals");
  const first = await picker.pickNew();
  await picker.board();
  await look("click-twice-animals");
  await phone.tap(first);
  await picker.waitForResult();
  await look("click-twice-lost");
  pokeApi.faults.list = undefined;
  await phone.page.evaluate(
    (text) => localStorage.setItem("parlour.game-click-twice", text),
    fixture("game-click-twice.json"),
  );
  await phone.page.reload();
  await picker.board();
  await look("click-twice");

  await phone.tap("Home", /^Pairs/);
  await phone.page.getByRole("switch", { name: /^Ranked/ }).tap();
  await look("pairs-setup");
  await phone.tap("Start");
  while (!(await pairs.move()));
  await look("pairs");
  await phone.tap("Change the game", "4 players", "6 × 6", "Animals", "30 seconds");
  await look("pairs-setup-four");
  await phone.tap("Start");
  pairs.seen.clear();
  while (!(await pairs.move()));
  await look("pairs-four");

  await phone.tap("Home", /^Suit Clash/, "4 players", "How to play");
  await look("how-to-play");
  await phone.tap("Done");
  await phone.page.getByRole("switch", { name: /^Four-colour/ }).tap();
  await look("suit-clash-setup");
  await phone.tap("Start");
  await cards.until(() => cards.moves.count());
  await look("suit-clash");
  await phone.tap("Home");
  await resumeSuitClash(phone, longHand(28));
  await cards.turn.waitFor();
  await look("suit-clash-long-hand");
  await phone.tap("Home");
  await look("home-games");
  await resumeSuitClash(phone, longHand(29));
  await phone.tap("Ace of hearts");
  await cards.waitForResult();
  await look("suit-clash-result");
  await phone.tap("See the board");
  await look("suit-clash-result-put-away");
  await phone.tap("Home");
  await resumeSuitClash(phone, matchPoint());
  await phone.tap("Ace of hearts");
  await cards.waitForResult();
  await look("suit-clash-match-won");
}

/** `phone` is looked at, as a guest, a spectator and then a host. `friend` keeps it company. */
async function walkRooms(phone: Phone, friend: Phone, look: Look) {
  const code = await createRoom(friend, "Mum");
  await phone.page.goto(`/room/${code}?server=http://127.0.0.1:${new URL(friend.page.url()).port}`);
  await phone.button("Connect").waitFor();
  await look("room-new-server");
  await phone.page.goto("/friends");
  await phone.field("Any code or link").fill(code);
  await look("friends");
  await phone.tap("Find");
  await phone.button("Join").waitFor();
  await look("room-door");
  await joinAs(phone, "Great Aunt Philomena");
  await look("room-guest");
  await friend.tap("Start");
  await new PairsPlayer(friend).tile(1).tap();
  await friend.tap("React", "🎉");
  await phone.tap("React");
  await look("room-pairs");
  await phone.tap("React");
  await friend.tap("Home");
  await expect(friend.toast).toContainText("Your game is waiting");
  await paused(phone).waitFor();
  // Looking in every setting may take longer than the pause.
  await phone.tap("Wait a minute longer");
  await look("room-paused");
  await friend.tap(/^Room/, "Leave", "Leave");
  await phone.button("Change the game").waitFor();
  await look("room-result");
  await phone.tap("Change the game", "Sharp");
  await expect(members(phone)).toHaveCount(2);
  await look("room-host");
  await phone.tap("Invite");
  await look("room-invitation");
  await phone.tap("Close", "Leave");

  await createRoom(friend, "Mum");
  await letAnyoneWatch(friend);
  await friend.tap("Suit Clash", "Sharp", "Sharp", "Sharp", "Start");
  await new CardPlayer(friend).moves.first().tap();
  await phone.tap(/^Play with friends/, /^Watch/);
  await phone.button(/^Suit Clash/).waitFor();
  await look("watch");
  await phone.tap(/^Suit Clash/);
  await expect(phone.page.getByRole("log")).not.toBeEmpty();
  await look("room-watching");
  await friend.tap("Leave", "Leave");
  await phone.tap("Join or open another", "Leaderboards", "Pairs");
  await expect(standings(phone)).toHaveCount(2);
  await look("leaderboards");
  await phone.tap(/^Your account/, "Create account");
  await look("account");
  await phone.page.goto("/pairs");
  await phone.page.getByRole("switch", { name: /^Ranked/ }).waitFor();
  await look("pairs-setup-ranked");
  await phone.tap("Start");
  await new PairsPlayer(phone).tile(1).waitFor();
  await look("pairs-ranked");
}

/** `phone` is looked at, as the host of a live table. */
async function walkLiveTable(phone: Phone, friend: Phone, look: Look) {
  await new Game(3).open(phone, 6, "deduce");
  await phone.tap("On your own");
  await look("table-alone");
  await phone.tap("Close");
  await sitDown(friend, (await invite(phone)).link, "Dad");
  await friend.tap("Later");
  await phone.tap("Live");
  await look("table");
  await phone.tap("My seat and cards", "Dad taken");
  await look("table-seat-taken");
  await phone.tap("Close");
  await friend.logTurn(["Mrs White", "Candlestick", "Billiard Room", "Gran"]);
  await whichCard(phone).waitFor();
  await look("table-which-card");
  await phone.tap("Later");
  await phone.tapTurn("Mrs White", "Candlestick", "Billiard Room");
  await phone.button("Same turn").waitFor();
  await look("table-same-turn");
  await phone.tap("Same turn");
  await phone.tapTurn("Mrs White", "Dagger", "Hall");
  await friend.logTurn(["Mrs White", "Dagger", "Hall", "Nobody"]);
  await phone.tap("Gran", /^Are entries/);
  await look("table-dispute");
  await phone.tap(/Logged by Dad/);
  await friend.tapForEntry(5, "Delete");
  await phone.tapForEntry(6);
  await look("table-log");
  await phone.tap("Done", "Live", "Next game");
  await look("table-next-game");
}

/** `phone` is looked at, as it is asked about what `friend` logged while `network` was down. */
async function walkDisputes(phone: Phone, friend: Phone, network: Network, look: Look) {
  await friend.page.goto("/");
  await friend.startCase(FAMILY, [], "Deduce");
  const { code } = await invite(friend);
  await phone.page.goto("/");
  await phone.tap("Open a link");
  await phone.field(/^Link/).fill(code);
  await phone.tap("Open", "Continue here", "Dad", "Start");
  await expectLive(phone);
  const apart = async (ours: () => Promise<void>, theirs: () => Promise<void>) => {
    network.cut();
    await expectLive(friend, false);
    await Promise.all([ours(), theirs()]);
    network.restore();
    await expectLive(friend);
  };
  const logApart = (ours: string[], theirs: string[]) =>
    apart(
      () => phone.logTurn(ours),
      () => friend.logTurn(theirs),
    );

  const asked = ["Colonel Mustard", "Asked by Gran", "Candlestick"];
  await logApart([...asked, "Billiard Room", "Auntie"], [...asked, "Ballroom", "Auntie"]);
  await phone.button(/^Are entries/).waitFor();
  await look("dispute-prompt");
  await phone.tap(/^Are entries/);
  await look("dispute-slip");
  await phone.tap(/Logged by you/);

  await apart(
    () => phone.correct(1, "Study"),
    () => friend.correct(1, "Lounge"),
  );
  await phone.tap(/^Two answers/);
  await look("dispute-corrections");
  await phone.tap(/Study/);

  const halfHeard = (card: string) => ["Mrs Peacock", "Asked by Grandad", card, "Didn’t catch it", "Uncle"];
  await logApart(halfHeard("Rope"), halfHeard("Library"));
  await phone.tap(/^Are entries/);
  await look("dispute-half-heard");
  await phone.tap(/together$/);

  const turn = ["Mrs White", "Asked by Auntie", "Dagger", "Hall", "Uncle"];
  await apart(
    () => phone.logTurn(turn),
    () => logLate(friend, turn),
  );
  await phone.tap(/^Are entries/);
  await look("dispute-repeat");
  await phone.tap("Only once");
  await phone.tapForEntry(3);
  await look("log-two-accounts");
}

/** `phone` is looked at, as it catches up from the links of a `friend` whose table is not live. */
async function walkCatchingUp(phone: Phone, friend: Phone, look: Look) {
  const game = new Game(3);
  await friend.page.goto("/settings");
  await friend.tap(/^Advanced/);
  await friend.page.getByRole("switch", { name: "Sharing a table makes it live" }).tap();
  await game.open(friend, 0, "deduce");
  const openLink = async () =>
    phone.page.goto(`/case#${payloadOf(await friend.shareLink("Just the table"))}`);
  await openLink();
  await phone.tap("Continue here", "Uncle", "Start");
  for (let turn = 0; turn < 3; turn++) await friend.logTurn(game.play().taps);
  await openLink();
  await phone.button("Add 3 turns").waitFor();
  await look("catch-up");
  await phone.tap("Add 3 turns");
  await friend.tapForEntry(3, "Delete", "Done");
  await openLink();
  await phone.button("Take its corrections").waitFor();
  await look("catch-up-corrections");
}

type Setting = { size: [number, number]; dark?: true; axe?: "all" | "colours"; textSize?: string };

const SETTINGS: Record<string, Setting> = {
  light: { size: [375, 667], axe: "all" },
  dark: { size: [375, 667], dark: true, axe: "colours" },
  tablet: { size: [820, 1180] },
  narrow: { size: [320, 568] },
  landscape: { size: [667, 375] },
  "large-text": { size: [375, 667], textSize: "200%" },
};

/** Each walk looks at every screen in each of its settings, and taps its way on in the last. */
const WALKS: [string[], string, BrowserContextOptions][] = [
  [["dark", "light"], "localhost", {}],
  // Over plain http, which is how a phone first meets `./dev run`.
  [["tablet", "narrow", "landscape", "large-text"], "parlour.test", { reducedMotion: "reduce" }],
];

for (const [settings, host, options] of WALKS) {
  const at = ({ port }: { port: number }) => ({ ...options, baseURL: `http://${host}:${port}` });
  const setting = settings.join(", ");
  const expectSound = (phone: Phone) => {
    const { page } = phone;
    const routed = servePseudoLanguage(page);
    return async (name: string) => {
      await routed;
      for (const setting of settings) {
        const { size, dark, axe, textSize = "100%" } = SETTINGS[setting];
        const colorScheme = dark ? "dark" : "light";
        await page.setViewportSize({ width: size[0], height: size[1] });
        await page.emulateMedia({ colorScheme });
        await page.evaluate((size) => (document.documentElement.style.fontSize = size), textSize);
        await page.waitForFunction((theme) => document.documentElement.dataset.theme === theme, colorScheme);
        await settle(page);
        await page.screenshot({ path: path.join(TARGET, "screens", setting, `${name}.png`) });
        await expectFits(page, `${name}, ${setting}`);
        if (textSize === "100%") await expectWholeQrCodes(page);
        if (axe) await expectAccessible(page, `${name}, ${setting}`, axe);
        if (setting === "narrow") await lookInOtherLanguages(phone, name);
      }
    };
  };

  test(`every screen holds: ${setting}`, async ({ newPhone, server }) => {
    test.slow();
    const phone = await newPhone(at(server));
    await walkNotebook(phone, expectSound(phone));
    await walkLinksAndSettings(phone, expectSound(phone));
  });

  test(`every screen of the games holds: ${setting}`, async ({ newPhone, server, pokeApi }) => {
    test.slow();
    const phone = await newPhone(at(server));
    await walkGames(phone, pokeApi, expectSound(phone));
  });

  test(`every screen of rooms holds: ${setting}`, async ({ newPhone, server }) => {
    test.slow();
    const phone = await newPhone(at(server));
    await walkRooms(phone, await newPhone({ reducedMotion: "reduce" }), expectSound(phone));
  });

  test(`every screen of a live table holds: ${setting}`, async ({ newPhone, server }) => {
    const phone = await newPhone(at(server));
    await walkLiveTable(phone, await newPhone({ reducedMotion: "reduce" }), expectSound(phone));
  });

  test(`every screen of a dispute holds: ${setting}`, async ({ newPhone, server, network }) => {
    test.slow();
    const phone = await newPhone(at(server));
    const friend = await newPhone({ reducedMotion: "reduce", baseURL: network.url });
    await walkDisputes(phone, friend, network, expectSound(phone));
  });

  test(`every screen of catching up holds: ${setting}`, async ({ newPhone, server }) => {
    const phone = await newPhone(at(server));
    await walkCatchingUp(phone, await newPhone({ reducedMotion: "reduce" }), expectSound(phone));
  });

  test(`every screen of changing the table holds: ${setting}`, async ({ newPhone, server }) => {
    const phone = await newPhone(at(server));
    await walkChanges(phone, expectSound(phone));
  });

  test(`every screen of endings and mysteries holds: ${setting}`, async ({ newPhone, server }) => {
    test.slow();
    const phone = await newPhone(at(server));
    await walkAfterTheGame(phone, expectSound(phone));
    await walkMysteries(phone, expectSound(phone));
  });

  test(`every screen of the log and the solver holds: ${setting}`, async ({ newPhone, server }) => {
    test.slow();
    const phone = await newPhone(at(server));
    await walkDeductions(phone, expectSound(phone));
  });
}
