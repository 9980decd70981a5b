import { expectSound } from "./support/audit";
import type { Phone } from "./support/phone";
import { expect, expectNoted, FAMILY, test } from "./support/test";

const alert = (phone: Phone) => phone.page.getByRole("alert");

test.describe("the scanner", () => {
  const cameraIs = (phone: Phone, state: "on" | "off") => expectNoted(phone, "camera", state);

  /** The code on a friend's Share sheet, square by square. */
  async function codeOn(friend: Phone) {
    await friend.startCase(FAMILY);
    await friend.tap("Share", /^Just the table/);
    await expect(friend.sheet.getByRole("definition")).toBeVisible();
    return friend.sheet.getByRole("img", { name: /QR code/ }).evaluate((code: SVGSVGElement) => ({
      size: code.viewBox.baseVal.width,
      squares: code.querySelector("path")?.getAttribute("d") ?? "",
    }));
  }

  /** "WIFI:S:Cottage;;". Each number is a row of 21 squares. */
  const WIFI_ROWS = [
    0x1fde7f, 0x104e41, 0x17575d, 0x17585d, 0x175d5d, 0x104041, 0x1fd57f, 0xc00, 0x1e569d, 0x52820, 0x6f0a3,
    0x178709, 0x1b4776, 0x1fb3, 0x1fce54, 0x10479c, 0x174a89, 0x175134, 0x175b0c, 0x1056d9, 0x1fd24c,
  ];
  const WIFI_CODE = {
    size: 29,
    squares: WIFI_ROWS.flatMap((row, y) =>
      [...row.toString(2).padStart(21, "0")].map((bit, x) =>
        bit === "1" ? `M${x + 4} ${y + 4}h1v1h-1z` : "",
      ),
    ).join(""),
  };

  /** A camera that sees a table, with `code` lying askew on it. */
  const giveCamera = (phone: Phone, code = { size: 1, squares: "" }) =>
    phone.page.evaluate((inView) => {
      const table = Object.assign(window, { inView });
      navigator.mediaDevices.getUserMedia = async () => {
        const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 720 });
        const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
        const filming = setInterval(() => {
          const { size, squares } = table.inView;
          pen.reset();
          pen.fillStyle = "#865";
          pen.fillRect(0, 0, 1280, 720);
          pen.setTransform(
            new DOMMatrix()
              .translate(370, 30)
              .rotate(6)
              .scale(600 / size),
          );
          pen.fillStyle = "#ddd";
          pen.fillRect(0, 0, size, size);
          pen.fillStyle = "#333";
          pen.fill(new Path2D(squares));
        }, 100);
        const stream = canvas.captureStream();
        const [track] = stream.getTracks();
        const stop = track.stop.bind(track);
        stream.getTracks = () => [track];
        track.stop = () => {
          stop();
          clearInterval(filming);
          document.documentElement.dataset.camera = "off";
        };
        document.documentElement.dataset.camera = "on";
        return stream;
      };
    }, code);

  test("reads a friend's code, even with no network", async ({ phone: friend, newPhone }) => {
    const [code, phone] = [await codeOn(friend), await newPhone()];
    await phone.page.goto("/");
    await phone.waitUntilInstalled();
    await phone.page.context().setOffline(true);
    await phone.page.goto("/");
    await giveCamera(phone, code);
    await phone.tap("Open a link", "Scan a QR code");
    await expect(phone.button("Grandad")).toBeVisible();
    await cameraIs(phone, "off");
  });

  test("looks past a code that is not Parlour's", async ({ phone: friend, newPhone }) => {
    const [code, phone] = [await codeOn(friend), await newPhone()];
    await phone.page.goto("/");
    await giveCamera(phone, WIFI_CODE);
    await phone.tap("Open a link", "Scan a QR code");
    await expect(alert(phone)).toHaveText("That QR code is not from Parlour.");
    await cameraIs(phone, "on");
    await phone.page.evaluate((inView) => void Object.assign(window, { inView }), code);
    await expect(phone.button("Grandad")).toBeVisible();
  });

  test("has the camera on only while it is in view", async ({ phone }) => {
    await phone.page.setViewportSize({ width: 320, height: 568 });
    await giveCamera(phone);
    await phone.tap("Open a link", "Scan a QR code");
    await cameraIs(phone, "on");
    await expect(phone.sheet.getByRole("img", { name: "What the camera sees" })).toBeInViewport({
      ratio: 0.99,
    });
    await expectSound(phone, "the scanner");
    await phone.setHidden(true);
    await cameraIs(phone, "off");
    await phone.setHidden(false);
    await cameraIs(phone, "on");
    await phone.tap("Stop scanning");
    await cameraIs(phone, "off");
    await phone.tap("Scan a QR code");
    await cameraIs(phone, "on");
    await phone.tap("Close");
    await cameraIs(phone, "off");
  });

  test("says why it cannot scan, and can be tried again", async ({ newPhone }) => {
    const phone = await newPhone({ serviceWorkers: "block" });
    await phone.page.goto("/");
    await giveCamera(phone);
    // A hotel's Wi-Fi answers with a page of its own.
    await phone.page.route("**/scanner-*.wasm", (route) => route.fulfill({ body: "Sign in" }), { times: 1 });
    await phone.tap("Open a link", "Scan a QR code");
    await expect(alert(phone)).toContainText("needs a connection the first time");

    for (const [name, cause] of [
      ["NotAllowedError", "may not use the camera"],
      ["NotFoundError", "has no camera"],
      ["NotReadableError", "Close any other app"],
    ]) {
      await phone.page.evaluate((name) => {
        navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", name));
      }, name);
      await phone.tap("Scan a QR code");
      await expect(alert(phone)).toContainText(cause);
      await expect(phone.field(/^Link/)).toBeVisible();
    }
  });
});
