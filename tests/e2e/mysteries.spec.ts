import { allClues, followHints, logLesson } from "./support/mysteries";
import type { Phone } from "./support/phone";
import { expect, test } from "./support/test";

async function openOn(phone: Phone, date: string) {
  await phone.page.clock.setFixedTime(date);
  await phone.page.goto("/");
  await phone.tap(/^Today’s case/);
}

/** Makes each check and cross by hand, as told. */
async function followLesson(phone: Phone) {
  const toDo = phone.progress.getByRole("paragraph");
  for (;;) {
    const text = await toDo.innerText();
    const [, cards, mark, player] =
      /^Give (.*) a (check|cross) under (.*):/.exec(text.replace(/[\u2066-\u2069]/g, "")) ?? [];
    if (text === "Tap Accuse.") break;
    if (cards === undefined) await phone.tap("Do it for me");
    else
      for (let tap = 0; tap < (mark === "check" ? 1 : 2); tap++)
        await phone
          .cell(cards.split(/, | and /)[0].replace(/^the /, ""), player === "you" ? "Detective" : player)
          .tap();
    await expect(toDo).not.toHaveText(text);
  }
}

test("the lesson is solved by doing what it says, and leaves no trace on real games", async ({ phone }) => {
  await phone.tap(/^Today’s case/, "Start the lesson");
  await logLesson(phone);
  await followLesson(phone);
  await phone.tap("Accuse", "Open the envelope");
  await expect(phone.sheet.getByRole("heading", { name: "Case cracked" })).toBeVisible();
  await expect(phone.sheet.getByRole("region", { name: "The key step" })).toContainText(
    /showed.*So \w+ holds/,
  );
  await phone.tap("More cases");
  await expect(phone.button("Start the lesson")).toBeHidden();
  await phone.tap("Close", "Home", "New case");
  await expect(phone.button(/^Same table again/)).toBeHidden();
  await phone.tap("Start");
  await expect(phone.card("Conservatory")).toBeVisible();
});

test("a date gives everyone one case, which survives a reload, and days in a row make a streak", async ({
  newPhone,
}) => {
  const [mum, dad] = [
    await newPhone({ timezoneId: "Europe/London", permissions: ["clipboard-read", "clipboard-write"] }),
    await newPhone({ timezoneId: "Pacific/Auckland" }),
  ];
  await openOn(mum, "2027-01-05T23:00:00Z");
  await openOn(dad, "2027-01-04T12:00:00Z");
  for (const phone of [mum, dad]) await phone.tap(/^Tricky/);
  const clues = await allClues(mum);
  expect(await allClues(dad)).toEqual(clues);

  await mum.tap("Hint", "Done");
  await mum.page.reload();
  await mum.tap("Home", /^Today’s case/, /^Tricky.*Begun/);
  const hints = await followHints(mum);
  await mum.tap("Accuse");
  const suspects = mum.sheet.getByRole("group", { name: "Suspects" });
  const right = await suspects.getByRole("button", { pressed: true }).innerText();
  await suspects.getByRole("button", { pressed: false }).first().tap();
  await mum.tap("Open the envelope");
  await expect(mum.sheet.getByRole("alert")).toBeVisible();
  await expect(mum.button("Open the envelope")).toBeDisabled();
  await mum.tap(right, "Open the envelope");
  await expect(mum.sheet).toContainText(`Solved in 2 tries, with ${hints} hints.`);

  await openOn(mum, "2027-01-06T08:00:00Z");
  await mum.tap(/^Gentle/);
  const more = await followHints(mum);
  await mum.tap("Accuse", "Open the envelope", "Share");
  await expect(mum.toast).toContainText("Result copied.");
  expect((await mum.page.evaluate(() => navigator.clipboard.readText())).split("\n").slice(0, 3)).toEqual([
    "Parlour: Case no. 371, Gentle",
    `Solved at the first try, with ${more} hints.`,
    "2 days in a row.",
  ]);
  await mum.tap("More cases", "Another Tricky case");
  await expect(mum.page.getByRole("heading", { level: 1 })).toHaveText("Extra: Tricky");
  expect(await allClues(mum)).not.toEqual(clues);
});

test("Mark this clue makes a clue's crosses and numbers in one step, and is no hint", async ({ phone }) => {
  await openOn(phone, "2027-01-05T12:00:00Z");
  await phone.tap(/^Fiendish/);
  const clue = phone.page.getByRole("region", { name: "Clue", exact: true });
  while (!/had none of them.*showed one of them/.test(await clue.innerText())) await phone.tap("Next clue");
  const marked = (mark: RegExp) => phone.grid.getByRole("button", { name: mark });
  await phone.tap("Mark this clue");
  await expect(phone.button("In the grid")).toBeDisabled();
  await expect(marked(/Number \d+$/)).toHaveCount(3);
  await expect(marked(/: Does not/).first()).toBeAttached();
  await phone.tap("Undo");
  await expect(marked(/Number|Does not/)).toHaveCount(0);
});

test("Home moves on to the new day's case at midnight", async ({ phone }) => {
  await phone.page.clock.install({ time: new Date(2027, 0, 5, 23, 50) });
  await phone.page.evaluate(() =>
    localStorage.setItem("parlour.solved-mysteries", '{"format":1,"value":{"any":true,"days":[20823]}}'),
  );
  await phone.page.goto("/");
  await expect(phone.button(/^Today’s case/)).toContainText("Solved. Streak: 1");
  await phone.page.clock.fastForward("20:00");
  await expect(phone.button(/^Today’s case/)).toContainText("To do. Streak: 1");
});
