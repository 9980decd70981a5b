// iOS may end the page's process, or close the socket that Dioxus draws through, while the app is away.
import { expect, fixture } from "../support/test";
import { test, type Desktop } from "./desktop";

/** Ends one of the app's WebKit processes, comes back to the app, and waits for a new page. */
async function expectRecoveryFrom(desktop: Desktop, kind: "WebProc" | "Network") {
  const pages = desktop.webKit("WebProc");
  for (const id of desktop.webKit(kind)) process.kill(id, "SIGKILL");
  await expect(() => {
    desktop.refocus();
    expect(desktop.webKit("WebProc").filter((id) => !pages.includes(id))).toHaveLength(1);
  }).toPass({ timeout: 40_000 });
}

test("the notebook comes back, and takes taps, after its page or its socket has gone", async ({
  desktop,
}) => {
  desktop.launch(fixture("custom-deck-link.txt").trim());
  await desktop.press("Open this case", "button", "Grid");
  await desktop.press("Grid", "button", "Γάτα, Player 2: Empty");
  await expectRecoveryFrom(desktop, "WebProc");
  await desktop.press("Γάτα, Player 2: Empty", "button", "Γάτα, Player 2: Holds it");
  await expectRecoveryFrom(desktop, "Network");
  expect(await desktop.find("button", "Γάτα, Player 2: Holds it")).toBeDefined();
  await desktop.press("Case menu", "button", "Journal");
  await desktop.press("Journal", "textbox", "Journal");
});

test("a game comes back after its page has gone", async ({ desktop }) => {
  const card = /^(Critter|Nidoran|Farfetch|Mr\. Mime)/;
  desktop.launch("parlour://click-twice");
  await desktop.click("button", card);
  await expectRecoveryFrom(desktop, "WebProc");
  await desktop.find("button", card);
  await desktop.press("Home", "button", /^Resume Don’t Click Twice/);
});
