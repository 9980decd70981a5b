import { execFileSync } from "node:child_process";
import { defineConfig, devices } from "@playwright/test";

const find = (program: string) =>
  execFileSync("sh", ["-c", 'command -v "$0" || true', program]).toString().trim();
const chromium = find(process.env.CHROMIUM || "chromium");

const PHONE = {
  ...devices["Pixel 7"],
  locale: "en-GB",
  viewport: { width: 375, height: 667 },
  deviceScaleFactor: 2,
  actionTimeout: 15_000,
  screenshot: "only-on-failure" as const,
  launchOptions: {
    executablePath: chromium,
    // parlour.test is this computer, but not a secure context. No other name resolves.
    args: [
      "--disable-gpu",
      "--host-resolver-rules=MAP parlour.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
    ],
  },
};

// Painting is most of a test's cost, so only the pictures of screens are made at a phone's density.
const PLAIN_PHONE = { ...PHONE, deviceScaleFactor: 1 };

/** The same engine without a browser round it takes a quarter less time. */
const ENGINE_ALONE = {
  ...PHONE.launchOptions,
  executablePath: find(process.env.CHROMIUM || "chromium-headless-shell") || chromium,
};
/** These are about what the browser itself does: installing, permissions, and its disk. */
const NEED_THE_BROWSER = ["install", "scanner", "storage", "wake-lock", "web-app"].map(
  (it) => `e2e/${it}.spec.ts`,
);

export default defineConfig({
  testDir: "tests/e2e",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One more than two cores can keep busy, since some tests wait out a real clock.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  projects: [
    {
      name: "browser",
      testMatch: "e2e/*.spec.ts",
      testIgnore: NEED_THE_BROWSER,
      use: { ...PLAIN_PHONE, launchOptions: ENGINE_ALONE },
    },
    { name: "browser-whole", testMatch: NEED_THE_BROWSER, use: PLAIN_PHONE },
    { name: "bench", testMatch: "bench/*.spec.ts", use: PHONE, timeout: 900_000, workers: 1 },
    { name: "desktop", testMatch: "desktop/*.spec.ts", use: PHONE },
    // WebKit and Firefox are driven through WebDriver. Chromium is the other phone at their table.
    {
      name: "engines",
      testMatch: "engines/*.spec.ts",
      use: PLAIN_PHONE,
      timeout: 300_000,
    },
    { name: "screenshots", testMatch: "screenshots/*.spec.ts", use: PHONE },
  ],
});
