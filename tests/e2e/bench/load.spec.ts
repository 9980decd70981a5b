// What it costs to open the app, for docs/performance.md. It reports figures and judges none.
import type { BrowserContext } from "@playwright/test";
import { Game } from "../support/game";
import type { Network } from "../support/network";
import type { Phone } from "../support/phone";
import { startServer } from "../support/servers";
import { invite } from "../support/tables";
import { expect, FAMILY, test } from "../support/test";
import { repeatVisit, SECOND_MODULE } from "../support/visits";
import { median } from "./median";

test.describe.configure({ mode: "serial" });
test.use({ view: "cards" });

const VISITS = 11;
/** The web app of the commit that `--against` names. */
const EARLIER_SITES = [process.env.PARLOUR_EARLIER_SITE].filter(Boolean);

/** Opens an invitation and takes a seat. Returns the encoding that the server chose for the app's code. */
async function joinAsGuest(guest: Phone, host: Phone) {
  await host.startCase(FAMILY);
  const { pathname, hash } = new URL((await invite(host)).link);
  const code = guest.page.waitForResponse(/\/parlour-\w+\.wasm$/);
  await guest.page.goto(pathname + hash);
  await guest.tap("Join", "Dad");
  await expect(guest.button("Start")).toBeVisible();
  return (await (await code).headerValue("content-encoding")) ?? "uncompressed";
}

function reportBytes(what: string, encoding: string, network: Network) {
  const size = (network.downloaded() / 1000).toFixed(0).padStart(5);
  console.log(`First visit, ${what.padEnd(34)} ${size} KB (${encoding})`);
}

for (const [what, host] of [
  ["until usable; the aim is 900 KB", "localhost"],
  ["the same over plain http", "parlour.test"],
]) {
  test(`a first visit, ${what}`, async ({ phone, newPhone, network }) => {
    // The app waits for neither the service worker nor the second module, so both are held back.
    const baseURL = network.url.replace("localhost", host);
    const guest = await newPhone({ baseURL, serviceWorkers: "block" });
    await guest.page.route(SECOND_MODULE, () => undefined);
    reportBytes(what, await joinAsGuest(guest, phone), network);
    expect(network.downloaded()).toBeGreaterThan(0);
  });
}

test("a first visit, until all of the app works offline", async ({ phone, newPhone, network }) => {
  const guest = await newPhone({ baseURL: network.url });
  const encoding = await joinAsGuest(guest, phone);
  await guest.waitUntilInstalled();
  reportBytes("until it all works offline", encoding, network);
  expect(network.downloaded()).toBeGreaterThan(0);
});

async function installWithCase(phone: Phone) {
  await phone.page.addInitScript(() => location.host && localStorage.setItem("parlour.grid-view", "yes"));
  await new Game(3).open(phone, 30, "odds");
  await phone.waitUntilInstalled();
  const context = phone.page.context();
  // Each tab remembers its own open case.
  await context.addInitScript(
    (id) => location.host && sessionStorage.setItem("parlour.open-case", id!),
    await phone.page.evaluate(() => sessionStorage.getItem("parlour.open-case")),
  );
  return context;
}

/** Visits each build in turn, so that a machine's slow spell falls on both. */
async function reportVisits(builds: BrowserContext[], what: string, ...visit: [string, string, string]) {
  const times = builds.map((): number[] => []);
  for (let round = 0; round < VISITS; round++)
    for (const [build, context] of builds.entries()) times[build].push(await repeatVisit(context, ...visit));
  const [now, earlier] = times;
  const inWords = (all: number[]) =>
    `median ${median(all).toFixed(0)} ms, worst ${Math.max(...all).toFixed(0)} ms`;
  console.log(`Repeat visit, ${what}: ${inWords(now)}, of ${VISITS}`);
  if (!earlier) return;
  const ratio = median(now.map((time, round) => time / earlier[round]));
  console.log(`  The earlier build: ${inWords(earlier)}. This one takes ${ratio.toFixed(2)} times as long`);
}

test("repeat visits", async ({ newPhone }) => {
  const builds = [await installWithCase(await newPhone())];
  const earlier = await Promise.all(EARLIER_SITES.map((site) => startServer([], site)));
  for (const { url } of earlier) builds.push(await installWithCase(await newPhone({ baseURL: url })));
  await reportVisits(builds.slice(0, 1), "the page's first frame", "/notebook", "#boot", "Parlour");
  await reportVisits(builds, "home screen", "/", "button", "New case");
  await reportVisits(builds, "grid of a 30-turn case", "/notebook", "[role=grid]", "Rope");
  expect(builds[0].pages()).toHaveLength(1);
  for (const server of earlier) await server.stop();
});
