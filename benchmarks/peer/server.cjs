// The peer: boardgame.io with bgio-postgres, and a trivial game whose state is 5 KB of JSON.
const { PostgresStore } = require("bgio-postgres");
const { Origins, Server } = require("boardgame.io/server");

const MOVES = 72; // about one game of Speedborgo; the store rewrites a match's log at every move
const CELLS = 100;

const trivial = {
  name: "trivial",
  // Undo would keep a second copy of the state in every stored row.
  disableUndo: true,
  setup: () => ({
    moves: 0,
    cells: Array.from({ length: CELLS }, (_, n) => ({
      x: n % 10,
      y: Math.floor(n / 10),
      kind: `tile-${n % 28}`,
      rot: n % 4,
      owner: null,
    })),
  }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    claim: ({ G, playerID }, cell) => {
      G.cells[cell].owner = playerID;
      G.moves += 1;
    },
  },
  endIf: ({ G }) => (G.moves >= MOVES ? { draw: true } : undefined),
};

// Its connections stay open between bursts, and it logs no SQL.
const db = new PostgresStore(process.env.PEER_DATABASE_URL, {
  logging: false,
  pool: { min: 5, max: 5 },
});
const server = Server({ games: [trivial], db, origins: [Origins.LOCALHOST] });
const address = { host: "127.0.0.1", port: Number(process.env.PEER_PORT) };
server.run({ port: address, callback: () => process.stdout.write("Serving.\n") });
