// The browser's storage, seen from outside the app. The app must have started on the page.
import { expect, type Page } from "@playwright/test";

/** Every row that has been committed, by key. */
export const storedRows = (page: Page) =>
  page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const database = await result(indexedDB.open("parlour"));
    const rows = database.transaction("rows").objectStore("rows");
    const [keys, texts] = await Promise.all([result(rows.getAllKeys()), result<string[]>(rows.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, place) => [String(key), texts[place]]));
  });

/** Makes the phone as new from its next load. */
export async function clearStorage(page: Page) {
  const { origin } = new URL(page.url());
  // An open app would save its cases again.
  await page.goto("about:blank");
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb,local_storage" });
}

/** Takes away the site's quota, so that the browser itself refuses to write. Returns a way to make room. */
export async function fillStorage(page: Page) {
  const { origin } = new URL(page.url());
  const session = await page.context().newCDPSession(page);
  // This waits for the app's writes so far.
  await storedRows(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  // Chromium remembers for up to half a minute how much room there was.
  const isRefused = () =>
    new Promise((resolve) => {
      const opening = indexedDB.open("filler");
      opening.onupgradeneeded = () => opening.result.createObjectStore("filler");
      opening.onerror = () => resolve(true);
      opening.onsuccess = () => {
        const writing = opening.result.transaction("filler", "readwrite");
        writing.objectStore("filler").put("x", "x");
        writing.oncomplete = writing.onabort = () => resolve(writing.error !== null);
        opening.result.close();
      };
    });
  await expect.poll(() => page.evaluate(isRefused), { timeout: 60_000 }).toBe(true);
  return () => session.send("Storage.overrideQuotaForOrigin", { origin });
}

/** Makes every tab's reads and writes wait. Returns a way to let them through. */
export async function holdStorage(page: Page) {
  const hold = await page.evaluateHandle(async () => {
    const opening = indexedDB.open("parlour");
    await new Promise((opened) => (opening.onsuccess = opened));
    const rows = opening.result.transaction("rows", "readwrite").objectStore("rows");
    const hold = { isOn: true };
    // A transaction lasts for as long as it has a request under way.
    const keepBusy = () => (hold.isOn ? (rows.count().onsuccess = keepBusy) : opening.result.close());
    await new Promise((begun) => (rows.count().onsuccess = () => begun(keepBusy())));
    return hold;
  });
  return () => hold.evaluate((hold) => void (hold.isOn = false));
}
