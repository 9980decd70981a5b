// The browser figures in docs/performance.md. It reports times and judges none.
import type { Locator } from "@playwright/test";
import { settle } from "../support/audit";
import { CARDS, Game } from "../support/game";
import type { Phone } from "../support/phone";
import { expect, FAMILY, test } from "../support/test";

test.describe.configure({ mode: "serial" });

type Times = Record<string, number[]>;
type Timed = Window & { timing?: Promise<number[]> };

/** Milliseconds from the finger lifting to the end of the frame that shows each of `selectors`, in turn. */
async function time(phone: Phone, target: Locator, ...selectors: string[]) {
  await target.tap({ trial: true });
  await settle(phone.page);
  await phone.page.evaluate(() => new Promise((done) => requestIdleCallback(done, { timeout: 200 })));
  await phone.page.evaluate((selectors) => {
    (window as Timed).timing = new Promise((done) => {
      const measure = async ({ timeStamp }: Event) => {
        const times: number[] = [];
        while (times.length < selectors.length) {
          await new Promise(requestAnimationFrame);
          const waiting = selectors
            .slice(times.length)
            .findIndex((selector) => !document.querySelector(selector));
          // A message posted during a frame arrives once that frame is painted.
          const channel = new MessageChannel();
          await new Promise((painted) => ((channel.port1.onmessage = painted), channel.port2.postMessage(0)));
          times.push(
            ...Array(waiting < 0 ? selectors.length - times.length : waiting).fill(
              performance.now() - timeStamp,
            ),
          );
        }
        done(times);
      };
      addEventListener("click", measure, { once: true });
    });
  }, selectors);
  const finger = await phone.touch(target);
  // A real finger is down for a moment, and finding the target was the test's work, not the app's.
  await phone.page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestIdleCallback(done, { timeout: 100 }))),
  );
  await finger.lift();
  return (await phone.page.evaluate(() => (window as Timed).timing))!;
}

const DEDUCED = '[role=grid][aria-busy="false"]';

async function measureTurn(phone: Phone, game: Game, times: Times) {
  const note = (what: string, milliseconds: number) => (times[what] ??= []).push(milliseconds);
  const [suspect, ...rest] = game.play().taps;
  await phone.tap(`Ask about ${suspect}`, ...rest.slice(0, -1));
  const logged = await time(phone, phone.button(rest.at(-1)!), `main:not(:has(dialog)) ${DEDUCED}`);
  note("last tap of a turn to deductions", logged[0]);

  // A true check, taken back afterwards so that the game goes on as it would have.
  const seat = 1 + (times["last tap of a turn to deductions"].length % 5);
  const card = game.hands[seat].toSorted((a, b) => CARDS.indexOf(a) - CARDS.indexOf(b))[0];
  const cell = phone.cell(card, FAMILY[seat]);
  const [marked, deduced] = await time(phone, cell, '.cell[data-mark="check"]', DEDUCED);
  note("tap to painted mark", marked);
  note("tap to deductions", deduced);
  await phone.tap("Undo");
  return note;
}

async function slowPhone(phone: Phone) {
  const session = await phone.page.context().newCDPSession(phone.page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

function report(title: string, times: Times) {
  console.log(title);
  for (const [what, all] of Object.entries(times)) {
    const sorted = all.toSorted((a, b) => a - b);
    const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(0).padStart(4);
    console.log(
      `  ${what.padEnd(34)} median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, of ${all.length}`,
    );
  }
}

async function measureAdvice(phone: Phone, note: (what: string, milliseconds: number) => void) {
  const solved = await phone.progress.getByText("Make your accusation").isVisible();
  if (solved || !(await phone.button("Advice").isVisible())) return;
  await phone.tap("Advice", "Hall", "Lounge");
  await expect(phone.page.getByRole("list", { name: "Best questions" })).toHaveAttribute(
    "aria-busy",
    "false",
  );
  note(
    "advice for three rooms",
    (await time(phone, phone.button("Study"), '.questions[aria-busy="false"]'))[0],
  );
  await phone.tap("Done");
}

test("the floor: a page with nothing but a button", async ({ phone }) => {
  await phone.page.goto("about:blank");
  await phone.page.setContent(
    `<meta name="viewport" content="width=device-width"><button onclick="this.append('!')">Tap</button>`,
  );
  await slowPhone(phone);
  const times: number[] = [];
  while (times.length < 30) times.push(...(await time(phone, phone.page.getByRole("button"), "button")));
  report("An empty page", { "tap to paint": times });
  expect(times).toHaveLength(30);
});

for (const help of ["deduce", "odds"] as const) {
  test(`a whole six-player game: ${help}`, async ({ phone }) => {
    const [game, times] = [new Game(3), {}];
    await game.open(phone, 0, help);
    await slowPhone(phone);
    for (let turn = 0; turn < 30; turn++) await measureAdvice(phone, await measureTurn(phone, game, times));
    report(`Six players, 30 turns, level of help: ${help}`, times);
    expect(times).toHaveProperty("tap to deductions");
  });
}

for (const entries of [30, 300]) {
  test(`${entries} entries`, async ({ phone }) => {
    const [game, times] = [new Game(3), {}];
    await game.open(phone, entries, "odds");
    await slowPhone(phone);
    for (let turn = 0; turn < 12; turn++) await measureTurn(phone, game, times);
    report(`From ${entries} entries`, times);
    expect(times).toHaveProperty("tap to deductions");
  });
}
