import { randomBytes } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import type { BrowserContextOptions } from "@playwright/test";
import { backupOfGames } from "./support/game";
import { Phone } from "./support/phone";
import { fillStorage, holdStorage, storedRows } from "./support/storage";
import { entries } from "./support/tables";
import { expect, FAMILY, fixture, test } from "./support/test";

async function download(phone: Phone, button: string) {
  const saved = phone.page.waitForEvent("download");
  await phone.tap(button);
  return readFile(await (await saved).path(), "utf8");
}

test("two tabs see and keep each other's changes", async ({ phone }) => {
  await phone.startCase(FAMILY);
  const tab = new Phone(await phone.page.context().newPage());
  await tab.page.goto("/notebook");
  await tab.cell("Rope", "Dad").tap();
  await phone.expectMark("Rope", "Dad", "Holds it");
  await tab.tap("Case menu", "Journal");
  await phone.writeJournal("from the first tab");
  await expect(tab.field("Journal")).toHaveValue("from the first tab");
  await tab.tap("Done", "Undo");
  await phone.expectMark("Rope", "Dad", "Empty");
  await phone.expectJournal("from the first tab");

  await phone.tap("Case menu", "Duplicate");
  await tab.page.reload();
  await expect(tab.page.getByRole("heading", { level: 1 })).toHaveText("Case 1");
});

test("two tabs that mark at the same moment keep both marks", async ({ phone }) => {
  await phone.startCase(FAMILY);
  const tab = new Phone(await phone.page.context().newPage());
  await tab.page.goto("/notebook");
  const marks = [
    [phone, "Mrs White"],
    [tab, "Mrs Peacock"],
  ] as const;
  // While this holds the store, neither tab can learn of the other's mark before it makes its own.
  await tab.grid.waitFor();
  const letGo = await holdStorage(phone.page);
  await Promise.all(marks.map(([one, card]) => one.cell(card, "Dad").tap()));
  for (const [one, card] of marks) await one.expectMark(card, "Dad", "Holds it");
  await letGo();
  for (const one of [phone, tab]) {
    for (const [, card] of marks) await one.expectMark(card, "Dad", "Holds it");
    await one.page.reload();
    for (const [, card] of marks) await one.expectMark(card, "Dad", "Holds it");
  }
});

test("a case deleted for good while a second tab is frozen stays gone", async ({ phone }) => {
  await phone.startCase(FAMILY);
  await phone.writeJournal("Dad is bluffing");
  const tab = new Phone(await phone.page.context().newPage());
  await tab.page.goto("/notebook");
  await tab.cell("Rope", "Dad").tap();
  await phone.expectMark("Rope", "Dad", "Holds it");
  // Under a test every page counts as visible, and so cannot be frozen. A debugger stops it just as dead.
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Debugger.enable");
  const paused = new Promise((done) => session.once("Debugger.paused", done));
  const woken = session.send("Runtime.evaluate", {
    expression: "debugger; document.dispatchEvent(new Event('resume'))",
  });
  await paused;

  const stored = async () => Object.values(await storedRows(phone.page)).join();
  await phone.tap("Case menu", "Delete", "Delete these for good", "Yes, this cannot be undone");
  await expect.poll(stored).not.toContain("bluffing");
  await session.send("Debugger.resume");
  await woken;
  await expect(tab.grid).toBeHidden();
  for (const one of [tab, phone]) {
    await one.page.goto("/");
    await one.tap(/^The Detective’s Notebook/);
    await expect(one.page.getByText("Case 1")).toHaveCount(0);
  }
  expect(await stored()).not.toContain("bluffing");
});

test("a backup restores on another phone, adding to what is there", async ({ phone, newPhone }) => {
  await phone.startCase(FAMILY, ["Rope"]);
  await phone.tap("Home", "Settings");
  const backup = await download(phone, "Back up");

  const other = await newPhone();
  await other.page.goto("/settings");
  await other.restore("not json");
  await expect(other.page.getByRole("alert")).toContainText("not a Parlour backup");
  await other.restore(fixture("backup.json"));
  await expect(other.page.getByRole("alert")).toHaveText("Restored 2 cases.");
  await other.restore(`\ufeff${backup.replaceAll("\n", "\r\n")}`);
  await expect(other.page.getByRole("alert")).toHaveText("Restored 1 case.");
  await other.tap("Home", /^The Detective’s Notebook/);
  expect(await other.caseNames()).toEqual(["Boxing Day", "Case 1", "Who ate it?"]);
  await other.tap(/^Case 1 Cluedo/);
  await other.expectMark("Rope", "Mum", "Mine or seen");
});

test("a backup with no cases still brings preferences, which apply at once", async ({ phone, newPhone }) => {
  await phone.tap("Settings", "Dark");
  const other = await newPhone();
  await other.page.goto("/settings");
  await other.restore(await download(phone, "Back up"));
  await expect(other.page.getByRole("alert")).toContainText("preferences");
  await expect(other.button("Dark")).toHaveAttribute("aria-pressed", "true");
  await expect(other.page.locator("html")).toHaveAttribute("data-theme", "dark");
});

/** Different games, in an indented file. */
function backupOf(count: number, journal: string) {
  const backup = JSON.parse(fixture("backup.json"));
  const [saved] = backup.cases;
  const cases = Array.from({ length: count }, (_, game) => ({
    ...saved,
    case: { ...saved.case, table: game.toString(16).padStart(16, "0"), journal },
  }));
  return JSON.stringify({ ...backup, cases }, null, 2);
}

test("a backup over 64 MB is restored whole", async ({ phone }, { outputDir }) => {
  const file = `${outputDir}/backup.json`;
  await mkdir(outputDir, { recursive: true });
  await writeFile(file, backupOf(720, "x".repeat(100_000)));
  await phone.tap("Settings");
  await phone.restoreFile(file);
  await expect(phone.page.getByRole("alert")).toHaveText("Restored 720 cases.", { timeout: 90_000 });
  await phone.page.reload();
  await expect(phone.page.getByText("720 cases on this device")).toBeVisible({ timeout: 60_000 });
});

test("1,000 cases of 40 turns are restored, and are there after a reload", async ({ phone }) => {
  await phone.tap("Settings");
  await phone.restore(backupOfGames(1000, 40));
  await expect(phone.page.getByRole("alert")).toHaveText(/^Restored 1,?000 cases\.$/, { timeout: 90_000 });
  await phone.page.reload();
  await expect(phone.page.getByText(/1,?000 cases on this device/)).toBeVisible();
  await phone.tap("Home", /^The Detective’s Notebook/, /^Night 0 Cluedo/, "Log");
  await expect(entries(phone)).toHaveCount(40);
});

test("a restore that does not fit says so, and does not hold up later marks", async ({
  newPhone,
  server,
}) => {
  const phone = await newPhone();
  const session = await phone.page.context().newCDPSession(phone.page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: server.url, quotaSize: 2 << 20 });
  await phone.page.goto("/");
  await phone.startCase(FAMILY);
  await phone.tap("Home", "Settings");
  // Random, since the browser compresses what it stores.
  await phone.restore(backupOf(100, randomBytes(50_000).toString("hex")));
  await expect(phone.page.getByRole("alert")).toContainText([
    "No cases were added. 100 did not fit, because this device's storage is full",
  ]);
  await expect(phone.page.getByText("Not saved")).toBeHidden();
  await phone.tap("Home", /^Case 1 Cluedo/);
  await phone.cell("Rope", "Dad").tap();
  await expect.poll(async () => JSON.stringify(await storedRows(phone.page))).toContain("check");
  await phone.page.reload();
  await phone.expectMark("Rope", "Dad", "Holds it");
});

test("a huge file is read whole only if it is a backup and is chosen again", async ({ phone }, {
  outputDir,
}) => {
  const file = `${outputDir}/huge`;
  const padding = " ".repeat(129 << 20);
  await mkdir(outputDir, { recursive: true });
  await phone.tap("Settings");
  await writeFile(file, padding);
  await phone.restoreFile(file);
  await expect(phone.page.getByRole("alert")).toContainText("not a Parlour backup");
  await writeFile(file, fixture("backup.json") + padding);
  await phone.restoreFile(file);
  await expect(phone.page.getByRole("alert")).toContainText("choose it again");
  await phone.restoreFile(file);
  await expect(phone.page.getByRole("alert")).toHaveText("Restored 2 cases.", { timeout: 90_000 });
});

test("an unreadable case is set aside and reported, and the others open", async ({ phone }) => {
  await phone.startCase(FAMILY);
  const damaged = fixture("saved-case.json").slice(0, 300);
  await phone.page.evaluate((text) => localStorage.setItem("parlour.case-00000000000000aa", text), damaged);
  await phone.page.reload();
  await expect(phone.page.getByRole("alert")).toContainText("set aside 1 case");
  await phone.cell("Rope", "Dad").tap();
  await phone.tap("Review");
  expect(await download(phone, "Save a copy")).toBe(damaged);
  await phone.tap("Discard it", "Yes, this cannot be undone");
  await expect(phone.button("Save a copy")).toBeHidden();
});

test("a full store is reported, and the change is saved once there is room", async ({ phone }) => {
  await phone.startCase(FAMILY);
  const makeRoom = await fillStorage(phone.page);
  await phone.cell("Rope", "Dad").tap();
  await expect(phone.page.getByRole("alert")).toContainText("Not saved: this device's storage is full");
  // Coming back to the front reads the store again, which must not drop the mark.
  await phone.setHidden(false);
  expect(await download(phone, "Back up")).toContain('"mark":"check"');
  await makeRoom();
  await phone.cell("Hall", "Dad").tap();
  await expect(phone.page.getByRole("alert")).toBeHidden();
  await phone.page.reload();
  await phone.expectMark("Rope", "Dad", "Holds it");
});

test("a full store still lets something be deleted, to make room", async ({ phone }) => {
  await phone.page.evaluate(() => localStorage.setItem("parlour.case-00000000000000aa", "{"));
  await phone.page.reload();
  await phone.button("Review").waitFor();
  await fillStorage(phone.page);
  await phone.startCase(FAMILY);
  await expect(phone.page.getByRole("alert").first()).toContainText("storage is full");
  await phone.tap("Home", "Settings", "Discard it", "Yes, this cannot be undone");
  await expect.poll(() => storedRows(phone.page)).not.toHaveProperty("case-00000000000000aa");
});

const UNUSABLE = {
  "site data is blocked": () => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
    IDBFactory.prototype.open = get;
  },
  "storage does not answer": () => {
    IDBFactory.prototype.open = () =>
      Object.assign(new EventTarget(), { readyState: "pending" }) as IDBOpenDBRequest;
  },
};

for (const [cause, spoil] of Object.entries(UNUSABLE)) {
  test(`when ${cause}, the app says so, and the notebook still works`, async ({ newPhone }) => {
    const phone = await newPhone();
    await phone.page.addInitScript(spoil);
    await phone.page.goto("/");
    await expect(phone.page.getByRole("alert")).toContainText(cause);
    await phone.startCase(FAMILY);
    await phone.logTurn(["Mrs White", "Rope", "Hall", "Nobody"]);
    await phone.tap("Log");
    await expect(entries(phone)).toHaveCount(1);
  });
}

test("a store that opens only after the app has started brings its cases", async ({ phone }) => {
  await phone.startCase(FAMILY);
  await phone.page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = () => {
      IDBFactory.prototype.open = open;
      throw new DOMException("Try again.", "UnknownError");
    };
  });
  await phone.page.goto("/settings");
  await expect(phone.page.getByRole("alert")).toContainText("Not saved");
  await phone.setHidden(false);
  await expect(phone.page.getByText("1 case on this device")).toBeVisible();
  await expect(phone.page.getByRole("alert")).toBeHidden();
});

test("a connection that the browser has closed is opened again", async ({ phone }) => {
  await phone.startCase(FAMILY);
  await phone.page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return this.transaction(...args);
    };
  });
  await phone.cell("Rope", "Dad").tap();
  await expect.poll(async () => Object.values(await storedRows(phone.page)).join()).toContain('"check"');
  await expect(phone.page.getByRole("alert")).toBeHidden();
  await phone.page.reload();
  await phone.expectMark("Rope", "Dad", "Holds it");
});

test("a tab that has heard nothing from the others catches up when it comes back", async ({ phone }) => {
  await phone.startCase(FAMILY);
  const tab = new Phone(await phone.page.context().newPage());
  await tab.page.addInitScript(() => Reflect.deleteProperty(window, "BroadcastChannel"));
  await tab.page.goto("/notebook");
  for (const [card, comeBack] of [
    ["Rope", () => document.dispatchEvent(new Event("resume"))],
    ["Hall", () => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }))],
  ] as const) {
    await tab.expectMark(card, "Dad", "Empty");
    await phone.cell(card, "Dad").tap();
    await phone.expectMark(card, "Dad", "Holds it");
    await tab.page.evaluate(comeBack);
    await tab.expectMark(card, "Dad", "Holds it");
  }
});

test("a turn is kept when the whole browser is killed half a second later", async ({
  newPhone,
  playwright,
  launchOptions,
}, testInfo) => {
  const profile = testInfo.outputPath("profile");
  const onDisk = {
    newContext: (options?: BrowserContextOptions) =>
      playwright.chromium.launchPersistentContext(profile, { ...launchOptions, ...options }),
  };
  const phone = await newPhone({}, onDisk);
  const session = await phone.page.context().browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await phone.page.goto("/");
  await phone.startCase(FAMILY);
  await phone.logTurn(["Mrs White", "Rope", "Hall", "Nobody"]);
  await setTimeout(500);
  const closed = phone.page.context().waitForEvent("close");
  process.kill(processInfo.find(({ type }) => type === "browser")!.id, "SIGKILL");
  await closed;

  const again = await newPhone({}, onDisk);
  await again.page.goto("/");
  await again.tap(/^The Detective’s Notebook/, /^Case 1 Cluedo/, "Log");
  await expect(entries(again)).toHaveCount(1);
});

test("a backup restores as editors save it, and one that has lost letters says so", async ({ phone }) => {
  const text = fixture("backup.json").replaceAll("\n", "\r\n");
  const [said, wide] = [phone.page.getByRole("alert"), Buffer.from(`\ufeff${text}`, "utf16le")];
  const restoreBytes = async (buffer: Buffer) => {
    await phone.page.goto("/settings");
    await phone.restoreFile({ name: "backup.json", mimeType: "application/json", buffer });
  };
  await restoreBytes(Buffer.from(text));
  await expect(said).toHaveText(/^Restored \d+ cases?\.$/);
  for (const buffer of [Buffer.from(`\ufeff${text}`), wide, Buffer.from(wide).swap16()]) {
    await restoreBytes(buffer);
    await expect(said).toHaveText(/^No cases were added\. \d+ w\w+ already here\.$/);
  }
  await restoreBytes(
    Buffer.from(text.replace(/[^\0-\x7f]/gu, "é").replace('"name": "', '"name": "é'), "latin1"),
  );
  await expect(said).toContainText("not saved as UTF-8 text");
});
