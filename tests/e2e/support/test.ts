import { readFileSync } from "node:fs";
import { test as base, expect, type BrowserContext, type BrowserContextOptions } from "@playwright/test";
import { Phone } from "./phone";
import { startServer } from "./servers";

export { expect };

export const FAMILY = ["Mum", "Dad", "Gran", "Grandad", "Auntie", "Uncle"];

export const fixture = (name: string) => readFileSync(`tests/fixtures/v1/${name}`, "utf8");
export const payloadOf = (link: string) => link.trim().split("#")[1];

type Fixtures = {
  /** Opens another phone, with storage of its own. Any error on any of its pages fails the test. */
  newPhone: (options?: BrowserContextOptions) => Promise<Phone>;
  /** A phone at the home screen. */
  phone: Phone;
};

export const test = base.extend<Fixtures, { server: Awaited<ReturnType<typeof startServer>> }>({
  server: [
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  newPhone: async ({ browser, server }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      contexts.push(context);
      context.on("weberror", (fault) => faults.push(String(fault.error())));
      context.on("console", (message) => {
        // The friendly page comes with its true status, which the browser logs.
        const unknownPage = message.text().includes("404") && !/\.\w+$/.test(message.location().url);
        if (message.type() === "error" && !unknownPage) faults.push(message.text());
      });
      await context.addInitScript(() =>
        addEventListener("securitypolicyviolation", (event) =>
          console.error(`Policy: ${event.violatedDirective}`),
        ),
      );
      return new Phone(await context.newPage());
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },

  phone: async ({ newPhone }, use) => {
    const phone = await newPhone();
    await phone.page.goto("/");
    await use(phone);
  },
});
