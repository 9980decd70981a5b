// WebKit's driver can neither run a script before a page's own nor report a page's errors.
// So these tests serve a copy of the production build, with a watcher at the head of its first script.
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { countRefusals } from "../support/refusals";
import { site } from "../support/servers";

/** What the watcher has seen in a tab, through every reload. */
export type Seen = { faults: string[]; storageRequests: number };

/** Runs in each page. */
function watch(settings: Record<string, string>) {
  for (const [key, value] of Object.entries(settings)) localStorage[`parlour.${key}`] ??= value;

  sessionStorage.seen ??= JSON.stringify({ faults: [], storageRequests: 0 });
  const note = (change: (seen: Seen) => unknown) => {
    const seen = JSON.parse(sessionStorage.seen);
    change(seen);
    sessionStorage.seen = JSON.stringify(seen);
  };
  const fault = (text: string) => note((seen) => seen.faults.push(text));
  addEventListener(
    "error",
    ({ target, message }) =>
      fault(target instanceof Element ? `Not loaded: ${target.outerHTML.slice(0, 200)}` : message),
    true,
  );
  addEventListener("unhandledrejection", ({ reason }) => fault(`Unhandled: ${reason}`));
  addEventListener("securitypolicyviolation", (event) => fault(`Policy: ${event.violatedDirective}`));
  const { error } = console;
  console.error = (...parts) => {
    fault(parts.join(" "));
    error(...parts);
  };

  const persist = navigator.storage?.persist;
  if (!persist) return;
  StorageManager.prototype.persist = function () {
    note((seen) => seen.storageRequests++);
    return persist.call(this);
  };
}

/** `settings` are stored before the app first starts. */
export async function copyWatchedSite(settings: Record<string, string>) {
  const folder = await mkdtemp(path.join(tmpdir(), "parlour-"));
  await cp(site("root"), folder, { recursive: true });
  const address = /<script[^>]* src="([^"]+)"/.exec(await readFile(path.join(folder, "index.html"), "utf8"));
  if (!address) throw new Error("The web app's page has no script to put the watcher in");
  const script = path.join(folder, address[1]);
  const watcher = `(${watch})(${JSON.stringify(settings)});\n(${countRefusals})();\n`;
  await writeFile(script, watcher + (await readFile(script, "utf8")));
  // The server would send these instead.
  for (const ending of [".br", ".gz"]) await rm(script + ending, { force: true });
  return { folder, remove: () => rm(folder, { recursive: true }) };
}
