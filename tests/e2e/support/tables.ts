import { expect } from "@playwright/test";
import type { Phone } from "./phone";

export const expectLive = (phone: Phone, live = true) =>
  expect(phone.button(live ? "Live" : "On your own")).toBeVisible();

export const whichCard = (phone: Phone) => phone.page.getByRole("region", { name: /^Which did / });

export const entries = (phone: Phone) =>
  phone.page.getByRole("list", { name: "Entries", exact: true }).getByRole("listitem");

/** Opens the table by sharing it. */
export async function invite(host: Phone) {
  await host.tap("Share", /^Just the table/);
  const code = (await host.sheet.getByRole("definition").textContent()) ?? "";
  const link = await host.field("Link").inputValue();
  await host.tap("Close");
  return { code, link };
}

export async function sitDown(phone: Phone, link: string, seat: string, hand: string[] = []) {
  await phone.page.goto(link);
  await phone.tap("Continue here", seat, ...hand, "Start");
  await expectLive(phone);
}

type Saved = { case: { log?: { id: { author: number }; event: { shown?: object[] }; unsure?: true }[] } };

/** The saved log of the one case on a phone, as everyone at the table saw it. */
export async function publicLog(phone: Phone) {
  const [saved] = await phone.page.evaluate(() =>
    Object.entries(localStorage).flatMap(([key, text]) =>
      key.includes("case-") ? [JSON.parse(text) as Saved] : [],
    ),
  );
  return (saved.case.log ?? [])
    .filter(({ id }) => id.author !== 255)
    .map(({ event, unsure }) => ({
      ...event,
      shown: event.shown?.map((one) => ({ ...one, card: null })),
      unsure,
    }));
}
