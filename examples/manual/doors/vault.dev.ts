import { controlRefused, defineCommand } from "inkgate/control";
import { defineSource } from "inkgate/inspect";

export const isOpen = defineSource({
  id: "vault.isOpen",
  title: "Whether the vault is open",
  input: {},
  changes: "commit",
  read: (app) => app.adventure?.state().vars.open === true,
});

export const slowMotion = defineCommand({
  id: "vault.slowMotion",
  title: "Slow the game down",
  input: { times: "number?" },
  effect: "cosmetic",
  run(app, { times = 4 }) {
    if (typeof __MOKU_GAME_DEV__ === "undefined" || !__MOKU_GAME_DEV__) throw controlRefused();
    app.time.setScale(1 / times);
    return times;
  },
});
