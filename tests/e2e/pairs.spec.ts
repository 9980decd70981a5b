import type { Phone } from "./support/phone";
import { PairsPlayer } from "./support/players";
import { storedRows } from "./support/storage";
import { expect, fixture, test } from "./support/test";

async function start(phone: Phone, ...choices: string[]) {
  await phone.page.evaluate(() => localStorage.setItem("parlour.unranked", "yes"));
  await phone.holdClock();
  await phone.tap(/^Pairs/, ...choices);
  return new PairsPlayer(phone);
}

test("a solo game is timed from the first tap, and its best is kept for its grid and theme", async ({
  phone,
}) => {
  const player = await start(phone, "Numbers", "Start");
  await phone.page.clock.runFor(5_000);
  await player.move();
  await phone.page.clock.runFor(7_000);
  await expect(phone.page.getByRole("timer", { name: "Time" })).toHaveText("0:07");
  let moves = 1;
  for (; !(await player.isOver()); moves++) await player.move();
  await player.waitForResult();
  await expect(player.result).toContainText(`0:07.0 · ${moves} movesNew best`);

  await phone.page.reload();
  await expect(phone.page.getByText(`Your best: 0:07.0 in ${moves} moves.`)).toBeVisible();
  await phone.tap("Icons");
  await expect(phone.page.getByText("No best time here yet.")).toBeVisible();
});

test("the solo clock stops while the app is hidden or closed", async ({ phone }) => {
  const player = await start(phone, "6 × 6", "Start");
  const time = phone.page.getByRole("timer", { name: "Time" });
  await player.flip(36);
  const tiles = await player.tiles();
  await phone.page.clock.runFor(4_000);
  await phone.setHidden(true);
  await phone.page.clock.runFor(60_000);
  await phone.setHidden(false);
  await phone.page.clock.runFor(1_000);
  await expect(time).toHaveText("0:05");
  await phone.page.goto("/");
  await phone.button(/^Resume Pairs/).waitFor();
  await phone.page.clock.runFor(60_000);
  await phone.tap(/^Resume Pairs/);
  await expect(time).toHaveText("0:05");
  expect(await player.tiles()).toEqual(tiles);
});

test("a miss shows for a moment, which the next player's tap ends", async ({ phone }) => {
  const player = await start(phone, "2 players", "6 × 6", "Start");
  const up = async () => (await player.tiles()).filter((tile) => !/face down|matched/.test(tile)).length;
  while (await player.move());
  await expect(player.turn).toContainText("Player 2’s turn");
  expect(await up()).toBe(2);
  await player.flip(36);
  expect(await up()).toBe(1);
  await phone.page.clock.runFor(1_000);
  await phone.quickTap(player.tile(36));
  await expect(player.turn).toContainText("Player 2’s turn");
  // At most one of two other tiles is the partner of a third.
  const face = player.seen.get(36);
  await player.flip([...player.seen].findLast(([, other]) => other !== face)?.[0] ?? 0);
  await phone.page.clock.runFor(1_200);
  await expect.poll(up).toBe(0);
});

test("the turn clock hides a lone tile and passes the turn", async ({ phone }) => {
  const player = await start(phone, "2 players");
  await phone.tap("15 seconds", "Start");
  await player.flip(1);
  await phone.page.clock.runFor(14_000);
  await expect(phone.page.getByRole("timer", { name: "Seconds left" })).toHaveText("1");
  await phone.page.clock.runFor(1_100);
  await expect(player.turn).toHaveText("Player 1 ran out of time. Player 2’s turn");
  await expect(player.tile(1)).toHaveAccessibleName("Tile 1: face down");
});

test("two people and a bot play to a ranked result, and again in one tap", async ({ phone }) => {
  const player = await start(phone, "3 players");
  await phone.field("Name in seat 1").fill("<b>Gran</b>");
  await phone.page.getByRole("combobox", { name: "Who plays seat 3" }).selectOption("Sharp bot");
  await phone.tap("Start");
  while (!(await player.isOver())) {
    await player.move();
    await player.until(async () => !(await player.turn.textContent())?.includes("Rusty’s turn"));
  }
  await player.waitForResult();
  const rows = await player.result.getByRole("listitem").allTextContents();
  const pairs = rows.map((row) => Number(/(\d+) pairs?$/.exec(row)?.[1]));
  expect(pairs.reduce((sum, found) => sum + found)).toBe(8);
  for (const [index, row] of rows.entries()) {
    expect(parseInt(row)).toBe(pairs.filter((other) => other > pairs[index]).length + 1);
    expect(row.includes("tied")).toBe(pairs.filter((other) => other === pairs[index]).length > 1);
  }
  await expect(player.result).toContainText("<b>Gran</b>");
  await phone.tap("See the board");
  await expect(player.result.getByRole("listitem")).toHaveCount(0);
  const [lastTile, card] = [await player.tile(16).boundingBox(), await player.result.boundingBox()];
  expect(Number(lastTile?.y) + Number(lastTile?.height)).toBeLessThanOrEqual(Number(card?.y));
  await phone.tap("Play again");
  await expect(player.turn).toContainText("Player 2’s turn");
});

test("four names are whole, and playing solo with animals forgets none of them", async ({ phone }) => {
  const player = await start(phone, "4 players", "Animals");
  await phone.field("Name in seat 4").fill("Great Aunt");
  await phone.tap("Solo", "Start");
  expect(await player.flip(1)).toMatch(/^(dog|mouse|fox|panda|tiger|cow|frog|hen)$/);
  await phone.page.reload();
  await phone.tap("Change the game", "4 players", "Start");
  await phone.page.setViewportSize({ width: 320, height: 568 });
  const names = phone.page.getByRole("list", { name: "Scores" }).getByText(/^(Player \d|Great Aunt)$/);
  await expect(names).toHaveCount(4);
  const cut = (all: Element[]) =>
    all.filter((name) => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 1);
  expect(await names.evaluateAll(cut)).toEqual([]);
});

for (const [reducedMotion, falling] of [
  ["no-preference", true],
  ["reduce", false],
] as const) {
  test(`a win is celebrated, with confetti only where motion is welcome: ${reducedMotion}`, async ({
    phone,
  }) => {
    await phone.page.emulateMedia({ reducedMotion });
    const player = await start(phone, "Start");
    while (!(await player.isOver())) await player.move();
    await player.waitForResult();
    await expect(player.result).toContainText("New best");
    // Confetti is ornament, so it has no role to be found by.
    await expect(phone.page.locator(".confetti")).toBeVisible({ visible: falling });
  });
}

test("a restart can be undone, and the mute switch silences the game", async ({ phone }) => {
  const player = await start(phone, "Start");
  await phone.page.evaluate(() => {
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      document.documentElement.dataset.sounded = "yes";
      start.call(this, when);
    };
  });
  const sounded = () => phone.page.evaluate(() => document.documentElement.dataset.sounded);
  await phone.tap("Mute");
  const face = await player.flip(1);
  await phone.tap("Restart");
  await expect(player.tile(1)).toHaveAccessibleName("Tile 1: face down");
  await phone.tap("Undo");
  await expect(player.tile(1)).toHaveAccessibleName(`Tile 1: ${face}`);
  expect(await sounded()).toBeUndefined();
  await phone.tap("Unmute");
  await player.flip(2);
  await expect.poll(sounded).toBe("yes");
});

test("a saved game that is damaged is set aside, and says so", async ({ phone }) => {
  const damaged = fixture("game-pairs.json").replace(/"turn":\d/, '"turn":9');
  await phone.page.evaluate((text) => localStorage.setItem("parlour.game-pairs", text), damaged);
  await phone.page.goto("/pairs");
  await expect(phone.toast).toHaveText("Parlour set aside your last game, because it is damaged.");
  await phone.tap("Start");
  await expect.poll(async () => Object.values(await storedRows(phone.page))).toContain(damaged);
});
