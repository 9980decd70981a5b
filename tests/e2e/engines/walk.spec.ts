// One walk through the app in each engine that Playwright's Chromium does not cover.
import { longHand } from "../support/deals";
import { entries, invite, sitDown } from "../support/tables";
import { expect } from "../support/test";
import { matchAPair, pictureOverflows, showsBack } from "./boards";
import { test } from "./test";

const PLAYERS = ["Mum", "Dad", "Gran"];
const CREATURE = /^(Critter|Nidoran|Farfetch|Mr\. Mime)/;

for (const engine of ["webkit", "firefox"] as const) {
  test.describe(`in ${engine}`, () => {
    test.use({ engine });

    test("a notebook is kept, shared and joined, and each game is played", async ({
      tab,
      newPhone,
      server,
      pokeApi,
    }) => {
      // The other player, in Chromium.
      const dad = await newPhone({ reducedMotion: "reduce" });

      await test.step("set up a case", async () => {
        await tab.expectShown("button", "New case");
        await tab.screenshot("home");
        await tab.tap("New case", "3 players");
        for (const [place, name] of PLAYERS.entries()) await tab.type(`Name in seat ${place + 1}`, name);
        await tab.screenshot("setup");
        await tab.tap(/^More options/, "Paper", "Start", "Later");
        await tab.expectShown("grid", "Notebook");
      });

      await test.step("mark by a tap, and by a long press", async () => {
        await tab.tap("Mrs White, Dad: Empty");
        await tab.expectShown("button", "Mrs White, Dad: Holds it");
        await tab.longPress("Dagger, Gran: Empty", "Dagger · Gran");
        await tab.screenshot("marks");
        await tab.tap("Maybe");
        await tab.expectShown("button", "Dagger, Gran: Maybe");
        await tab.screenshot("grid");
      });

      await test.step("log a turn", async () => {
        await tab.tap("Log a turn", /^Professor Plum, /, /^Rope, /, /^Hall, /);
        await tab.screenshot("turn");
        await tab.tap("Nobody", "Log");
        await tab.expectText("list", "Turns", /Plum.*Rope.*Hall/s);
        await tab.screenshot("log");
        await tab.tap("Done");
      });

      await test.step("share the table", async () => {
        await tab.tap("Share", /^Just the table/);
        const link = await (await tab.find("textbox", "Link")).getAttribute("value");
        await tab.screenshot("share");
        await tab.tap("Copy link");
        await tab.expectText("status", "Messages", /Link copied/);
        await sitDown(dad, link ?? "", "Dad");
        await dad.tap("Log");
        await expect(entries(dad)).toHaveText([/Plum.*Rope.*Hall/]);
      });

      await test.step("join a live table", async () => {
        await dad.page.goto("/");
        await dad.startCase(["Dad", "Mum", "Auntie"]);
        await tab.open((await invite(dad)).link);
        await tab.expectShown("button", "Join");
        await tab.screenshot("invitation");
        await tab.tap("Mum", "Start");
        await tab.expectShown("button", "Live");
        await dad.logTurn(["Mrs Peacock", "Spanner", "Study", "Auntie", "Study"]);
        await dad.page.close();
        await tab.tap("Log");
        await tab.expectText("list", "Turns", /Peacock.*Spanner.*Study/s);
        await tab.tap("Done");
        await tab.screenshot("live");
      });

      await test.step("reload offline", async () => {
        await expect.poll(() => tab.run(() => navigator.serviceWorker.controller?.state)).toBe("activated");
        await server.crash();
        await tab.reload();
        await tab.expectShown("button", "On your own");
        await tab.screenshot("offline");
        await tab.tap("Log");
        await tab.expectText("list", "Turns", /Peacock.*Spanner.*Study/s);
        await server.restart();
      });

      await test.step("pick a card in Don’t Click Twice", async () => {
        await tab.open(`${server.url}/click-twice`);
        await tab.tap(CREATURE);
        await tab.expectText("status", "Score", /^1$/);
        expect(pokeApi.listRequests()).toHaveLength(1);
        await tab.waitUntilReady(CREATURE);
        await tab.screenshot("click-twice");
        const overflows = await tab.run(pictureOverflows, await tab.find("group", "Cards"));
        expect.soft(overflows, "Each picture stays in its row").toEqual([0, 0, 0, 0]);
      });

      await test.step("match two tiles in Pairs", async () => {
        await tab.tap("Home", /^Pairs/, "Numbers", "Start");
        const pair = await matchAPair(tab);
        for (const tile of pair) await tab.expectShown("button", new RegExp(`^Tile ${tile}: .*, matched`));
        const backs = async () => {
          const screen = await tab.screenshot("pairs");
          // Of eight faces, one has come up twice long before the last tile.
          return {
            matched: await showsBack(tab, screen, pair[0]),
            faceDown: await showsBack(tab, screen, 16),
          };
        };
        await expect.soft
          .poll(backs, "Only a tile that is face down shows its back")
          .toEqual({ matched: false, faceDown: true });
      });

      await test.step("play a card in Suit Clash", async () => {
        await tab.run((deal: string) => localStorage.setItem("parlour.game-suit-clash", deal), longHand(0));
        await tab.open(`${server.url}/suit-clash`);
        await tab.tap("10 of hearts");
        const hand = await tab.find("group", "Your hand");
        await expect
          .poll(() => tab.run((cards: HTMLElement) => cards.querySelectorAll("button").length, hand))
          .toBe(34);
        await tab.screenshot("suit-clash");
      });

      // Firefox puts each request to the user. Not every WebKit has a way to ask.
      const once = await tab.run(() => Number(Boolean(navigator.storage?.persist)));
      expect.soft((await tab.seen()).storageRequests, "Persistent storage is asked for once").toBe(once);
    });
  });
}
