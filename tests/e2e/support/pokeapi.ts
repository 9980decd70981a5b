import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { PNG } from "pngjs";

const AWKWARD: Record<number, string> = { 29: "nidoran-f", 32: "nidoran-m", 83: "farfetchd", 122: "mr-mime" };

/** A coloured creature on a clear ground, since the real artwork may not be copied. */
function picture(id: number) {
  const size = 96;
  const png = new PNG({ width: size, height: size });
  for (let pixel = 0; pixel < size * size; pixel++) {
    const [x, y] = [(pixel % size) - size / 2, Math.floor(pixel / size) - size / 2];
    const inside = Math.hypot(x, y) < 37 + 8 * Math.cos((3 + (id % 5)) * Math.atan2(x, -y));
    const eye = Math.hypot(Math.abs(x) - 12, y + 5) < 5;
    const colour = eye ? [20, 20, 30] : [67, 113, 151].map((step) => 70 + ((id * step) % 170));
    png.data.set([...colour, inside ? 255 : 0], pixel * 4);
  }
  return PNG.sync.write(png);
}

type Reply = (response: ServerResponse) => unknown;

/** Stands in for PokéAPI and its artwork. Set `faults.list` or `faults.picture` to answer otherwise. */
export async function startPokeApi() {
  const requests: string[] = [];
  const faults: { list?: Reply; picture?: Reply } = {};
  const list = (length: number) =>
    JSON.stringify({
      count: 1302,
      next: `${url}/api/v2/pokemon?offset=${length}&limit=${length}`,
      previous: null,
      results: Array.from({ length }, (_, index) => ({
        name: AWKWARD[index + 1] ?? `critter${index + 1}`,
        url: `${url}/api/v2/pokemon/${index + 1}/`,
      })),
    });
  const server = createServer(({ url: path = "" }, response) => {
    requests.push(path);
    response.setHeader("access-control-allow-origin", "*").setHeader("cache-control", "no-store");
    const id = /^\/artwork\/(\d+)\.png$/.exec(path)?.[1];
    const fault = id ? faults.picture : faults.list;
    if (fault) fault(response);
    else if (id) response.setHeader("content-type", "image/png").end(picture(Number(id)));
    else if (path !== "/api/v2/pokemon?limit=151") response.writeHead(404).end("Not Found");
    else response.setHeader("content-type", "application/json").end(list(151));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url,
    /** The app's settings that point it here. */
    settings: { "pokeapi-address": `${url}/api/v2`, "artwork-address": `${url}/artwork` },
    faults,
    list,
    requests,
    listRequests: () => requests.filter((path) => path.startsWith("/api/")),
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export type PokeApi = Awaited<ReturnType<typeof startPokeApi>>;
