import { cp, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Phone } from "./support/phone";
import { site, startStaticHost } from "./support/servers";
import { fillStorage } from "./support/storage";
import { expect, FAMILY, fixture, payloadOf, test } from "./support/test";

test("Chromium finds the app installable", async ({ phone }) => {
  await phone.waitUntilInstalled();
  const session = await phone.page.context().newCDPSession(phone.page);
  expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // Every test's browser is private, which is the one thing that should stand in the way.
  expect(installabilityErrors.map(({ errorId }) => errorId)).toEqual(["in-incognito"]);
});

test("a first visit to a case link works under /sub/ on a static host, and then with the host gone", async ({
  newPhone,
}) => {
  const host = await startStaticHost(site("sub"));
  const phone = await newPhone();
  await phone.page.goto(`${host.url}/case#${payloadOf(fixture("link.txt"))}`);
  await phone.tap("Open this case");
  await expect(phone.page).toHaveURL(`${host.url}/notebook`);
  expect(await phone.shareLink("Just the table")).toContain(`${host.url}/case#A`);
  await phone.page.goto(`${host.url}/no/such/room`);
  await expect(phone.page.getByRole("heading", { name: "There is no such room" })).toBeVisible();
  await phone.waitUntilInstalled();

  host.stop();
  await phone.page.goto(`${host.url}/notebook`);
  await phone.expectMark("Reverend Green", "奶奶", "Holds it");
  await phone.page.goto(`${host.url}/case#${payloadOf(fixture("custom-deck-link.txt"))}`);
  await phone.tap("Open this case");
  await expect(phone.cardName("Κέικ")).toBeVisible();
});

test.describe("an update", () => {
  let phone: Phone;
  let host: Awaited<ReturnType<typeof startStaticHost>>;
  let folder: string;

  test.beforeEach(async ({ newPhone }, testInfo) => {
    folder = testInfo.outputPath("site");
    await cp(site("sub"), folder, { recursive: true });
    host = await startStaticHost(folder);
    phone = await newPhone();
    await phone.page.goto(`${host.url}/`);
    await phone.waitUntilInstalled();
  });

  test.afterEach(() => host.stop());

  async function publish() {
    const rewrite = async (name: string, old: string | RegExp, text: string) => {
      const file = path.join(folder, name);
      await writeFile(file, (await readFile(file, "utf8")).replace(old, text));
    };
    await rewrite("index.html", "<title>Parlour", "<title>Next Parlour");
    await rewrite("service-worker.js", /\} [0-9a-f]{8}`/, "} next`");
    await phone.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  }

  /** The cache of languages outlasts a build. */
  const expectOnlyTheNextBuild = () =>
    expect
      .poll(async () =>
        (await phone.page.evaluate(() => caches.keys())).filter((it) => !it.startsWith("parlour-languages")),
      )
      .toEqual([expect.stringMatching(/next$/)]);

  /** An update needs room too. Behind an open sheet, its offer waits. Returns a way to make room. */
  async function publishThenFillStorage() {
    await expect(phone.sheet).toBeVisible();
    await publish();
    await expectOnlyTheNextBuild();
    return fillStorage(phone.page);
  }

  test("arrives by itself and keeps the cases", async () => {
    await phone.startCase(FAMILY, ["Rope"]);
    await publish();
    await phone.tap("Reload");
    await expect(phone.page).toHaveTitle("Next Parlour");
    await phone.expectMark("Rope", "Mum", "Mine or seen");
    await expectOnlyTheNextBuild();
  });

  test("stays on offer, and asks before it would lose unsaved notes", async () => {
    const offer = phone.page.getByRole("group", { name: "Update" });
    await phone.startCase(FAMILY);
    await phone.tap("Case menu", "Journal");
    const makeRoom = await publishThenFillStorage();
    await phone.field("Journal").fill("not saved yet");
    await phone.tap("Done", "Reload");
    await expect(phone.sheet).toHaveAccessibleName("Reload without saving?");
    const backup = phone.page.waitForEvent("download");
    await phone.tap("Back up");
    expect(await readFile(await (await backup).path(), "utf8")).toContain("not saved yet");
    await phone.tap("Not now", "Home");
    await expect(offer).toBeVisible();
    await phone.tap("Settings");
    await expect(offer).toBeVisible();

    await makeRoom();
    await phone.tap("Reload");
    await expect(phone.page).toHaveTitle("Next Parlour");
    await phone.tap("Home", /^Case 1/);
    await phone.expectJournal("not saved yet");
    await expect(offer).toBeHidden();
  });

  test("asks before it would lose an unsaved game, and goes ahead if told to", async () => {
    await phone.tap(/^Pairs/, "2 players", "Start", "How to play");
    await publishThenFillStorage();
    await phone.page.keyboard.press("Escape");
    await phone.tap(/^Tile 1: /);
    await expect(phone.page.getByRole("alert").filter({ hasText: /game.*storage is full/ })).toBeVisible();
    await phone.tap("Reload");
    await expect(phone.sheet).toContainText("This game could not be saved");
    await phone.tap("Reload anyway");
    await expect(phone.page).toHaveTitle("Next Parlour");
  });

  test("does not reload from under a sheet, which may hold a half-filled form", async () => {
    await phone.tap(/^Pairs/);
    await publish();
    await phone.button("Reload").waitFor();
    await phone.tap("How to play", "Reload");
    await expect(phone.toast).toContainText("Finish here first");
    await expect(phone.sheet).toBeVisible();
  });
});

test("the screen is kept awake only while a case is open", async ({ phone }) => {
  await phone.page.evaluate(() => {
    navigator.wakeLock.request = async () => {
      document.body.dataset.awake = "yes";
      return { release: async () => void (document.body.dataset.awake = "no") } as WakeLockSentinel;
    };
  });
  await phone.startCase(FAMILY);
  await expect(phone.page.locator("body")).toHaveAttribute("data-awake", "yes");
  await phone.tap("Home");
  await expect(phone.page.locator("body")).toHaveAttribute("data-awake", "no");
});

test("over plain http, as a phone first meets it, copying and keeping awake fall back", async ({
  newPhone,
  server,
}) => {
  const phone = await newPhone({ baseURL: `http://parlour.test:${server.port}` });
  await phone.page.goto("/");
  expect(await phone.page.evaluate(() => isSecureContext)).toBe(false);
  await phone.startCase(FAMILY);
  await expect(phone.page.locator("video")).toHaveJSProperty("paused", false);
  await phone.tap("Share", /^Just the table/, "Copy link");
  await expect(phone.toast).toHaveText("Link copied.");
  await phone.tap("Close", "Home", "Open a link", "Paste");
  await expect(phone.page.getByRole("alert")).toContainText("Press and hold in the box to paste");
  await phone.field(/^Link/).press("Control+v");
  await expect(phone.field(/^Link/)).toHaveValue(/^http:\/\/parlour\.test:\d+\/case#A/);
  await expect(phone.page.locator("video")).toHaveCount(0);
});

test("the chosen theme is in place before the app has loaded", async ({ newPhone }) => {
  const phone = await newPhone({ colorScheme: "light", serviceWorkers: "block" });
  await phone.page.goto("/settings");
  await phone.tap("Dark");
  await phone.page.route("**/*.wasm", () => undefined);
  await phone.page.reload({ waitUntil: "domcontentloaded" });
  await expect(phone.page.locator("html")).toHaveCSS("background-color", "rgb(25, 21, 18)");
  await expect(phone.page.getByRole("main")).toBeHidden();
});

test("the home screen's outline is shown until the app arrives, and only at home", async ({ newPhone }) => {
  const phone = await newPhone({ serviceWorkers: "block" });
  // It is hidden from screen readers, so it has no role to be found by.
  const outline = phone.page.locator("#outline");
  let arrive = () => {};
  const arrival = new Promise<void>((resolve) => (arrive = resolve));
  await phone.page.route("**/*.wasm", (route) => arrival.then(() => route.continue()));
  await phone.page.goto("/settings");
  await expect(phone.page.getByRole("status")).toHaveText("Parlour");
  await expect(outline).toBeHidden();
  await phone.page.goto("/");
  await expect(outline).toBeVisible();
  arrive();
  await expect(phone.button("New case")).toBeVisible();
  await expect(outline).toHaveCount(0);
});
