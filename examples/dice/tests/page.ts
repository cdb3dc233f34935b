import createGame from "../game.ts";

const seed = Number(new URLSearchParams(location.search).get("seed"));
const app = createGame({ seed, frames: "manual" });
await app.start();
await app.text.settled();
Object.assign(globalThis, { app });
