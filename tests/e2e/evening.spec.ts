import { expect, FAMILY, test } from "./support/test";

test("a case is set up, marked, shared to a second phone, and all there offline", async ({
  phone,
  newPhone,
}) => {
  await phone.startCase(FAMILY, ["Miss Scarlett", "Rope", "Study"]);
  await phone.cell("Mrs White", "Dad").tap();
  await phone.pick("Dagger", "Uncle", "Maybe");
  await phone.pick("Kitchen", "Gran", "Does not");
  await phone.cardName("Dagger").tap();
  await phone.field("Note").fill("Uncle blinked");
  await phone.tap("Done");
  await phone.writeJournal("奶奶 is bluffing 🕵️");
  const link = await phone.shareLink("Everything");

  const second = await newPhone();
  await second.page.goto(link);
  await expect(second.page.getByText("with a hand, 3 marks, 1 note and a journal")).toBeVisible();
  await expect(second.page.getByText("This link shows Mum’s hand")).toBeVisible();
  await expect(second.page.getByRole("main")).not.toContainText(/Scarlett|Rope|Study|White|Dagger|Kitchen/);
  await second.tap("Open this case");
  await second.waitUntilInstalled();
  await second.page.context().setOffline(true);
  await second.cell("Hall", "Auntie").tap();
  await second.page.reload();

  await expect(second.players).toHaveText(["Mum, You", ...FAMILY.slice(1)]);
  await second.expectMark("Rope", "Mum", "Mine or seen");
  await second.expectMark("Mrs White", "Dad", "Holds it");
  await second.expectMark("Dagger", "Uncle", "Maybe");
  await second.expectMark("Kitchen", "Gran", "Does not");
  await second.expectMark("Hall", "Auntie", "Holds it");
  await second.expectJournal("奶奶 is bluffing 🕵️");
  await second.cardName("Dagger").tap();
  await expect(second.field("Note")).toHaveValue("Uncle blinked");
});
