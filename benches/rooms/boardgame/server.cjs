// 6 × 6 Pairs on boardgame.io, in memory, for the benchmark to compare with.
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const TILES = 36;

const pairs = {
  name: "pairs",
  // Its history of states would only slow it down.
  disableUndo: true,
  setup: ({ random }) => ({
    faces: random.Shuffle(Array.from({ length: TILES }, (_, tile) => tile >> 1)),
    owners: Array(TILES).fill(null),
    lone: null,
    turned: null,
  }),
  moves: {
    flip: {
      client: false,
      move({ G, playerID, events }, tile) {
        if (G.owners[tile] !== null || G.lone === tile) return INVALID_MOVE;
        const first = G.lone;
        G.turned = [tile, G.faces[tile]];
        G.lone = first === null ? tile : null;
        if (first === null) return;
        if (G.faces[first] === G.faces[tile]) G.owners[first] = G.owners[tile] = playerID;
        else events.endTurn();
      },
    },
  },
  endIf: ({ G }) => !G.owners.includes(null) || undefined,
  playerView: ({ G }) => ({
    ...G,
    faces: G.faces.map((face, tile) => (G.owners[tile] !== null || tile === G.lone ? face : null)),
  }),
};

Server({ games: [pairs], origins: false })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => console.log(`localhost:${appServer.address().port}`));
