// Every tap counts, but for a double tap and one on what has just arrived. Most of these hold the clock, so each pause is exactly as long as it says.
import { setTimeout } from "node:timers/promises";
import type { Locator } from "@playwright/test";
import { settle } from "./support/audit";
import { longHand, resumeSuitClash } from "./support/deals";
import { CARDS, Game } from "./support/game";
import type { Phone } from "./support/phone";
import { CardPlayer, PairsPlayer } from "./support/players";
import { heldClocks, refusals } from "./support/refusals";
import { createRoom, joinAs, members } from "./support/rooms";
import { entries, invite, savedLog, sitDown, whichCard } from "./support/tables";
import { expect, FAMILY, test as base } from "./support/test";

/** Milliseconds between the halves of a double tap, between quick taps that are meant, and to take a look. */
const [SLIP, QUICK, LOOK] = [150, 250, 500];

const marked = (phone: Phone) => phone.grid.getByRole("button", { name: /: (?!Empty)/ });
const undoOnOffer = (phone: Phone) => phone.toast.getByRole("button", { name: "Undo" });
const wait = (phone: Phone, milliseconds: number) => phone.page.clock.runFor(milliseconds);

async function stopClock({ page }: Phone) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3000);
  heldClocks.add(page);
}

/** Puts a finger over the target. It taps that spot, whatever has come there since. */
async function aim(phone: Phone, target: Locator) {
  await target.waitFor();
  await settle(phone.page);
  const { x, y } = await phone.middleOf(target);
  return () => phone.page.touchscreen.tap(x, y);
}

/** `between` waits for what the first tap does. */
async function doubleTap(phone: Phone, target: Locator, between?: () => Promise<unknown>) {
  const tap = await aim(phone, target);
  await wait(phone, LOOK);
  await tap();
  await between?.();
  await wait(phone, SLIP);
  await tap();
}

/** The server answers in order, so once a reaction is back, all that was sent before it has been done. */
async function hearBack(phone: Phone) {
  await phone.tap("React", "👏");
  await expect(phone.page.getByRole("status", { name: "Reactions" })).toContainText("👏");
}

/** With a clock that can be stopped. */
const test = base.extend({
  phone: async ({ newPhone }, use) => {
    const phone = await newPhone();
    await phone.page.clock.install();
    await phone.page.goto("/");
    await use(phone);
  },
});

test.describe("a message", () => {
  const lastMark = (phone: Phone) => phone.cell("Mrs Peacock", "Dad");

  test.beforeEach(async ({ phone }) => {
    await phone.startCase(FAMILY, ["Miss Scarlett", "Colonel Mustard", "Mrs White"]);
    await phone.logTurn(["Mrs White", "Rope", "Hall", "Nobody"]);
    await phone.cell("Reverend Green", "Gran").tap();
    await stopClock(phone);
  });

  test("is put away by a tap, which presses nothing beneath it", async ({ phone }) => {
    await phone.tap("Case menu", "Duplicate");
    await doubleTap(phone, phone.toast.getByText("This is the copy"));
    await expect(phone.toast).toBeEmpty();
    await expect(phone.sheet).toBeHidden();
    await expect(marked(phone)).toHaveCount(4);
  });

  test("that is going as the finger lands still takes the tap", async ({ phone }) => {
    await lastMark(phone).tap();
    const tap = await aim(phone, undoOnOffer(phone));
    while (!(await phone.toast.locator(".fading").count())) await wait(phone, 300);
    await tap();
    await expect(phone.toast).toContainText("Undid the mark on Mrs Peacock for Dad.");
  });

  test("that appears under the finger takes no tap", async ({ phone }) => {
    const mark = await aim(phone, lastMark(phone));
    await mark();
    const tap = await aim(phone, undoOnOffer(phone));
    await wait(phone, QUICK);
    await tap();
    await expect(undoOnOffer(phone)).toBeVisible();
    await wait(phone, LOOK);
    await tap();
    await expect(phone.toast).toContainText("Undid the mark on Mrs Peacock for Dad.");
  });

  test("has its Undo pressed once by a double tap", async ({ phone }) => {
    await lastMark(phone).tap();
    await doubleTap(phone, undoOnOffer(phone));
    await expect(marked(phone)).toHaveCount(4);
  });
});

test.describe("in the notebook", () => {
  test.beforeEach(async ({ phone }) => {
    await phone.startCase(FAMILY);
  });

  test("a double tap that closes a sheet does not press what was behind it", async ({ phone }) => {
    await phone.tap("Case menu", "Journal");
    await phone.field("Journal").fill("kept");
    await stopClock(phone);
    await settle(phone.page);
    // The left of Done is where Undo will be.
    await phone.page.touchscreen.tap(40, 630);
    await expect(phone.sheet).toBeHidden();
    await wait(phone, SLIP);
    await phone.page.touchscreen.tap(40, 630);
    await phone.expectJournal("kept");
  });

  test("a double tap on Restore restores one case", async ({ phone }) => {
    await phone.tap("Case menu", "Duplicate", "Home", /^The Detective’s Notebook/);
    for (const left of [1, 0]) {
      await phone
        .button(/^Menu for /)
        .first()
        .tap();
      await phone.tap(/^Delete/);
      await expect(phone.button(/^Menu for /)).toHaveCount(left);
    }
    await stopClock(phone);
    await doubleTap(phone, phone.button(/^Restore /).last());
    expect(await phone.caseNames()).toHaveLength(1);
  });

  test("quick taps that are meant all count: on a cell, on its neighbour and on Undo", async ({ phone }) => {
    await stopClock(phone);
    const [dad, gran] = [phone.cell("Mrs White", "Dad"), phone.cell("Mrs White", "Gran")];
    const tapQuickly = async (...targets: Locator[]) => {
      for (const target of targets) {
        await (
          await aim(phone, target)
        )();
        await wait(phone, SLIP);
      }
    };
    await tapQuickly(dad, dad, dad, gran);
    await phone.expectMark("Mrs White", "Dad", "Maybe");
    await phone.expectMark("Mrs White", "Gran", "Holds it");
    await tapQuickly(phone.button("Undo"), phone.button("Undo"));
    await expect(marked(phone)).toHaveCount(0);
  });

  test("a refused tap is seen and felt", async ({ phone }) => {
    await phone.tap("Cards");
    await stopClock(phone);
    const signs = await phone.card("Rope").evaluateHandle((card) => {
      const signs: string[] = [];
      navigator.vibrate = () => signs.push("felt") > 0;
      addEventListener("taprefused", () => card.getAnimations().length > 0 && signs.push("seen"));
      return signs;
    });
    await doubleTap(phone, phone.card("Rope"));
    await expect.poll(() => signs.jsonValue()).toEqual(["felt", "seen"]);
  });

  test("a double tap picks a card once, answers one question and undoes one entry", async ({ phone }) => {
    await phone.tap("Cards");
    await phone.logTurn(["Mrs Peacock", "Dagger", "Study", "Nobody"]);
    await stopClock(phone);
    await doubleTap(phone, phone.button("No suggestion"));
    await expect(phone.bar).toContainText("Gran asks");
    await doubleTap(phone, phone.card("Mrs White"));
    await phone.tapTurn("Asked by Mum", "Rope", "Hall");
    await doubleTap(phone, phone.button("Dad"));
    await expect(phone.bar).toContainText("Tap the card that Dad showed");
    await doubleTap(phone, phone.card("Rope"));
    await expect(phone.bar).toContainText("Dad asks");
    await doubleTap(phone, phone.button("Undo"));
    await phone.tap("Log");
    await expect(entries(phone)).toHaveCount(1);
  });

  test("the keyboard and a screen reader never have to wait", async ({ phone }) => {
    await stopClock(phone);
    await phone.button("Log a turn").press("Enter");
    await phone.card("Mrs White").press("Enter");
    await phone.card("Rope").press("Space");
    await phone.card("Hall").dispatchEvent("click");
    // As TalkBack does it.
    await phone.button("Nobody").dispatchEvent("pointerdown", { pointerType: "mouse", pressure: 0 });
    await phone.button("Nobody").dispatchEvent("click", { detail: 1 });
    await expect(phone.progress).toContainText("You asked about Mrs White, Rope and Hall");
  });
});

base("twenty turns at 150 ms a tap are all right, with the CPU slowed four times", async ({ phone }) => {
  const game = new Game(5);
  await phone.startCase(FAMILY, game.hand, "Deduce");
  await phone.tap("Cards");
  // A practised finger goes to where each key will be, without waiting to see it.
  const spots = new Map<string, { x: number; y: number }>();
  for (const card of CARDS) spots.set(card, await phone.middleOf(phone.card(card)));
  await phone.tapTurn("Rope");
  const keys = [];
  for (const name of [...FAMILY.slice(1), "Nobody"]) keys.push(await phone.middleOf(phone.button(name)));
  await phone.tap("Cancel");
  const session = await phone.page.context().newCDPSession(phone.page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });

  const [turns, refused] = [Array.from({ length: 20 }, () => game.next()), await refusals(phone.page)];
  // Now and then the page is busy for several taps, whose touches then all reach it before their clicks.
  await phone.card("Professor Plum").evaluate((card) =>
    card.addEventListener("pointerdown", () => {
      const until = performance.now() + 680;
      while (card.ariaPressed === "false" && performance.now() < until);
    }),
  );
  const landings = [];
  for (const turn of turns) {
    const key = keys[((turn.shower ?? turn.asker) - turn.asker + 5) % 6];
    for (const name of game.tapsOf(0, turn)) {
      const touchPoints = [spots.get(name) ?? key];
      landings.push(session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints }));
      landings.push(session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }));
      await setTimeout(SLIP);
    }
  }
  await Promise.all(landings);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  expect(await refusals(phone.page)).toBe(refused);
  const logged = async () => (await savedLog(phone)).map(({ event }) => event);
  await expect.poll(logged).toEqual(turns.map((turn) => game.eventSeenBy(0, turn)));
});

test("a stepper counts both halves of a double tap", async ({ phone }) => {
  await phone.tap("New case", /^More options/, "We dealt another way");
  await phone.button("One card more: Face up").scrollIntoViewIfNeeded();
  await stopClock(phone);
  await doubleTap(phone, phone.button("One card more: Face up"));
  await expect(phone.page.getByRole("status", { name: "Cards: Face up" })).toHaveText("2");
});

test.describe("at a live table", () => {
  let dad: Phone;

  test.beforeEach(async ({ phone: mum, newPhone }) => {
    await mum.startCase(FAMILY, [], "Deduce");
    dad = await newPhone({ reducedMotion: "reduce" });
    await sitDown(dad, (await invite(mum)).link, "Dad");
  });

  for (const answer of ["Rope", "I do not know"]) {
    test(`a double tap on “${answer}” answers one of two waiting questions`, async ({ phone: mum }) => {
      await dad.logTurn(["Mrs Peacock", "Dagger", "Study", "Gran"]);
      await dad.logTurn(["Mrs White", "Asked by Mum", "Rope", "Hall", "Gran"]);
      await expect(whichCard(mum)).toContainText("Rope");
      await stopClock(mum);
      await doubleTap(mum, whichCard(mum).getByRole("button", { name: answer }));
      await expect(whichCard(mum)).toContainText("Dagger");
    });
  }

  test("a waiting question is answered on the card itself", async ({ phone: mum }) => {
    await mum.tap("Cards");
    await dad.logTurn(["Mrs White", "Rope", "Hall", "Gran"]);
    await expect(whichCard(mum)).toBeVisible();
    await mum.card("Rope").tap();
    await expect(mum.card("Rope")).toHaveAccessibleName("Rope, held by Gran");
    await expect(mum.bar).toContainText("Dad asks");
  });

  test("a question that arrives under the finger takes no tap", async ({ phone: mum }) => {
    await stopClock(mum);
    await dad.logTurn(["Mrs White", "Rope", "Hall", "Gran"]);
    const tap = await aim(mum, whichCard(mum).getByRole("button", { name: "Rope" }));
    await wait(mum, QUICK);
    await tap();
    await expect(whichCard(mum)).toBeVisible();
    await wait(mum, LOOK);
    await tap();
    await expect(whichCard(mum)).toBeHidden();
  });
});

test.describe("in a lobby", () => {
  test("a double tap adds one bot, and removes one player", async ({ phone }) => {
    await createRoom(phone, "Mum");
    await stopClock(phone);
    await doubleTap(phone, phone.button("Sharp"));
    await hearBack(phone);
    await expect(members(phone)).toHaveCount(2);

    await phone.tap("Perfect");
    await expect(members(phone)).toHaveCount(3);
    await doubleTap(phone, phone.button("Remove Rusty"), () => expect(members(phone)).toHaveCount(2));
    await phone.tap("Forgetful");
    await expect(members(phone)).toHaveText([/Mum/, /Perfect/, /Forgetful/]);
  });

  test("a row that slides under the finger as someone leaves takes no tap", async ({ phone, newPhone }) => {
    const [code, dad] = [await createRoom(phone, "Mum"), await newPhone()];
    await dad.page.goto(`/room/${code}`);
    await joinAs(dad, "Dad");
    await phone.tap("Sharp", "Perfect");
    await expect(members(phone)).toHaveCount(4);
    await stopClock(phone);
    // The row that leaves is not the one aimed at, so all that happens here is a move.
    const tap = await aim(phone, phone.button("Remove Rusty"));
    await dad.tap("Leave");
    await expect(members(phone)).toHaveCount(3);
    await wait(phone, QUICK);
    await tap();
    await hearBack(phone);
    await expect(members(phone)).toHaveCount(3);
  });
});

test.describe("in a game", () => {
  async function startPairs(phone: Phone, ...choices: string[]) {
    await phone.page.evaluate(() => localStorage.setItem("parlour.unranked", "yes"));
    await phone.page.goto("/pairs");
    await phone.tap(...choices, "Start");
    await stopClock(phone);
    return new PairsPlayer(phone);
  }

  test("Restart leaves the way back, tapped twice quickly or slowly", async ({ phone }) => {
    const player = await startPairs(phone);
    const face = await player.flip(1);
    await doubleTap(phone, phone.button("Restart"));
    await expect(undoOnOffer(phone)).toBeVisible();
    await wait(phone, 10_000);
    await expect(phone.toast).toBeEmpty();
    await phone.tap("Restart", "Restart", "Undo");
    await expect(player.tile(1)).toHaveAccessibleName(`Tile 1: ${face}`);
  });

  test("two tiles in quick succession both turn, and drumming on a miss starts no move", async ({
    phone,
  }) => {
    const player = await startPairs(phone, "2 players", "6 × 6");
    while (await player.move());
    for (const pause of [QUICK, QUICK]) {
      await wait(phone, pause);
      await (
        await aim(phone, player.tile(player.seen.size))
      )();
    }
    await expect(player.turn).toContainText("Player 2’s turn");
    expect((await player.tiles()).filter((tile) => !/face down|matched/.test(tile))).toHaveLength(2);
  });

  test("a double tap on a round's last card does not lead the next", async ({ phone }) => {
    const saved = JSON.parse(longHand(0));
    saved.value.table.game.suit_clash.waiting = [0];
    await stopClock(phone);
    await resumeSuitClash(phone, JSON.stringify(saved));
    const player = new CardPlayer(phone);
    await doubleTap(phone, phone.button("10 of hearts"));
    await expect(player.turn).toContainText("lead any card");
    await expect(player.hand).toHaveCount(34);
  });
});
