// The desktop build draws with WebKit and talks to Rust as the phone builds do.
import { readFileSync } from "node:fs";
import { invite } from "../support/tables";
import { expect, FAMILY, fixture } from "../support/test";
import { test } from "./desktop";

test("a link, a tap and a long journal are all there after the app is killed", async ({ desktop }) => {
  const journal = "Полковник врёт. 奶奶总是问绳子。 مرحبا 🕵️\n".repeat(900) + "Конец";
  desktop.launch(fixture("custom-deck-link.txt").trim());
  await desktop.press("Open this case", "button", "Grid");
  desktop.screenshot("cards");
  await desktop.press("Grid", "button", "Γάτα, Player 2: Empty");
  await desktop.click("button", "Γάτα, Player 2: Empty");
  await desktop.click("button", "Τυρί, Player 1: Empty", 3);
  await desktop.press("Maybe", "button", "Τυρί, Player 1: Maybe");
  desktop.screenshot("notebook");
  await desktop.press("Case menu", "button", "Journal");
  await desktop.press("Journal", "textbox", "Journal");
  await desktop.click("textbox", "Journal");
  await desktop.paste(journal);
  await expect.poll(async () => (await desktop.text("Journal")).length).toBe(journal.length);
  await desktop.click("button", "Done");
  await desktop.press("Share", "button", "Copy link");
  await desktop.click("button", "Copy link");
  await expect.poll(() => desktop.clipboard()).toMatch(/^parlour:\/\/case#A/);
  await desktop.kill();

  desktop.launch("parlour://notebook");
  await desktop.find("button", "Γάτα, Player 2: Holds it");
  await desktop.find("button", "Τυρί, Player 1: Maybe");
  await desktop.press("Case menu", "button", "Journal");
  await desktop.click("button", "Journal");
  expect(await desktop.text("Journal")).toBe(journal);
});

test("a live table's link brings the app to a seat, where it shares a log with a browser", async ({
  desktop,
  phone,
}) => {
  await phone.startCase(FAMILY, [], "Deduce");
  desktop.launch((await invite(phone)).link);
  await desktop.press("Dad", "button", "Start");
  await desktop.press("Start", "button", "Live");
  await phone.logTurn(["Mrs White", "Rope", "Hall", "Dad", "Rope"]);
  await desktop.find("button", "Later");
  desktop.screenshot("which-card");
  await desktop.press("Live", "button", "Invite");
  desktop.screenshot("table");
  await phone.tap("Live");
  await expect(phone.sheet).toContainText("Dad Here");
});

test("the page draws a review's picture, and knows which day's case it is", async ({ desktop }) => {
  desktop.launch(readFileSync("tests/fixtures/v3/ended-link.txt", "utf8").trim());
  await desktop.press("Open this case", "button", "Review");
  await desktop.press("Review", "button", "Later");
  await desktop.press("Share", "img", /Dad.? won/);
  // A click waits until the picture is still.
  await desktop.click("img", /Dad.? won/);
  desktop.screenshot("picture");
  await desktop.kill();

  const today = new Date();
  const days =
    (Date.UTC(today.getFullYear(), today.getMonth(), today.getDate()) - Date.UTC(2025, 11, 31)) / 86_400_000;
  desktop.launch();
  await desktop.press(/^Today’s case/, "button", /^Gentle/);
  await desktop.press(/^Gentle/, "button", "Accuse");
  // Midnight may pass meanwhile.
  expect(await desktop.find("button", new RegExp(`^No. (${days}|${days + 1}): Gentle`))).toBeDefined();
});
