// The web build's languages: fetching a catalogue and keeping it, and the browser's own rules for lists and numbers.
{
  const base = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  /**
   * Filled in by the build. English has no catalogue to fetch.
   * @type {Record<string, { catalogue?: string, manifest: string, couldNotStart: string } | undefined>}
   */
  const LANGUAGES = JSON.parse("%LANGUAGES%");
  // The service worker renews what is in here with each build.
  const CACHE = `parlour-languages ${base.href}`;
  const FETCH_LIMIT = 10_000;
  /** @type {Map<string, string>} */
  const fetched = new Map();

  /** @param {URL} address */
  const download = async (address) => {
    // There is no cache on plain http, and opening it fails where site data is blocked.
    const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
    const kept = await cache?.match(address, { ignoreVary: true });
    if (kept) return kept.text();
    const reply = await fetch(address, { signal: AbortSignal.timeout(FETCH_LIMIT) });
    // A hotel's Wi-Fi answers every request with a page of its own.
    if (!reply.ok || reply.headers.get("content-type")?.includes("html")) throw new Error(reply.statusText);
    await cache?.put(address, reply.clone()).catch(() => undefined);
    return reply.text();
  };

  /** @param {string} tag @returns Whether its catalogue is at hand */
  const fetchCatalogue = async (tag) => {
    const path = LANGUAGES[tag]?.catalogue;
    const text = path && (await download(new URL(path, base)).catch(() => undefined));
    if (text) fetched.set(tag, text);
    return Boolean(text);
  };

  /** @param {string} tag */
  const use = (tag) => {
    document.documentElement.lang = tag;
    const manifest = new URL(LANGUAGES[tag]?.manifest ?? "", base).pathname;
    const link = document.querySelector('link[rel="manifest"]');
    if (link?.getAttribute("href") !== manifest) link?.setAttribute("href", manifest);
  };

  /** The app decides. This is only so that its catalogue can arrive beside it. */
  const expected = () => {
    let chosen = "";
    try {
      chosen = localStorage.getItem("parlour.language") ?? "";
    } catch {
      // The app reports blocked storage once it is running.
    }
    const tags = [chosen, ...navigator.languages].map((locale) => locale.split("-")[0].toLowerCase());
    return tags.find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en";
  };

  // Making a formatter costs far more than using one.
  /** @type {Record<string, Intl.ListFormat>} */
  const lists = {};
  /** @param {string} locale @param {string[]} items At least two @param {boolean} isChoice */
  const list = (locale, items, isChoice) => {
    // A page's first formatter is slow to make, and would hold up the opening of a case.
    if (locale === "en-GB")
      return `${items.slice(0, -1).join(", ")} ${isChoice ? "or" : "and"} ${items.at(-1)}`;
    const type = isChoice ? "disjunction" : "conjunction";
    return (lists[locale + type] ??= new Intl.ListFormat(locale, { type })).format(items);
  };

  const first = expected();
  use(first);
  const parlourLanguages = {
    ready: fetchCatalogue(first),
    couldNotStart: LANGUAGES[first]?.couldNotStart,
    locales: () => [...navigator.languages],
    use,
    fetch: fetchCatalogue,

    /** @param {string} tag */
    fetched: (tag) => fetched.get(tag),
    list,
    /** @param {string} text */
    decomposed: (text) => text.normalize("NFKD"),
    /** @param {string} locale @param {bigint} value */
    number: (locale, value) => value.toLocaleString(locale),
  };
  Object.assign(globalThis, { parlourLanguages });
}
