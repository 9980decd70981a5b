import { expect } from "@playwright/test";
import type { Phone } from "./phone";

/** Takes hints, and has each one marked, until only the accusation is left. Returns how many it took. */
export async function followHints(phone: Phone) {
  for (let taken = 0; ; taken++) {
    await phone.tap("Hint");
    await expect(phone.sheet).toHaveAccessibleName("Hint");
    if (!(await phone.button("Do it for me").isVisible())) {
      await phone.tap("Done");
      return taken;
    }
    await phone.tap("Do it for me");
  }
}

export async function allClues(phone: Phone) {
  await phone.tap("Clues");
  const clues = phone.sheet.getByRole("listitem");
  await expect(clues.first()).toBeVisible();
  const texts = await clues.allTextContents();
  await phone.tap("Done");
  return texts;
}

/** Logs each turn that is read out, tapping what it says. */
export async function logLesson(phone: Phone) {
  const toDo = phone.page.getByRole("region", { name: "Lesson" }).getByRole("strong");
  await expect(phone.cards).toBeVisible();
  while (await phone.cards.isVisible()) {
    const text = await toDo.innerText();
    const [, names] =
      /(?:[Tt]ap|saw) (.*?)(, above|, below|, so|\.$)/.exec(text.replace(/[\u2066-\u2069]/g, "")) ?? [];
    if (text.includes("above")) await phone.tap(`Asked by ${names === "Me" ? "Detective" : names}`);
    else await phone.tapTurn(names.split(/, | and /)[0]);
    await expect(toDo).not.toHaveText(text);
  }
}
