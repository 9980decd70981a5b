import jsQR from "jsqr";
import { PNG } from "pngjs";
import { settle } from "./support/audit";
import { Game } from "./support/game";
import { site, startStaticHost } from "./support/servers";
import { entries, expectLive, invite, publicLog } from "./support/tables";
import { expect, FAMILY, fixture, payloadOf, test } from "./support/test";

test("the safe link is the default, and its QR code scans and covers the grid", async ({ phone, server }) => {
  await phone.startCase(FAMILY);
  // Going live adds to what is public, so that comes first.
  await invite(phone);
  await expectLive(phone);
  const blank = await phone.shareLink("Just the table");
  await phone.cell("Rope", "Dad").tap();
  await phone.writeJournal("secret");
  await phone.tap("Share", /^Just the table/);
  await expect(phone.field("Link")).toHaveValue(blank);
  expect(blank).toMatch(new RegExp(`^${server.url}/case#[\\w-]+$`));

  await settle(phone.page);
  const picture = PNG.sync.read(await phone.page.screenshot());
  expect(jsQR(new Uint8ClampedArray(picture.data), picture.width, picture.height)?.data).toBe(blank);
  expect(await phone.sheet.boundingBox()).toEqual({ x: 0, y: 0, width: 375, height: 667 });
});

test("with live tables off, a friend takes a seat, gets no second copy, and gets the next game as a new case", async ({
  phone,
  newPhone,
}) => {
  await phone.tap("Settings", /^Advanced/);
  await phone.page.getByRole("switch", { name: "Sharing a table makes it live" }).tap();
  await phone.tap("Home");
  await phone.startCase(FAMILY, ["Rope"]);
  const link = await phone.shareLink("Just the table");
  const friend = await newPhone();
  const requested: string[] = [];
  friend.page.on("request", (request) =>
    requested.push(JSON.stringify([request.url().split("#")[0], request.headers()])),
  );
  await friend.page.goto(link);
  await expect(friend.page.getByRole("heading", { name: "Mum invites you" })).toBeVisible();
  await friend.page.reload();
  await friend.tap("Join", "Gran", "Hall", "Start");
  await friend.expectMark("Hall", "Gran", "Mine or seen");
  await friend.expectMark("Rope", "Mum", "Empty");
  expect(requested.join()).not.toContain(payloadOf(link));

  await friend.page.goto(link);
  await expect(friend.page.getByText("You already have this case")).toBeVisible();
  await friend.tap("Open my notes");
  await friend.expectMark("Hall", "Gran", "Mine or seen");

  await phone.tap("Case menu", "Same table again", "Start");
  await friend.page.goto(await phone.shareLink("Just the table"));
  await friend.tap("Join", "Close", "Case 2");
  expect(await friend.caseNames()).toEqual(["Case 1", "Case 2"]);
});

test("on a static host, a newer link adds its turns once, and keeps my hand and marks", async ({
  newPhone,
}) => {
  const host = await startStaticHost(site("sub"));
  const [game, mum, gran] = [new Game(3), await newPhone(), await newPhone()];
  const turns = Array.from({ length: 4 }, () => game.next());
  await mum.page.goto(`${host.url}/`);
  await mum.startCase(FAMILY, game.hands[0]);
  await mum.logTurn(game.tapsOf(0, turns[0]));
  await gran.page.goto(await mum.shareLink("Just the table"));
  await gran.tap("Join", "Gran", ...game.hands[2], "Start");
  await gran.pick(game.envelope[0], "Uncle", "Maybe");
  const expectGransNotes = async () => {
    for (const card of game.hands[2]) {
      await expect(gran.cell(card, "Gran")).toHaveAccessibleName(/: Mine or seen/);
    }
    await expect(gran.cell(game.envelope[0], "Uncle")).toHaveAccessibleName(/: Maybe/);
    await expect(gran.cell(game.hands[0][0], "Mum")).toHaveAccessibleName(/: Empty/);
  };

  for (const turn of turns.slice(1)) await mum.logTurn(game.tapsOf(0, turn));
  const link = await mum.shareLink("Just the table");
  await gran.page.goto(link);
  await gran.tap("Add 3 turns");
  await expect(gran.toast).toContainText("Added 3 turns.");
  await expectGransNotes();
  expect(await publicLog(gran)).toEqual(turns.map((turn) => game.eventSeenBy(-1, turn)));

  await gran.page.goto(link);
  await expect(gran.page.getByText("You already have this case")).toBeVisible();
  await expect(gran.button(/^(Add|Take) /)).toHaveCount(0);
  await gran.tap("Open my notes");

  await mum.tapForEntry(4, "Delete", "Done");
  await gran.page.goto(await mum.shareLink("Just the table"));
  await gran.tap("Take its corrections");
  await expectGransNotes();
  await gran.tap("Log");
  await expect(entries(gran)).toHaveCount(3);
  await gran.tap("Done", "Case 1");
  expect(await gran.caseNames()).toEqual(["Case 1"]);
  host.stop();
});

test("an older link to my own game never overwrites my notes", async ({ phone }) => {
  await phone.startCase(FAMILY, ["Rope"]);
  const link = await phone.shareLink("Everything");
  await phone.cell("Hall", "Dad").tap();
  await phone.page.goto(link);
  await phone.tap("Add as a new case");
  await phone.expectMark("Hall", "Dad", "Empty");
  await phone.tap("Case 1 (2)", /^Case 1 Cluedo/);
  await phone.expectMark("Hall", "Dad", "Holds it");
});

test("a link opens with its # encoded, and a second in the same tab replaces the first", async ({
  phone,
}) => {
  await phone.page.goto(`/case%23${payloadOf(fixture("link.txt"))}`);
  await expect(phone.page.getByRole("heading", { name: "Boxing Day" })).toBeVisible();
  await phone.page.goto(`/case#${payloadOf(fixture("link.txt"))}`);
  await expect(phone.page.getByRole("heading", { name: "Boxing Day" })).toBeVisible();
  await phone.page.goto(`/case#${payloadOf(fixture("custom-deck-link.txt"))}`);
  await phone.tap("Open this case");
  await expect(phone.cardName("Παπαγάλος")).toBeVisible();
});

test("a phone's browser offers the app, and a computer's does not", async ({ newPhone }) => {
  const link = fixture("link.txt").trim();
  const phone = await newPhone({ permissions: ["clipboard-read", "clipboard-write"] });
  await phone.page.goto(`/case#${payloadOf(link)}`);
  await phone.tap(/^Have the app/);
  await expect(phone.page.getByRole("link", { name: "Open in the app" })).toHaveAttribute("href", link);
  await phone.tap("Copy for the app");
  await expect(phone.toast).toContainText("Copied");
  await phone.tap("Home", "Open a link", "Paste");
  await expect(phone.page.getByRole("heading", { name: "Boxing Day" })).toBeVisible();

  const computer = await newPhone({
    userAgent: "Mozilla/5.0 (X11; Linux x86_64)",
    isMobile: false,
    hasTouch: false,
  });
  await computer.page.goto(`/case#${payloadOf(link)}`);
  await expect(computer.button("Open this case")).toBeVisible();
  await expect(computer.page.getByRole("link")).toHaveCount(0);
});

test("the box names what is wrong with a link, and opens one inside a message", async ({ phone }) => {
  const link = fixture("link.txt").trim();
  await phone.tap("Open a link");
  for (const [text, cause] of [
    ["see you at eight", "no link or code"],
    [link.slice(0, -9), "cut off"],
    [`${link.slice(0, 60)}zzz${link.slice(63)}`, "altered"],
    [link.replace("#AY", "#Ao"), "newer version"],
  ]) {
    await phone.field(/^Link/).fill(text);
    await phone.tap("Open");
    await expect(phone.page.getByRole("alert")).toContainText(cause);
  }
  await phone
    .field(/^Link/)
    .fill(`Here: “${link.slice(0, 70)}\n${link.slice(70)}==?utm_source=chat”. Enjoy!`);
  await phone.tap("Open", "Open this case");
  await phone.expectMark("Reverend Green", "奶奶", "Holds it");
});

test("links use the web address from settings, and go to the share sheet", async ({ phone }) => {
  await phone.page.evaluate(() => {
    navigator.share = async (data) => void (document.body.dataset.shared = data?.url);
  });
  await phone.tap("Settings", /^Advanced/);
  await phone.field("Web address for links").fill("not an address");
  await expect(phone.page.getByRole("alert")).toContainText("not a web address");
  await phone.field("Web address for links").fill("example.com/parlour/");
  await phone.tap("Home");
  await phone.startCase(FAMILY);
  await phone.tap("Share", /^Just the table/, "Send");
  await expect(phone.page.locator("body")).toHaveAttribute(
    "data-shared",
    /^https:\/\/example\.com\/parlour\/case#A/,
  );
});
