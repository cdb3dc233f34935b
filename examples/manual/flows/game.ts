import { createApp, type Plugin, slot, type } from "inkgate";
import { defineFlow, defineNode } from "./kit.ts";
import { table } from "./table.ts";

const lobby = defineNode({ outcomes: { play: type() }, rest: true, checkpoint: true });

const mainFlow = defineFlow("main", {
  nodes: { lobby, table, onLeaving: slot("onLeaving") },
  start: "lobby",
  edges: { lobby: { play: "table" }, table: { left: "onLeaving" }, onLeaving: { done: "lobby" } },
});

export const createGame = (plugins: Plugin[] = []) =>
  createApp({
    plugins,
    pluginConfigs: {
      model: { initialPlayer: { coins: 0 }, initialSession: { rolls: 0 } },
      flow: { mainFlow, safeNode: "lobby" },
    },
    onStart: ({ flow, log }) => {
      // run() settles only when the game ends, so do not await it.
      flow.run().catch((error: unknown) => log.error("game: the graph failed", { error }));
    },
  });
