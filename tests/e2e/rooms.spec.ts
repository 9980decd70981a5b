import { CardPlayer, PairsPlayer } from "./support/players";
import {
  connection,
  createRoom,
  joinAs,
  members,
  playPairsOut,
  standings,
  startPairs,
} from "./support/rooms";
import { site, startStaticHost } from "./support/servers";
import { expect, test } from "./support/test";

test("two phones play both games to the end with a spectator, and the leaderboards count them", async ({
  newPhone,
}) => {
  test.slow();
  const [mum, dad, gran] = [await newPhone(), await newPhone(), await newPhone()];
  await gran.page.goto("/watch");
  await expect(gran.page.getByText("No game is being played")).toBeVisible();
  const { players } = await startPairs(mum, dad);
  await expect(gran.button(/^Pairs/)).toContainText("Mum Guest 0 pairs Dad Guest 0 pairs");
  await gran.tap(/^Pairs/);
  await dad.tap("React", "👏");
  await expect(mum.page.getByRole("status", { name: "Reactions" })).toHaveText("Dad 👏");
  await playPairsOut(players);
  const commentary = gran.page.getByRole("log", { name: "Commentary" });
  await expect(commentary.getByText("found a pair")).toHaveCount(8);
  await players[0].waitForResult();
  const ranking = await players[0].result.getByRole("listitem").allTextContents();
  await expect(new PairsPlayer(gran).result.getByRole("listitem")).toHaveText(ranking);

  await mum.tap("Change the game", "Suit Clash");
  await expect(dad.page.getByRole("heading", { name: "Suit Clash" })).toBeVisible();
  await mum.tap("Start");
  const [first, second, watcher] = [mum, dad, gran].map((phone) => new CardPlayer(phone));
  await expect(first.hand).toHaveCount(4);
  await expect(gran.button("Deck: 43 cards")).toBeVisible();
  await expect(watcher.hand).toHaveCount(0);
  await Promise.all([first.playToTheEnd(), second.playToTheEnd()]);
  await expect(commentary).toContainText("played the");
  await gran.tap("Take a seat");
  await joinAs(gran, "Gran");
  await mum.tap("Rematch");
  await expect(watcher.hand).toHaveCount(4);

  await dad.tap("Leave", "Leave", /^Play with friends/, "Leaderboards");
  for (const board of ["Pairs", "Suit Clash"]) {
    await dad.tap(board);
    await expect(standings(dad)).toHaveText([
      /^1 \w+ Guest.* 3 points 1 game$/,
      /^[12] \w+ Guest.* [23] points 1 game$/,
    ]);
    await expect(standings(dad).filter({ hasText: "You" })).toContainText("Dad");
  }
});

test("a code is read as typed or pasted, and an unknown, full or started room says so", async ({
  newPhone,
  phone,
}) => {
  const host = await newPhone();
  const code = await createRoom(host, "Mum");
  await host.tap("Sharp", "Sharp", "Perfect", "Invite");
  const link = await host.field("Link").inputValue();
  expect(link).toMatch(new RegExp(`^http://localhost:\\d+/room/${code}$`));
  await host.tap("Close");

  const find = async (text: string) => {
    await phone.page.goto("/friends");
    await phone.field("Any code or link").fill(text);
    await phone.tap("Find");
    return phone.page.getByRole("alert");
  };
  await expect(await find("BCD 34O")).toContainText("No code has “O” in it.");
  await expect(await find("bbb bbb")).toContainText("There is no room or table with that code");
  await expect(await find(` ${[...code.toLowerCase()].join(" ")} `)).toContainText(
    "All four seats are taken",
  );
  await host.tap("Remove Bot 2");
  await expect(members(host)).toHaveCount(3);
  await host.tap("Start");
  await expect(await find(`Join us (${link}).`)).toContainText("A game is being played");
  await phone.tap("Watch");
  await expect(phone.page.getByRole("log", { name: "Commentary" })).toBeVisible();
});

test("a statically hosted app says that it has no server, and uses the one in a link once agreed", async ({
  newPhone,
  server,
}) => {
  const pages = await startStaticHost(site("sub"));
  const [host, guest] = [await newPhone(), await newPhone()];
  const code = await createRoom(host, "Mum");
  await guest.page.goto(`${pages.url}/friends`);
  await expect(guest.page.getByRole("alert")).toContainText("Nothing answered at localhost");
  await guest.page.goto(`${pages.url}/room/${code}?server=${encodeURIComponent(server.url)}`);
  await expect(guest.page.getByRole("heading", { name: "Use this server?" })).toBeVisible();
  await guest.tap("Connect");
  await joinAs(guest, "Dad");
  await guest.page.reload();
  await guest.tap("Invite");
  await expect(guest.field("Link")).toHaveValue(`${pages.url}/room/${code}?server=${server.url}`);

  await host.tap("Leave");
  await guest.tap("Close");
  await expect(members(guest)).toHaveText(["Dad Guest You · Host"]);
  pages.stop();
});

test("a ranked solo game survives a reload, and an account carries it to another phone", async ({
  newPhone,
  phone,
}) => {
  await phone.tap(/^Pairs/);
  await expect(phone.page.getByRole("switch", { name: /^Ranked/ })).toBeChecked();
  await phone.tap("Start");
  await expect(phone.page.getByText("Ranked: dealt and timed by the server")).toBeVisible();
  const player = new PairsPlayer(phone);
  await player.tile(1).waitFor();
  await player.move();
  await phone.page.goto("/");
  await phone.tap(/^Resume Pairs/);
  await player.tile(1).waitFor();
  await playPairsOut([player]);
  await expect(player.result).toContainText("New best");
  const time = /\d+:\d\d\.\d/.exec((await player.result.textContent()) ?? "")?.[0];
  await phone.tap("Leaderboards");
  await expect(standings(phone)).toContainText([`1 Anonymous Guest You ${time}`]);
  await phone.tap(/^Your account/, "Create account");
  await phone.field("Name").fill("Gran");
  await phone.field("New password").fill("short");
  await phone.tap("Create account");
  await expect(phone.page.getByRole("alert")).toHaveText("A password has 8 to 200 characters.");
  await phone.field("New password").fill("correct horse");
  await phone.tap("Create account");
  await expect(standings(phone)).toContainText([`1 Gran You ${time}`]);

  const other = await newPhone();
  await other.page.goto("/leaderboards");
  await other.tap(/^Your account/, "Sign in");
  await other.field("Name").fill("gran");
  await other.field("Password").fill("correct horse");
  await other.tap("Sign in");
  await expect(standings(other)).toContainText([`1 Gran You ${time}`]);
  await other.tap(/^Your account/, "Change password");
  await other.field("Password").fill("correct horse");
  await other.field("New password").fill("battery staple");
  await other.tap("Change password");
  await expect(phone.button(/^Your account/)).toContainText("Playing as a guest");
  await expect(connection(phone)).toHaveText("Online");
  await other.tap(/^Your account/, "Delete account");
  await other.field("Password").fill("battery staple");
  await other.tap("Delete account");
  await expect(other.page.getByText("Nobody is on this board yet")).toBeVisible();
});
