import { readFileSync } from "node:fs";
import {
  test as base,
  expect,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
} from "@playwright/test";
import { startNetwork, type Network } from "./network";
import { Phone } from "./phone";
import { startPokeApi, type PokeApi } from "./pokeapi";
import { countRefusals, tapPatiently } from "./refusals";
import { startServer } from "./servers";

export { expect };

export const FAMILY = ["Mum", "Dad", "Gran", "Grandad", "Auntie", "Uncle"];

export const fixture = (name: string) => readFileSync(`tests/fixtures/v1/${name}`, "utf8");
export const payloadOf = (link: string) => link.trim().split("#")[1];

type Fixtures = {
  server: Awaited<ReturnType<typeof startServer>>;
  /** A way to the server that can be broken. Give its address to a phone as `baseURL`. */
  network: Network;
  /** Opens another phone, with storage of its own. Any error on any of its pages fails the test. */
  newPhone: (options?: BrowserContextOptions, inBrowser?: Pick<Browser, "newContext">) => Promise<Phone>;
  /** A phone at the home screen. */
  phone: Phone;
  /** Every phone is pointed at it. */
  pokeApi: PokeApi;
  /** The view that each phone has chosen before the test. A new phone would show the cards. */
  view: "grid" | "cards";
};

export const test = base.extend<Fixtures>({
  view: ["grid", { option: true }],

  server: async ({}, use) => {
    const server = await startServer();
    await use(server);
    await server.stop();
  },

  network: async ({ server }, use) => {
    const network = await startNetwork(server.port);
    await use(network);
    network.stop();
  },

  pokeApi: async ({}, use) => {
    const pokeApi = await startPokeApi();
    await use(pokeApi);
    pokeApi.stop();
  },

  newPhone: async ({ browser, server, pokeApi, view }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (options, inBrowser = browser) => {
      const context = await inBrowser.newContext({ baseURL: server.url, ...options });
      contexts.push(context);
      context.on("weberror", (fault) => faults.push(fault.error().stack || String(fault.error())));
      context.on("console", (message) => {
        // The friendly page comes with its true status, which the browser logs.
        const unknownPage = message.text().includes("404") && !/\.\w+$/.test(message.location().url);
        // The browser also logs each request that the test has made fail.
        const outsideFailure =
          message.location().url.startsWith(pokeApi.url) ||
          // The tab's icon and the cards' pictures are asked for when needed, even of a host that the test has taken away.
          (/\/(icon-192\.png|pictures-\w+\.css)$/.test(message.location().url) &&
            message.text().includes("net::ERR_")) ||
          // Nor can the second module come then. The app says so, and tries again.
          (/\/(second-\w+\.wasm|loader-\w+\.js)$/.test(message.location().url) &&
            /net::ERR_|Failed to fetch/.test(message.text())) ||
          // Not every phone can look up a host's lasting name.
          /\.local:\d+\/healthz$/.test(message.location().url) ||
          /^WebSocket connection to .* failed/.test(message.text());
        if (message.type() === "error" && !unknownPage && !outsideFailure)
          faults.push(`${message.text()} at ${message.location().url}`);
      });
      await context.addInitScript(() =>
        addEventListener("securitypolicyviolation", (event) =>
          console.error(`Policy: ${event.violatedDirective}`),
        ),
      );
      await context.addInitScript(countRefusals);
      await context.addInitScript(
        (settings) => {
          // A blank page has no storage, nor has the browser's own for an error.
          if (!location.protocol.startsWith("http")) return;
          for (const [key, value] of Object.entries(settings)) localStorage[`parlour.${key}`] ??= value;
        },
        { ...pokeApi.settings, ...(view === "grid" && { "grid-view": "yes" }) },
      );
      const page = await context.newPage();
      tapPatiently(page);
      return new Phone(page);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },

  phone: async ({ newPhone }, use) => {
    const phone = await newPhone();
    await phone.page.goto("/");
    await phone.button("New case").waitFor();
    await use(phone);
  },
});

/** A stand-in for one of the browser's services writes what it was asked in the root element's `data-` attributes. */
export const expectNoted = (phone: Phone, name: string, value: string) =>
  expect(phone.page.locator("html")).toHaveAttribute(`data-${name}`, value);
