import * as adventure from "./adventure-sources.ts";
import * as game from "./game-sources.ts";

/** The engine's sources. The id of each is `game.` and its key. */
export const sources = /* @__PURE__ */ Object.freeze({ ...game, ...adventure });
