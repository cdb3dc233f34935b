import { type Clock, createApp, defineGame, type Model, schedule, type } from "inkgate";

const { defineNode, defineFlow } = defineGame<{
  player: { loaves: number; readyAt: number };
  session: Record<string, never>;
  assets: string;
  strings: Record<string, unknown>;
}>();

const shop = defineNode({ outcomes: { bake: type() }, rest: true, checkpoint: true });
const light = defineNode({
  outcomes: { done: type() },
  run: async ({ player, now, fx, out }) => {
    player.readyAt = now + 60_000;
    await fx(schedule(player.readyAt));
    return out.done();
  },
});
const oven = defineNode({ outcomes: { elapsed: type() }, rest: true, inbox: ["elapsed"] });
const look = defineNode({
  outcomes: { baked: type(), raw: type() },
  run: ({ player, now, out }) => {
    if (now < player.readyAt) return out.raw();
    player.loaves += 1;
    return out.baked();
  },
});

const mainFlow = defineFlow("main", {
  nodes: { shop, light, oven, look },
  start: "shop",
  edges: {
    shop: { bake: "light" },
    light: { done: "oven" },
    oven: { elapsed: "look" },
    look: { baked: "shop", raw: "oven" },
  },
});

export const createBakery = (playerProvider?: Model.PlayerStateProvider, source?: Clock.ClockSource) =>
  createApp({
    pluginConfigs: {
      model: { initialPlayer: { loaves: 0, readyAt: 0 }, seed: 42, playerProvider },
      clock: { source },
      flow: { mainFlow },
    },
  });
