import type { ServerResponse } from "node:http";
import { Picker } from "./support/players";
import { expect, test } from "./support/test";

test("seventy picks win, with one request for the list and one for each picture", async ({
  phone,
  pokeApi,
}) => {
  await phone.holdClock();
  await phone.tap(/^Don’t Click Twice/);
  const player = new Picker(phone);
  for (const size of [4, 6, 8, 10, 12, 14, 16]) {
    let before = await player.board();
    await expect(phone.page.getByRole("img", { name: `0 of ${size} picked` })).toBeVisible();
    await expect(player.cards.last()).toBeInViewport({ ratio: 1 });
    await player.pickNew();
    for (let pick = 1; pick < size; pick++) {
      const board = await player.board();
      expect(board).not.toEqual(before);
      expect([...board].sort()).toEqual([...before].sort());
      before = board;
      await player.pickNew();
    }
  }
  await player.waitForResult();
  await expect(player.result).toContainText("You win!All 7 boards: 70 picks without a repeatNew best");
  expect(pokeApi.listRequests()).toEqual(["/api/v2/pokemon?limit=151"]);
  expect([pokeApi.requests.length, new Set(pokeApi.requests).size]).toEqual([71, 71]);
});

test("with animations off, a repeat ends the run, names the card and leaves the best", async ({
  newPhone,
}) => {
  const phone = await newPhone({ reducedMotion: "reduce" });
  await phone.page.goto("/click-twice");
  const player = new Picker(phone);
  const first = await player.pickNew();
  await player.pickNew();
  await player.board();
  await phone.tap(first);
  await expect(player.result).toContainText(`You picked ${first} twiceScore 2 of 70`);
  await expect(player.cards.first()).toBeDisabled();
  await expect(phone.button(`${first}, Twice`)).toBeDisabled();
  await expect(phone.button(/, Safe$/).first()).toBeVisible();
  await expect(phone.button(`${first}, Twice`).getByText(/^#\d+$/)).toBeHidden();
  await expect(phone.button(`${first}, Twice`).getByText(/^#\d+$/)).toBeAttached();
  await phone.tap("Play again");
  await expect(player.score).toHaveText("0");
  await phone.page.reload();
  await expect(phone.page.getByRole("definition")).toHaveText(["0", "2"]);
});

test("a tap during a flip is ignored", async ({ phone }) => {
  await phone.holdClock();
  await phone.tap(/^Don’t Click Twice/);
  const player = new Picker(phone);
  const picked = await player.pickNew();
  for (const wait of [0, 370, 370]) {
    await phone.page.clock.runFor(wait);
    const { x, y } = await phone.middleOf(phone.button(picked));
    await phone.page.touchscreen.tap(x, y);
  }
  await player.pickNew();
  await expect(player.score).toHaveText("2");
});

test("a run carries on offline after the app is closed", async ({ phone, pokeApi }) => {
  await phone.waitUntilInstalled();
  await phone.tap(/^Don’t Click Twice/);
  const player = new Picker(phone);
  await player.pickNew();
  const board = await player.board();
  pokeApi.stop();
  await phone.page.context().setOffline(true);
  await phone.page.goto("/");
  await phone.tap("Resume Don’t Click Twice Board 1 of 7 · score 1");
  expect(await player.board()).toEqual(board);
  await player.pickNew();
  await expect(player.score).toHaveText("2");
});

test("each failure of the service names its cause, and trying again works", async ({ phone, pokeApi }) => {
  await phone.holdClock();
  const { faults } = pokeApi;
  const alert = phone.page.getByRole("alert");
  faults.list = (reply) => reply.writeHead(504).end("<html>Gateway Time-out</html>");
  await phone.tap(/^Don’t Click Twice/);
  await expect(alert).toContainText("it answered with status 504");

  const failures: [keyof typeof faults, (reply: ServerResponse) => unknown, string][] = [
    ["list", (reply) => reply.end("<html>Sign in to the Wi-Fi</html>"), "its reply was not the list"],
    ["list", (reply) => reply.end(pokeApi.list(20)), "too short, with 20 of the first 151"],
    ["list", (reply) => reply.destroy(), "it could not be reached"],
    ["list", () => phone.page.clock.runFor(10_000), "did not answer within 10 seconds"],
    [
      "picture",
      (reply) => reply.writeHead(403).end(),
      "The pictures did not load from their site: it answered",
    ],
    ["picture", (reply) => reply.end("<html>"), "its reply was not a picture"],
  ];
  for (const [what, fault, cause] of failures) {
    Object.assign(faults, { list: undefined, [what]: fault });
    await phone.tap("Try again");
    await expect(alert).toContainText(cause);
    await expect(phone.button("Play with animals")).toBeVisible();
  }
  faults.picture = undefined;
  await phone.tap("Try again");
  expect(await new Picker(phone).board()).toHaveLength(4);
});

test("the animals take over in mid-run, keeping the score", async ({ phone, pokeApi }) => {
  await phone.holdClock();
  const player = new Picker(phone);
  pokeApi.faults.picture = (reply) => reply.writeHead(403).end();
  await phone.tap(/^Don’t Click Twice/, "Play with animals");
  for (let pick = 0; pick < 4; pick++) await player.pickNew();
  await player.board();
  await phone.tap("Switch to Pokémon");
  await player.until(() => phone.button("Play with animals").isVisible());
  await phone.tap("Play with animals");
  expect(await player.board()).toHaveLength(6);
  await expect(player.score).toHaveText("4");
});

test("leaving cancels the request, and a late reply changes nothing", async ({ phone, pokeApi }) => {
  const asked = new Promise<ServerResponse>((resolve) => (pokeApi.faults.list = resolve));
  await phone.tap(/^Don’t Click Twice/);
  const reply = await asked;
  await phone.tap("Home");
  await expect.poll(() => reply.destroyed).toBe(true);
  reply.end(pokeApi.list(151));
  pokeApi.faults.list = undefined;
  await phone.tap(/^Don’t Click Twice/);
  await new Picker(phone).board();
  expect(pokeApi.listRequests()).toHaveLength(2);
});

test("a first score of 1 is no new best, and a real one outlives a reload", async ({ phone, pokeApi }) => {
  pokeApi.faults.list = (reply) => reply.writeHead(500).end();
  await phone.holdClock();
  await phone.tap(/^Don’t Click Twice/, "Play with animals");
  const player = new Picker(phone);
  const lose = async (card: string) => {
    await player.board();
    await phone.tap(card);
    await player.waitForResult();
    player.picked.clear();
  };
  await lose(await player.pickNew());
  await expect(player.result).not.toContainText("New best");
  await phone.tap("Play again");
  for (let picks = 0; picks < 4; picks++) await player.pickNew();
  const last = await player.pickNew();
  await phone.page.reload();
  await lose(last);
  await expect(player.result).toContainText("Score 5 of 70New best");
});
