import { Game } from "../support/game";
import { followHints, logLesson } from "../support/mysteries";
import type { Phone } from "../support/phone";
import { FAMILY } from "../support/test";
import type { Look } from "./look";

export async function walkAfterTheGame(phone: Phone, look: Look) {
  const game = new Game(2);
  const turns = Array.from({ length: 36 }, () => game.next());
  await game.openAs(phone, 0, turns.slice(0, 14), "odds");
  await phone.tap("Advice");
  await phone.sheet.getByRole("switch").tap();
  await phone.sheet.getByText(/^~\d+%$/).waitFor();
  await look("reading");
  await phone.tap("Done");
  await phone.pick(game.hands[2][0], "Gran", "Maybe");
  await phone.pick(game.hands[4][1], FAMILY[4], "Maybe");
  await look("reading-grid");
  await phone.tap("Advice", "Suppose…");
  await phone.sheet.getByRole("region", { name: "What would follow" }).waitFor();
  await look("suppose");

  await game.openAs(phone, 0, [...turns, game.unanswered(1, game.hands[1][0])], "deduce");
  await phone.tap("Cards");
  await look("cards-accusation");
  await phone.tap("Grid", "Case menu", "Players and cards", "Move or remove Gran", "Move up");
  await look("setup-order");
  await phone.tap("Close", "Case menu", "Game over", "Gran", "Close the case");
  await look("ending");
  await phone.tap("Enter the hand of Dad", ...game.hands[1]);
  await look("ending-hand");
  await phone.tap("Done", "Review the game");
  await phone.sheet.getByText("As good as any").or(phone.sheet.getByText("Better:")).first().waitFor();
  await look("review");
  for (const [part, name] of [
    ["Timeline", "review-timeline"],
    ["Round the table", "review-table"],
  ]) {
    await phone.sheet.getByRole("region", { name: part }).evaluate((region) => region.scrollIntoView());
    await look(name);
  }
  await phone.tap("Share");
  await phone.sheet.getByRole("img").waitFor();
  await look("review-picture");
  await phone.tap("Close", "Done", "Boxing Day");
  await look("cases-won");
  await phone.tap("The family’s record");
  await look("family");
}

export async function walkMysteries(phone: Phone, look: Look) {
  await phone.page.clock.setFixedTime("2027-01-05T12:00:00Z");
  await phone.page.goto("/");
  await phone.tap(/^Today’s case/);
  await look("mysteries");
  await phone.tap("Start the lesson");
  await phone.cards.waitFor();
  await look("mystery-lesson-logging");
  await logLesson(phone);
  await phone.tap("Do it for me");
  await look("mystery-lesson");
  await phone.tap("Home", /^Today’s case/, /^Fiendish/);
  for (let clue = 0; clue < 4; clue++) {
    if (await phone.button("Mark this clue").isVisible()) await phone.tap("Mark this clue");
    await phone.tap("Next clue");
  }
  await look("mystery");
  await phone.tap("Clues");
  await look("mystery-clues");
  await phone.tap("Done", "Home", /^Today’s case/, /^Gentle/, "Hint");
  await look("mystery-hint");
  await phone.tap("Done");
  await followHints(phone);
  await phone.tap("Accuse");
  await look("mystery-accuse");
  await phone.tap("Open the envelope");
  await look("mystery-solved");
  await phone.tap("Close");
  await look("mystery-closed");
  await phone.tap("More cases");
  await look("mysteries-solved");
}
