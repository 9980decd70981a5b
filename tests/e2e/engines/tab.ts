import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import type { WebDriver, WebElement } from "selenium-webdriver";
import { Command, Name as Commands } from "selenium-webdriver/lib/command.js";
import { LONGEST_REFUSAL_MS, wasRefused } from "../support/refusals";
import type { Seen } from "./watched-site";

/** Where to look for each role. The browser has the last word on what an element is. */
const ROLES = {
  button: "button",
  dialog: "dialog",
  grid: "[role=grid]",
  group: "[role=group]",
  list: "ol, ul",
  status: "[role=status], output",
  textbox: "input, textarea",
};
type Role = keyof typeof ROLES;
type Name = string | RegExp;

const PATIENCE = { timeout: 30_000, intervals: [20, 50, 100, 250] };
const DOWN = { type: "pointerDown", button: 0 };
const UP = { type: "pointerUp", button: 0 };

/** Runs in the page. Each name that the driver works out takes a round trip, so first make a short list. */
function shortList(selector: string, pattern: string) {
  const textsOf = (element: HTMLElement & Partial<Pick<HTMLInputElement, "labels">>) => [
    element.getAttribute("aria-label"),
    document.getElementById(element.getAttribute("aria-labelledby") ?? "")?.textContent,
    element.labels?.[0]?.textContent,
    element.innerText,
    element.querySelector("[aria-label]")?.getAttribute("aria-label"),
  ];
  const fits = (text?: string | null) => text && new RegExp(pattern).test(text.replace(/\s+/g, " ").trim());
  const sheet = document.querySelector("dialog[open]");
  return [...document.querySelectorAll<HTMLElement>(selector)].filter(
    (element) => (sheet?.contains(element) ?? true) && textsOf(element).some(fits),
  );
}

/** Runs in the page. The middle of an element, if it is ready, still and not covered. */
async function aimAt(element: HTMLElement) {
  const middle = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  };
  const { x, y } = middle();
  await new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume)));
  if (element.matches(":disabled, [aria-disabled=true]")) return "disabled";
  if (middle().x !== x || middle().y !== y) return "moving";
  if (element.contains(document.elementFromPoint(x, y))) return { x, y };
  element.scrollIntoView({ block: "center", behavior: "instant" });
  return "covered";
}

/** The app in a browser's tab, used by touch through WebDriver. WebKit turns the finger into a mouse. */
export class Tab {
  constructor(
    private readonly driver: WebDriver,
    private readonly screens: string,
  ) {}

  run<Result, Args extends unknown[]>(script: (...args: Args) => Result, ...args: Args | WebElement[]) {
    return this.driver.executeScript<Awaited<Result>>(script, ...args);
  }

  async open(address: string) {
    await this.driver.get(address);
    // Without the watcher, the app would call the real PokéAPI and no error would be heard.
    expect(await this.seen(), "The page is watched").not.toBeNull();
  }

  /** As the page does it, since Firefox's driver would go round the service worker. */
  async reload() {
    const started = () => this.run(() => performance.timeOrigin);
    const before = await started();
    await this.run(() => void setTimeout(() => location.reload()));
    await expect(async () => expect(await started()).toBeGreaterThan(before)).toPass(PATIENCE);
  }

  seen() {
    return this.run((): Seen => JSON.parse(sessionStorage.getItem("seen") ?? "null"));
  }

  /** Waits for an element, on the open sheet if there is one. */
  find(role: Role, name: Name) {
    return this.retry(() => this.findNow(role, name));
  }

  async expectShown(role: Role, name: Name) {
    const isDrawn = (element: HTMLElement) => element.getClientRects().length > 0;
    await this.retry(async () => expect(await this.run(isDrawn, await this.findNow(role, name))).toBe(true));
  }

  async expectText(role: Role, name: Name, text: RegExp) {
    const read = (element: HTMLElement) => element.innerText;
    await this.retry(async () => expect(await this.run(read, await this.findNow(role, name))).toMatch(text));
  }

  async waitUntilReady(button: Name) {
    await this.reach(button);
  }

  async tap(...names: Name[]) {
    for (const name of names) {
      const isRefused = async () => {
        await this.finger(await this.reach(name), DOWN, UP);
        return this.run(wasRefused);
      };
      await expect.poll(isRefused, { ...PATIENCE, intervals: [LONGEST_REFUSAL_MS] }).toBe(false);
    }
  }

  /** Holds a button until its sheet opens. */
  async longPress(name: Name, sheet: Name) {
    await this.finger(await this.reach(name), DOWN);
    await this.find("dialog", sheet);
    await this.finger(UP);
  }

  async type(name: Name, text: string) {
    const field = await this.find("textbox", name);
    await field.sendKeys(text);
  }

  /** Keeps a picture of the page, once all that will come to rest has. */
  async screenshot(name: string) {
    const moving = () =>
      document
        .getAnimations()
        .filter(({ playState }) => playState === "running")
        .filter(({ effect }) => effect?.getComputedTiming().endTime !== Infinity).length;
    await expect.poll(() => this.run(moving), PATIENCE).toBe(0);
    const picture = Buffer.from(await this.driver.takeScreenshot(), "base64");
    mkdirSync(this.screens, { recursive: true });
    writeFileSync(path.join(this.screens, `${name}.png`), picture);
    return PNG.sync.read(picture);
  }

  private async findNow(role: Role, name: Name) {
    const pattern = typeof name === "string" ? name.replace(/[.*+?^${}()|[\]\\]/g, "\\$&") : name.source;
    const whole = new RegExp(typeof name === "string" ? `^${pattern}$` : pattern);
    const listed = await this.driver.executeScript<WebElement[]>(shortList, ROLES[role], pattern);
    const others = [];
    for (const element of listed) {
      const [itsRole, itsName] = [await element.getAriaRole(), await element.getAccessibleName()];
      if (itsRole === role && whole.test(itsName.trim())) return element;
      others.push(`${itsRole} "${itsName}"`);
    }
    throw new Error(`There is no ${role} "${name}". The nearest: ${others.join(", ") || "none"}`);
  }

  /** The move that brings the finger to a button. */
  private reach(name: Name) {
    return this.retry(async () => {
      const aim = await this.run(aimAt, await this.findNow("button", name));
      if (typeof aim === "string") throw new Error(`The button "${name}" is ${aim}`);
      return { type: "pointerMove", duration: 0, ...aim };
    });
  }

  private async finger(...actions: object[]) {
    const finger = { type: "pointer", id: "finger", parameters: { pointerType: "touch" }, actions };
    await this.driver.execute(new Command(Commands.ACTIONS).setParameter("actions", [finger]));
  }

  private async retry<Result>(attempt: () => Promise<Result>) {
    let result: Result;
    await expect(async () => (result = await attempt())).toPass(PATIENCE);
    return result!;
  }
}
