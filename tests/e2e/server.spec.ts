import { spawnSync } from "node:child_process";
import { SERVER, site, startServer } from "./support/servers";
import { expect, test } from "./support/test";

test("pages are checked each time, and hashed files are compressed and kept for ever", async ({ server }) => {
  const page = await fetch(`${server.url}/case?from=chat`, { redirect: "error" });
  expect([page.status, page.headers.get("cache-control")]).toEqual([200, "no-cache"]);
  expect(page.headers.get("content-security-policy")).toContain("script-src 'self' 'wasm-unsafe-eval';");
  const wasm = /data-wasm="([^"]+)"/.exec(await page.text())?.[1];
  for (const encoding of ["br", "gzip"]) {
    const reply = await fetch(server.url + wasm, { headers: { "accept-encoding": encoding } });
    expect(Object.fromEntries(reply.headers)).toMatchObject({
      "content-encoding": encoding,
      "content-type": "application/wasm",
      "cache-control": "public, max-age=31536000, immutable",
      vary: "accept-encoding",
    });
    expect(WebAssembly.validate(await reply.arrayBuffer())).toBe(true);
  }
  const worker = await fetch(`${server.url}/service-worker.js`);
  expect(worker.headers.get("cache-control")).toBe("no-cache");
});

test("what is not there is a 404 that is never kept", async ({ server }) => {
  for (const missing of [
    "/assets/old.wasm",
    "/.well-known/assetlinks.json",
    "/%2e%2e%2fsub/index.html",
    "/cellar",
  ]) {
    const reply = await fetch(server.url + missing);
    expect([missing, reply.status, reply.headers.get("cache-control")]).toEqual([missing, 404, "no-cache"]);
  }
});

test("it answers /healthz, on one loopback address only, and stops cleanly", async () => {
  const server = await startServer();
  expect(await (await fetch(`${server.url}/healthz`)).text()).toBe("ok\n");
  await expect(fetch(`http://127.0.0.2:${server.port}/healthz`)).rejects.toThrow();
  expect(await server.stop()).toBe(0);
});

test("with --lan it listens on every address, and says where a phone should go", async () => {
  const server = await startServer(["--lan"]);
  expect((await fetch(`http://127.0.0.2:${server.port}/healthz`)).status).toBe(200);
  expect(server.said).toMatch(/same Wi-Fi: http:\/\/[\d.]+:\d+[^]*█|is on no network/);
  await server.stop();
});

test("given the app's ids, it serves the files that verify links", async () => {
  const android = ["--android-app", "parlour.games.app", "--android-cert", "ab".repeat(32)];
  const server = await startServer([...android, "--ios-app", "ABCDE12345.parlour.games.app"]);
  const [statement] = await (await fetch(`${server.url}/.well-known/assetlinks.json`)).json();
  expect(statement.target).toEqual({
    namespace: "android_app",
    package_name: "parlour.games.app",
    sha256_cert_fingerprints: [Array(32).fill("AB").join(":")],
  });
  const apple = await fetch(`${server.url}/.well-known/apple-app-site-association`);
  expect(apple.headers.get("content-type")).toBe("application/json");
  expect((await apple.json()).applinks.details[0].appIDs).toEqual(["ABCDE12345.parlour.games.app"]);
  await server.stop();
});

test("a start that fails names the cause", ({ server }, testInfo) => {
  const refusal = (...flags: string[]) =>
    String(spawnSync(SERVER, ["--data", testInfo.outputDir, ...flags]).stderr);
  expect(refusal("--web", "nowhere")).toContain("there is no web app in nowhere");
  expect(refusal("--web", site("root"), "--port", `${server.port}`)).toContain(
    `cannot listen on port ${server.port}`,
  );
  expect(refusal("--android-app", "a.b", "--android-cert", "12")).toContain("64 hexadecimal digits");
});
