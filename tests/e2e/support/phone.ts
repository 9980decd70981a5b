import { expect, type FileChooser, type Locator, type Page } from "@playwright/test";
import { heldClocks, tapUntilTaken } from "./refusals";

export type Level = "Paper" | "Clerk" | "Deduce" | "Odds";

const literal = (text: string) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

/** One person's phone, driven by touch. */
export class Phone {
  constructor(readonly page: Page) {}

  get clockIsHeld() {
    return heldClocks.has(this.page);
  }

  /** From now on, the app's time passes only when the test winds it on. */
  async holdClock() {
    await this.page.clock.pauseAt(Date.now() + 10_000);
    await this.page.reload();
    heldClocks.add(this.page);
  }

  /** As when the player switches to another app, or comes back. */
  async setHidden(hidden: boolean) {
    await this.page.evaluate((value) => {
      if (value) Object.defineProperty(document, "hidden", { value, configurable: true });
      else Reflect.deleteProperty(document, "hidden");
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  async middleOf(target: Locator) {
    const box = await target.boundingBox();
    if (!box) throw new Error("There is nothing to tap");
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** Taps at once, whether or not the target is ready for it. */
  async quickTap(target: Locator) {
    const { x, y } = await this.middleOf(target);
    await tapUntilTaken(this.page, () => this.page.touchscreen.tap(x, y));
  }

  get sheet() {
    return this.page.getByRole("dialog");
  }

  get toast() {
    return this.page.getByRole("status", { name: "Messages" });
  }

  get progress() {
    return this.page.getByRole("region", { name: "Progress" });
  }

  get grid() {
    return this.page.getByRole("grid", { name: "Notebook" });
  }

  get cards() {
    return this.page.getByRole("region", { name: "Cards", exact: true });
  }

  /** The question under the cards, with its answers. */
  get bar() {
    return this.page.getByRole("region", { name: "Log a turn" });
  }

  /** The heads of the grid's columns, which every category repeats. */
  get players() {
    return this.grid
      .getByRole("row")
      .first()
      .getByRole("columnheader")
      .filter({ hasNotText: /^Suspects/ });
  }

  card(name: string) {
    return this.cards.getByRole("button", { name: new RegExp(`^${literal(name)}, `) });
  }

  /** A button on the open sheet, or on the screen when no sheet is open. */
  button(name: string | RegExp) {
    // A turn is tapped in alike on every phone, though its owner's button says more.
    if (typeof name === "string" && name.startsWith("Asked by "))
      name = new RegExp(`^${literal(name)}(, Me)?$`);
    return this.page.locator("dialog, main:not(:has(dialog))").getByRole("button", { name, exact: true });
  }

  field(name: string | RegExp) {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  cell(card: string, player: string) {
    return this.grid.getByRole("button", { name: new RegExp(`^${literal(card)}, ${literal(player)}: `) });
  }

  cardName(card: string) {
    return this.grid
      .getByRole("rowheader", { name: new RegExp(`^${literal(card)}(,|$)`) })
      .getByRole("button");
  }

  async tap(...names: (string | RegExp)[]) {
    for (const name of names) await this.button(name).tap();
  }

  async expectMark(card: string, player: string, mark: string) {
    await expect(this.cell(card, player)).toHaveAccessibleName(`${card}, ${player}: ${mark}`);
  }

  get chosenBox() {
    return this.button(/^Edition /);
  }

  get boxes() {
    return this.sheet.getByRole("region", { name: "Editions" });
  }

  async chooseBox(title: string) {
    await this.chosenBox.tap();
    await this.boxes.getByRole("button", { name: title, exact: true }).tap();
    await expect(this.boxes).toBeHidden();
  }

  async fillSetup(players: string[]) {
    await this.tap(`${players.length} players`);
    for (const [place, name] of players.entries()) await this.field(`Name in seat ${place + 1}`).fill(name);
  }

  /** Taps a new case's hand on the cards, and says so if that is not a full one. */
  async enterHand(hand: string[] = []) {
    const bar = this.page.getByRole("region", { name: "Tap the cards in your hand" });
    for (const name of hand) {
      await expect(bar).toBeVisible();
      await this.card(name).tap();
    }
    await expect(bar.or(this.button(/^(Grid|Cards)$/).and(this.page.locator(":enabled")))).toBeVisible();
    if (await bar.isVisible()) await bar.getByRole("button").tap();
    await expect(bar).toBeHidden();
  }

  async startCase(players: string[], hand: string[] = [], help: Level = "Paper") {
    await this.tap("New case");
    await this.fillSetup(players);
    await this.tap(/^More options/, help, "Start");
    await this.enterHand(hand);
    await expect(this.grid.or(this.cards)).toBeVisible();
  }

  async waitForDeductions() {
    await expect(this.grid.or(this.cards)).toHaveAttribute("aria-busy", "false");
  }

  /** Taps cards, and the buttons round them. From the Grid, it first brings up the cards. */
  async tapTurn(...names: string[]) {
    await expect(this.grid.or(this.cards)).toBeAttached();
    if (!(await this.cards.isVisible())) await this.tap(/^(Log a|Finish the) turn$/);
    for (const name of names) await this.card(name).or(this.button(name)).last().tap();
  }

  /** The taps that log a turn: three cards, who showed, and the card if it is asked for. */
  async logTurn(names: string[]) {
    await this.tapTurn(...names);
    await expect(this.cards.getByRole("button", { pressed: true })).toHaveCount(0);
  }

  /** Taps a turn in the log, and then what to change in it. */
  async correct(number: number, ...names: string[]) {
    if (!(await this.sheet.isVisible())) await this.tap("Log");
    await this.tap(new RegExp(`^${number} `));
    await expect(this.cards).toBeVisible();
    await this.logTurn([...names, "Save"]);
  }

  /** Opens the log at an entry's actions, and taps them. */
  async tapForEntry(number: number, ...names: (string | RegExp)[]) {
    if (!(await this.sheet.isVisible())) await this.tap("Log");
    await this.tap(`More for turn ${number}`, ...names);
  }

  async writeJournal(text: string) {
    await this.tap("Case menu", "Journal");
    await this.field("Journal").fill(text);
    await this.tap("Done");
  }

  async expectJournal(text: string) {
    await this.tap("Case menu", "Journal");
    await expect(this.field("Journal")).toHaveValue(text);
    await this.tap("Done");
  }

  async shareLink(what: "Just the table" | "Everything") {
    await this.tap("Share", new RegExp(`^${what}`));
    await expect(this.button(what)).toHaveAttribute("aria-pressed", "true");
    const link = await this.field("Link").inputValue();
    await this.tap("Close");
    return link;
  }

  async restoreFile(file: Parameters<FileChooser["setFiles"]>[0]) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.tap("Restore");
    await (await chooser).setFiles(file);
  }

  restore(text: string) {
    return this.restoreFile({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) });
  }

  /** Puts a real finger on `target`. Moves are measured from where it landed. */
  async touch(target: Locator) {
    await target.tap({ trial: true });
    const box = await target.boundingBox();
    if (!box) throw new Error("There is nothing to touch");
    const session = await this.page.context().newCDPSession(this.page);
    const at = (dx: number, dy: number) => [
      { x: box.x + box.width / 2 + dx, y: box.y + box.height / 2 + dy },
    ];
    const down = () =>
      session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0, 0) });
    await down();
    return {
      down,
      move: (dx: number, dy: number) =>
        session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(dx, dy) }),
      lift: () => session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
    };
  }

  async longPress(target: Locator) {
    const finger = await this.touch(target);
    await expect(this.sheet).toBeVisible();
    await finger.lift();
  }

  async pick(card: string, player: string, mark: string) {
    await this.longPress(this.cell(card, player));
    await this.tap(mark);
  }

  async waitUntilInstalled() {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  }

  async caseNames() {
    await expect(this.sheet).toHaveAccessibleName("All cases");
    const menus = await this.button(/^Menu for /).evaluateAll((all) =>
      all.map((menu) => menu.ariaLabel ?? ""),
    );
    return menus.map((label) => label.replace("Menu for ", "")).sort();
  }
}
