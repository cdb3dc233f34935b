import { type Core, createPlugin } from "../../../src/kernel/index.ts";
import { peekStream } from "./rng.ts";
import { createStore } from "./store.ts";
import type { Api, Config, Events, ReadOnlyStore } from "./types.ts";

export { SaveUnreadableError } from "./migrate.ts";
export { RngDraft } from "./rng.ts";
export { NO_CHANGES } from "./transaction.ts";
export type * as Model from "./types.ts";

const config: Config = {
  playerProvider: undefined,
  initialPlayer: {},
  initialSession: {},
  seed: "from-save",
  schemaVersion: 1,
  migrations: [],
};

/** The session tree and the save document. */
export const modelPlugin = /* @__PURE__ */ createPlugin("model", {
  config,
  events: (register) => register.map<Events>(),
  api: (ctx): Api => {
    const store = createStore(ctx.config, ctx);
    return { store, rng: { peek: (id) => peekStream(store.current().rng, id) } };
  },
  onStop: ({ config }) => config.playerProvider?.flush(),
});

/** How a plugin of the screen reads state. The linter keeps the store itself from it. */
export function readOnlyStore(ctx: Pick<Core, "require">): ReadOnlyStore {
  const { snapshot, current } = ctx.require(modelPlugin).store;
  return { snapshot, current };
}
