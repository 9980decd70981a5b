// What it costs to open the app, for docs/performance.md. It reports figures and judges none.
import { Game } from "../support/game";
import type { Phone } from "../support/phone";
import { expect, test } from "../support/test";
import { repeatVisit } from "../support/visits";

test.describe.configure({ mode: "serial" });

const VISITS = 11;

/** Opens the home screen, and returns the encoding that the server chose for the app's code. */
async function firstVisit(phone: Phone) {
  const code = phone.page.waitForResponse(/\.wasm$/);
  await phone.page.goto("/");
  await expect(phone.button("New case")).toBeVisible();
  return (await (await code).headerValue("content-encoding")) ?? "uncompressed";
}

function reportBytes(what: string, encoding: string, bytes: number) {
  const size = (bytes / 1000).toFixed(0).padStart(5);
  console.log(`First visit, ${what.padEnd(34)} ${size} KB (${encoding}); the aim is 700 KB`);
}

async function reportVisits(what: string, visit: () => Promise<number>) {
  const times: number[] = [];
  while (times.length < VISITS) times.push(await visit());
  times.sort((a, b) => a - b);
  const [median, worst] = [(VISITS - 1) / 2, VISITS - 1].map((at) => times[at].toFixed(0).padStart(4));
  console.log(
    `Repeat visit, ${what.padEnd(22)} median ${median} ms, worst ${worst} ms, of ${VISITS}; the aim is 1000 ms`,
  );
}

test("a first visit, until the app is usable", async ({ newPhone, network }) => {
  // The worker starts fetching as the app starts, and the app does not wait for it.
  const phone = await newPhone({ baseURL: network.url, serviceWorkers: "block" });
  const encoding = await firstVisit(phone);
  reportBytes("until usable", encoding, network.downloaded());
  expect(network.downloaded()).toBeGreaterThan(0);
});

test("a first visit, until the app works offline", async ({ newPhone, network }) => {
  const phone = await newPhone({ baseURL: network.url });
  const encoding = await firstVisit(phone);
  await phone.waitUntilInstalled();
  reportBytes("with the service worker's fetches", encoding, network.downloaded());
  expect(network.downloaded()).toBeGreaterThan(0);
});

test("a first visit over plain http, with neither Brotli nor a worker", async ({ newPhone, network }) => {
  const phone = await newPhone({ baseURL: network.url.replace("localhost", "parlour.test") });
  const encoding = await firstVisit(phone);
  reportBytes("over plain http", encoding, network.downloaded());
  expect(network.downloaded()).toBeGreaterThan(0);
});

test("repeat visits to the home screen", async ({ phone }) => {
  await phone.waitUntilInstalled();
  const context = phone.page.context();
  await reportVisits("home screen", () => repeatVisit(context, "/", "button", "New case"));
  expect(context.pages()).toHaveLength(1);
});

test("repeat visits to a case of 30 turns", async ({ phone }) => {
  await phone.waitUntilInstalled();
  await new Game(3).open(phone, 30, "odds");
  const context = phone.page.context();
  // Each tab remembers its own open case.
  await context.addInitScript(
    (id) => location.host && sessionStorage.setItem("parlour.open-case", id!),
    await phone.page.evaluate(() => sessionStorage.getItem("parlour.open-case")),
  );
  await reportVisits("grid of a 30-turn case", () =>
    repeatVisit(context, "/notebook", "[role=grid]", "Rope"),
  );
  expect(context.pages()).toHaveLength(1);
});
