// Keeps one whole build of the app, so that it starts at once and works offline.
// The build fills in the values between percent signs.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Several copies of the app can share an origin.
const CACHE = `parlour ${scope} %VERSION%`;
const FILES = "%FILES%".split(" ");
// The page keeps a language's catalogue once it is used.
const LANGUAGES_CACHE = `parlour-languages ${scope}`;
const CATALOGUES = "%CATALOGUES%".split(" ").map((file) => new URL(file, scope).href);
const ROUTES = ["", ..."%ROUTES%".split(" ")];

const keptLanguages = async () => ((await caches.has(LANGUAGES_CACHE)) ? caches.open(LANGUAGES_CACHE) : null);

/** Fetches this build's catalogue for each language that is kept. */
const renewLanguages = async () => {
  const cache = await keptLanguages();
  if (!cache) return;
  const withoutHash = (/** @type {string} */ address) => address.replace(/-\w+\.txt$/, "");
  const kept = (await cache.keys()).map(({ url }) => url);
  const isUsed = (/** @type {string} */ file) => kept.some((old) => withoutHash(old) === withoutHash(file));
  await cache.addAll(CATALOGUES.filter((file) => isUsed(file) && !kept.includes(file)));
};

const keepBuild = async () => {
  const cache = await caches.open(CACHE);
  await Promise.all(
    FILES.map(async (file) => {
      // Some hosts redirect index.html, and a redirected reply cannot answer a navigation.
      const address = file === "index.html" ? scope : file;
      await cache.add(new Request(address, { cache: file.startsWith("assets/") ? "default" : "reload" }));
    }),
  );
  // A cache on the way may have handed over the page of another build.
  const page = (await (await cache.match(scope))?.text()) ?? "";
  if (!page.match(/assets\/[\w-]+\.\w+(?=")/g)?.every((file) => FILES.includes(file))) {
    throw new Error("The page and its files are from different builds");
  }
  await renewLanguages();
  // A running page has fetched its code already, so nothing has to wait for it to close.
  await worker.skipWaiting();
};

const dropOtherBuilds = async () => {
  const isOurs = (/** @type {string} */ name) => name.startsWith("parlour") && name.split(" ")[1] === scope;
  const stale = (await caches.keys()).filter(
    (name) => isOurs(name) && ![CACHE, LANGUAGES_CACHE].includes(name),
  );
  await Promise.all(stale.map((name) => caches.delete(name)));
  const languages = await keptLanguages();
  for (const request of (await languages?.keys()) ?? []) {
    if (!CATALOGUES.includes(request.url)) await languages?.delete(request);
  }
  await worker.clients.claim();
};

/** @param {Request} request @returns {Promise<Response>} */
const answer = async (request) => {
  const cache = await caches.open(CACHE);
  if (request.mode !== "navigate") {
    return (await cache.match(request, { ignoreVary: true })) ?? fetch(request);
  }
  const page = await cache.match(scope, { ignoreVary: true });
  const route = request.url.slice(scope.length).split(/[?#]/)[0].replace(/\/$/, "");
  if (page && (ROUTES.includes(route) || route.startsWith("room/"))) return page;
  return fetch(request).catch(() => page ?? Response.error());
};

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) {
    event.respondWith(answer(event.request));
  }
});
