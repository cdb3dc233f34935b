import * as adventure from "./adventure-commands.ts";
import * as game from "./game-commands.ts";

type Commands = typeof game & typeof adventure;

/**
 * The engine's commands. The id of each is `game.` and its key. Where a bundler defines `__MOKU_GAME_DEV__` as false
 * the catalogue is empty, and their code is left out.
 */
export const commands: Commands = /* @__PURE__ */ Object.freeze(
  typeof __MOKU_GAME_DEV__ !== "undefined" && !__MOKU_GAME_DEV__ ? ({} as Commands) : { ...game, ...adventure },
);
