// The browser figures in docs/performance.md. It reports times and judges none.
import type { Locator } from "@playwright/test";
import { settle } from "../support/audit";
import { backupOfGames, CARDS, Game } from "../support/game";
import type { Phone } from "../support/phone";
import { expect, FAMILY, test } from "../support/test";
import { repeatVisit } from "../support/visits";
import { median } from "./median";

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
          // A task posted during a frame runs once that is painted, and this one ahead of the app's own.
          await scheduler.postTask(() => undefined, { priority: "user-blocking" });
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
  // Only for this tap, since a slowed page keeps a core busy even while it is idle.
  const session = await phone.page.context().newCDPSession(phone.page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  // A real finger is down for a moment, and finding the target was the test's work, not the app's.
  await phone.page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestIdleCallback(done, { timeout: 100 }))),
  );
  await finger.lift();
  const times = (await phone.page.evaluate(() => (window as Timed).timing))!;
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await session.detach();
  return times;
}

const DEDUCED = ':is([role=grid], .cards)[aria-busy="false"]';
const FLOOR = "a page with one button";

/** Times taps in the notebook, each beside one on a bare page, so that both meet the same machine. */
class Stopwatch {
  readonly times: Times = {};

  constructor(
    readonly phone: Phone,
    readonly bare: Phone,
  ) {}

  static async start(phone: Phone, bare: Phone) {
    await bare.page.setContent(
      `<meta name="viewport" content="width=device-width"><button onclick="this.append('!')">Tap</button>`,
    );
    return new Stopwatch(phone, bare);
  }

  note(what: string, milliseconds: number) {
    (this.times[what] ??= []).push(milliseconds);
  }

  async floor() {
    this.note(FLOOR, (await time(this.bare, this.bare.page.getByRole("button"), "button"))[0]);
  }

  async turn(game: Game) {
    const { phone } = this;
    const taps = game.play().taps;
    const [first] = await time(phone, phone.card(taps[0]), ".cards [aria-pressed=true]");
    this.note("a card picked", first);
    await phone.tapTurn(...taps.slice(1, -1));
    const logged = `${DEDUCED}:not(:has([aria-pressed=true]))`;
    this.note(
      "a turn's deductions",
      (await time(phone, phone.card(taps.at(-1)!).or(phone.button(taps.at(-1)!)), logged))[0],
    );
    await this.floor();
  }

  /** A true check, taken back afterwards so that the game goes on as it would have. */
  async mark(game: Game, seat: number) {
    const { phone } = this;
    const card = game.hands[seat].toSorted((a, b) => CARDS.indexOf(a) - CARDS.indexOf(b))[0];
    await phone.tap("Grid");
    const [marked, deduced] = await time(
      phone,
      phone.cell(card, FAMILY[seat]),
      '.cell[data-mark="check"]',
      DEDUCED,
    );
    this.note("a mark", marked);
    this.note("a mark's deductions", deduced);
    await phone.button("Undo").last().tap();
    await phone.tap("Cards");
    await this.floor();
  }

  async advice() {
    const { phone } = this;
    const solved = await phone.progress.getByText("Make your accusation").isVisible();
    if (solved || !(await phone.button("Advice").isVisible())) return;
    this.note(
      "advice for every room",
      (await time(phone, phone.button("Advice"), '.questions[aria-busy="false"]'))[0],
    );
    await phone.tap("Done");
  }

  /** A solved case has nothing to read. */
  async reading(entries: number) {
    const { phone } = this;
    if (await phone.progress.getByText("Make your accusation").isVisible()) return;
    await phone.tap("Advice");
    await phone.sheet.locator('.questions[aria-busy="false"]').waitFor();
    const toggle = phone.sheet.getByRole("switch");
    const [switched, read] = await time(phone, toggle, "[role=switch][aria-checked=true]", ".best-guess");
    this.note("the switch", switched);
    this.note(`a reading of ${entries} turns`, read);
    await toggle.tap();
    await this.floor();
  }

  report(title: string) {
    console.log(title);
    const at = (what: string, share: number) => {
      const sorted = this.times[what].toSorted((a, b) => a - b);
      return sorted[Math.ceil(share * sorted.length) - 1];
    };
    for (const [what, all] of Object.entries(this.times)) {
      const figure = (share: number) =>
        `${at(what, share).toFixed(0).padStart(4)} ms (${(at(what, share) / at(FLOOR, share)).toFixed(2)} times)`;
      console.log(
        `  ${what.padEnd(24)} median ${figure(0.5)}, 95th percentile ${figure(0.95)}, of ${all.length}`,
      );
    }
  }
}

function reportRatio(what: string, large: number[], small: number[]) {
  const [over, under] = [median(large), median(small)];
  console.log(
    `${what}: median ${over.toFixed(0)} ms against ${under.toFixed(0)} ms (${(over / under).toFixed(2)} times), of ${large.length}`,
  );
}

test.use({ view: "cards" });

for (const [help, entries, turns] of [
  ["deduce", 0, 30],
  ["odds", 0, 30],
  ["odds", 300, 12],
] as const) {
  test(`${turns} turns after ${entries}, with help: ${help}`, async ({ phone, newPhone }) => {
    const game = new Game(3);
    await game.open(phone, entries, help);
    const watch = await Stopwatch.start(phone, await newPhone());
    for (let turn = 0; turn < turns; turn++) {
      await watch.turn(game);
      await watch.mark(game, 1 + (turn % 5));
      await watch.advice();
    }
    watch.report(test.info().title);
    expect(watch.times["a mark"]).toHaveLength(turns);
  });
}

for (const help of ["deduce", "odds"] as const) {
  test(`a mark after 300 turns against one after 30, with help: ${help}`, async ({ newPhone }) => {
    const [bare, watches] = [await newPhone(), [] as Stopwatch[]];
    for (const turns of [300, 30]) {
      const phone = await newPhone();
      await new Game(3).open(phone, turns, help);
      watches.push(await Stopwatch.start(phone, bare));
    }
    // In turn, and each first as often as the other, so that both meet the same machine.
    for (let round = 0; round < 30; round++) {
      for (const place of [round % 2, 1 - (round % 2)])
        await watches[place].mark(new Game(3), 1 + (round % 5));
    }
    const [long, short] = watches;
    for (const what of ["a mark", "a mark's deductions"]) {
      reportRatio(`After 300 turns against 30, ${help}, ${what}`, long.times[what], short.times[what]);
    }
    expect(long.times["a mark"]).toHaveLength(30);
  });
}

test("starting with 1,000 cases of 40 turns against with one", async ({ newPhone }) => {
  const libraries = [];
  for (const count of [1000, 1]) {
    const phone = await newPhone();
    await phone.page.goto("/settings");
    await phone.restore(backupOfGames(count, 40));
    await expect(phone.page.getByRole("alert")).toHaveText(/^Restored 1(,?000 cases| case)\.$/, {
      timeout: 90_000,
    });
    await phone.waitUntilInstalled();
    libraries.push({ context: phone.page.context(), times: [] as number[] });
  }
  for (let round = 0; round < 9; round++) {
    for (const { context, times } of libraries)
      times.push(await repeatVisit(context, "/", "button", "Night 0"));
  }
  reportRatio("Starting with 1,000 cases against one", libraries[0].times, libraries[1].times);
});

test("reading the questions", async ({ phone, newPhone }) => {
  const watch = await Stopwatch.start(phone, await newPhone());
  for (const entries of [3, 9, 15]) {
    for (const seed of [1, 2, 3, 4, 5, 6, 7]) {
      await new Game(seed).open(phone, entries, "odds");
      await watch.reading(entries);
    }
  }
  watch.report("Reading the questions");
  expect(watch.times["a reading of 3 turns"]).toHaveLength(7);
});

test("making a case to solve", async ({ phone, newPhone }) => {
  const watch = await Stopwatch.start(phone, await newPhone());
  for (let round = 0; round < 15; round++) {
    for (const level of ["Gentle", "Tricky", "Fiendish"]) {
      await phone.tap(/^Today’s case/);
      watch.note(level, (await time(phone, phone.button(`Another ${level} case`), "[role=grid]"))[0]);
      await phone.tap("Home");
    }
    await watch.floor();
  }
  watch.report("Making a case to solve");
  expect(watch.times.Fiendish).toHaveLength(15);
});

test("All cases", async ({ phone, newPhone }) => {
  await new Game(3).open(phone, 10, "deduce");
  const saved = JSON.stringify(new Game(3).savedAfter(10));
  const watch = await Stopwatch.start(phone, await newPhone());
  for (const count of [20, 1000]) {
    await phone.page.evaluate(
      ({ count, saved }) => {
        const key = (number: number) => `parlour.case-${String(number).padStart(16, "0")}`;
        for (let number = 2; number <= count; number++)
          localStorage[key(number)] = saved.replace("Boxing", String(number));
      },
      { count, saved },
    );
    await phone.page.reload();
    for (let round = 0; round < 9; round++) {
      watch.note(`${count} cases`, (await time(phone, phone.button("Boxing Day"), ".case-list"))[0]);
      await phone.tap("Close");
      await watch.floor();
    }
  }
  watch.report("Opening All cases");
  await phone.tap("Boxing Day");
  await expect(phone.button("Show older cases (988)")).toBeVisible();
});
