import { createPlugin, lifecyclePlugin } from "inkgate";

export const pausesPlugin = createPlugin("pauses", {
  config: { often: 3 },
  depends: [lifecyclePlugin],
  createState: () => ({ count: 0 }),
  events: (register) => register.map<{ "pauses:often": { count: number } }>(),
  api: ({ state }) => ({ count: () => state.count }),
  hooks: ({ state, config, emit }) => ({
    "lifecycle:changed": ({ resumed }) => {
      if (resumed && ++state.count === config.often) emit("pauses:often", { count: state.count });
    },
  }),
});
