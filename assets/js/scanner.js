// The web build's QR scanner: the camera, shown in the app's `video.viewfinder`, and a reader for its frames.
{
  const base = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  /** The module in `scanner/`. The build fills in its path. */
  const READER = new URL("%SCANNER%", base);

  const FETCH_LIMIT = 20_000;
  const BETWEEN_FRAMES_MS = 120;
  /** Tried in turn: a dense code needs the pixels, and a screen's own grid blurs away with fewer. */
  const SIDES = [720, 1080, 480];

  /** @typedef {(frame: ImageData) => Promise<string | undefined>} Reader */
  /** @typedef {{ memory: WebAssembly.Memory, make_room(side: number): number, read_code(): number }} Exports */

  /** @returns {Promise<Reader>} */
  const loadReader = async () => {
    const reply = fetch(READER, { signal: AbortSignal.timeout(FETCH_LIMIT) });
    const module = await WebAssembly.compileStreaming(reply).catch(() => Promise.reject("unfetched"));
    /** @type {Exports | undefined} */
    let running;
    return async ({ data, width }) => {
      running ??= /** @type {Exports} */ ((await WebAssembly.instantiate(module)).exports);
      try {
        const start = running.make_room(width);
        new Uint8Array(running.memory.buffer).set(data, start);
        const length = running.read_code();
        return new TextDecoder().decode(new Uint8Array(running.memory.buffer, start, length));
      } catch {
        // An odd frame can make it panic, after which it has to start afresh.
        running = undefined;
        return undefined;
      }
    };
  };

  /** @type {Reader | undefined} */
  let reader;

  /** @type {Promise<MediaStream> | undefined} */
  let camera;

  /** @param {{ name?: string }} error */
  const whyNoCamera = ({ name }) => {
    if (name === "NotAllowedError" || name === "SecurityError") return "refused";
    return name === "NotFoundError" ? "missing" : "failed";
  };

  const openCamera = () =>
    navigator.mediaDevices
      .getUserMedia({ video: { facingMode: "environment", width: 1920, height: 1080 } })
      .catch((error) => Promise.reject(whyNoCamera(error)));

  /** Also one that is still being asked for, as soon as it is given. */
  const closeCamera = () => {
    camera?.then((stream) => stream.getTracks().forEach((track) => track.stop())).catch(() => undefined);
    camera = undefined;
  };
  document.addEventListener("visibilitychange", () => document.hidden && closeCamera());

  /** @type {CanvasRenderingContext2D | null | undefined} */
  let pen;

  /** The square that the viewfinder shows, once it shows anything. @param {number} mostPixels */
  const takeFrame = async (mostPixels) => {
    const opening = (camera ??= openCamera());
    const stream = await opening;
    const video = document.querySelector("video.viewfinder");
    if (camera !== opening || !(video instanceof HTMLVideoElement)) return undefined;
    if (!stream.active) throw "failed";
    if (video.srcObject !== stream) {
      Object.assign(video, { muted: true, playsInline: true, srcObject: stream });
      video.play().catch(() => undefined);
    }
    pen ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    const { videoWidth: width, videoHeight: height } = video;
    const shown = Math.min(width, height);
    if (!pen || !shown || video.readyState < video.HAVE_CURRENT_DATA) return undefined;
    const side = Math.min(shown, mostPixels);
    Object.assign(pen.canvas, { width: side, height: side });
    pen.drawImage(video, (width - shown) / 2, (height - shown) / 2, shown, shown, 0, 0, side, side);
    return pen.getImageData(0, 0, side, side);
  };

  let stops = 0;
  let lastText = "";

  const parlourScanner = {
    /** There is no camera on plain http. */
    isPossible: () => Boolean(navigator.mediaDevices?.getUserMedia),

    /**
     * Fails with "unfetched", "refused", "missing" or anything else.
     * @returns {Promise<string | undefined>} The next code that is not the last one again, unless it is stopped first
     */
    async next() {
      const before = stops;
      reader ??= await loadReader();
      for (let tries = 0; stops === before; tries++) {
        const frame = document.hidden ? undefined : await takeFrame(SIDES[tries % SIDES.length]);
        const text = frame && (await reader(frame));
        if (text && text !== lastText && stops === before) return (lastText = text);
        await new Promise((resume) => setTimeout(resume, BETWEEN_FRAMES_MS));
      }
      return undefined;
    },

    stop() {
      stops++;
      lastText = "";
      closeCamera();
    },
  };
  Object.assign(globalThis, { parlourScanner });
}
