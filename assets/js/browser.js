// The web build's services, and its start-up.
{
  const loader = /** @type {HTMLScriptElement} */ (document.currentScript);
  const base = new URL("..", loader.src);

  /** @type {{ origin: string, settled: Promise<unknown> }} */
  const { origin, settled } = Reflect.get(globalThis, "parlourServer");

  const tick = () => {
    // Before the first tap, Chromium refuses with an error in the console.
    if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.(12);
  };

  /** Closing the phone's share sheet is no failure. @param {ShareData} data */
  const share = async (data) => {
    try {
      await navigator.share(data);
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
    }
  };

  /** @param {File} file */
  const download = (file) => {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };

  const pictures = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: new URL("%CARD_PICTURES%", base),
  });
  pictures.addEventListener("error", () => pictures.remove());

  const parlourBrowser = {
    wantCardPictures: () => pictures.isConnected || document.head.append(pictures),
    basePath: () => base.pathname,
    ownAddress: () => origin + base.pathname,
    reload: () => location.reload(),
    canShare: () => "share" in navigator,

    breathe: () => new Promise((resume) => setTimeout(resume)),

    afterPaint: () => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume))),

    tick,
    watchRefusedTaps: () => addEventListener("taprefused", tick),

    /**
     * @param {() => void} onRefresh
     * @param {() => void} onReturn The page may have missed what other tabs said while it was away.
     * @param {() => void} onUpdate
     * @param {() => void} onReadyOffline
     */
    listen(onRefresh, onReturn, onUpdate, onReadyOffline) {
      const comeBack = () => {
        onReturn();
        onRefresh();
      };
      addEventListener("storage", () => onRefresh());
      addEventListener("online", () => onRefresh());
      addEventListener("languagechange", () => onRefresh());
      addEventListener("pageshow", (event) => event.persisted && comeBack());
      document.addEventListener("resume", comeBack);
      document.addEventListener("visibilitychange", () => document.hidden || comeBack());

      // There is none on plain http, and asking for it throws where site data is blocked.
      const register = async () => {
        const workers = navigator.serviceWorker;
        let controlled = workers.controller !== null;
        workers.addEventListener("controllerchange", () => {
          if (controlled) onUpdate();
          controlled = true;
        });
        const registration = await workers.register(new URL("service-worker.js", base));
        // An installed app is resumed far more often than it is loaded.
        document.addEventListener("visibilitychange", () => {
          if (!document.hidden) registration.update().catch(() => undefined);
        });
        // A worker becomes active only once it holds the whole build.
        await workers.ready;
        onReadyOffline();
      };
      register().catch(() => undefined);
    },

    /** @param {string} url */
    share: (url) => share({ url }),

    /** @param {string} text */
    shareText: (text) => share({ text }),

    /** @param {string} name @param {Uint8Array<ArrayBuffer>} png @returns Whether it was downloaded instead */
    async sharePicture(name, png) {
      const file = new File([png], name, { type: "image/png" });
      const canSend = navigator.canShare?.({ files: [file] }) ?? false;
      if (canSend) await share({ files: [file] });
      else download(file);
      return !canSend;
    },

    paste: async () => navigator.clipboard.readText(),

    /** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
    async saveFile(name, bytes) {
      download(new File([bytes], name, { type: "application/json" }));
    },

    /** @param {number} mostBytes @returns {Promise<[unknown, boolean] | null>} Its text, and whether there is more */
    async openFile(mostBytes) {
      const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
      // Safari forgets an input that is not in the page.
      document.body.append(input);
      await new Promise((chosen) => {
        input.addEventListener("change", chosen);
        input.addEventListener("cancel", chosen);
        input.click();
      });
      input.remove();
      const file = input.files?.[0];
      if (!file) return null;
      // Unlike `file.text()`, this follows a byte-order mark.
      const reader = new FileReader();
      await new Promise((read, fail) => {
        Object.assign(reader, { onload: read, onerror: () => fail(reader.error) });
        reader.readAsText(file.slice(0, mostBytes));
      });
      return [reader.result, file.size > mostBytes];
    },
  };
  Object.assign(globalThis, { parlourBrowser });

  const start = async () => {
    /** @type {{ ready: Promise<unknown>, couldNotStart: string }} */
    const { ready, couldNotStart } = Reflect.get(globalThis, "parlourLanguages");
    document.documentElement.toggleAttribute("data-starts-at-home", location.pathname === base.pathname);
    const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
    try {
      const [wasm, glue] = await Promise.all([
        // Left to the glue, compiling would wait for the glue to arrive.
        WebAssembly.compileStreaming(fetch(loader.dataset.wasm ?? "")),
        import(loader.dataset.glue ?? ""),
        parsed,
        ready,
        settled,
      ]);
      // The app draws nothing until it has read its store.
      const drawn = new Promise((done) => {
        const watcher = new MutationObserver(() => done(watcher.disconnect()));
        watcher.observe(document.getElementById("main") ?? document, { childList: true });
      });
      await glue.default({ module_or_path: wasm });
      await drawn;
    } catch (error) {
      await parsed;
      document.getElementById("boot")?.append(couldNotStart);
      throw error;
    } finally {
      document.getElementById("outline")?.remove();
    }
  };
  start();
}
