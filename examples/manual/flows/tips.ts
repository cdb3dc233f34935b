import { exit, type } from "inkgate";
import { defineFeature, defineFlow, defineNode } from "./kit.ts";

const ask = defineNode({
  outcomes: { done: type() },
  run: async ({ player, fx, out }) => {
    const answer = (await fx({ kind: "popup", answers: ["tip", "refuse"] })) as { intent: string };
    if (answer.intent === "tip") player.coins -= 1;
    return out.done();
  },
});

const flow = defineFlow("tipping", {
  nodes: { ask },
  start: "ask",
  outcomes: { done: type() },
  edges: { ask: { done: exit("done") } },
});

export const tips = defineFeature("tips", {
  contribute: { onLeaving: { flow, order: 10, when: ({ player }) => (player as { coins: number }).coins > 0 } },
});
