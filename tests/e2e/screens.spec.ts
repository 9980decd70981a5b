// Walks through every screen and sheet, leaving a picture of each in target/screens.
import path from "node:path";
import type { BrowserContextOptions } from "@playwright/test";
import { expectAccessible, expectFits, settle } from "./support/audit";
import type { Phone } from "./support/phone";
import { TARGET } from "./support/servers";
import { FAMILY, fixture, payloadOf, test } from "./support/test";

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
  await phone.field("Case name").fill("Boxing Day");
  await phone.tap("Start");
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
  await phone.tap("Show", "Share");
  await look("share");
  await phone.tap("Everything");
  await look("share-everything");
  await phone.tap("Close", "Case menu");
  await look("menu");
  await phone.tap("Rename");
  await look("rename");
  await phone.tap("Close", "Case menu", "Players and cards", "Edit cards");
  await look("setup-deck");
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
  await phone.page.evaluate(() => localStorage.clear());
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
  await look("settings");
}

const SETTINGS: Record<string, BrowserContextOptions & { axe?: boolean; textSize?: string }> = {
  light: { colorScheme: "light", axe: true },
  dark: { colorScheme: "dark", axe: true },
  narrow: { viewport: { width: 320, height: 568 }, reducedMotion: "reduce" },
  landscape: { viewport: { width: 667, height: 375 }, reducedMotion: "reduce" },
  tablet: { viewport: { width: 820, height: 1180 }, deviceScaleFactor: 1, reducedMotion: "reduce" },
  "large-text": { textSize: "200%", reducedMotion: "reduce" },
};

for (const [setting, { axe, textSize = "100%", ...options }] of Object.entries(SETTINGS)) {
  const expectSound = (phone: Phone) => async (name: string) => {
    await phone.page.evaluate((size) => (document.documentElement.style.fontSize = size), textSize);
    await settle(phone.page);
    await phone.page.screenshot({ path: path.join(TARGET, "screens", setting, `${name}.png`) });
    await expectFits(phone.page, name);
    if (axe) await expectAccessible(phone.page, name);
  };

  test(`every screen holds: ${setting}`, async ({ newPhone }) => {
    test.slow();
    const phone = await newPhone(options);
    await walkNotebook(phone, expectSound(phone));
    await walkLinksAndSettings(phone, expectSound(phone));
  });
}
