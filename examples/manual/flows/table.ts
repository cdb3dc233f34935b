import { exit, hint, to, type } from "inkgate";
import { defineFlow, defineNode } from "./kit.ts";

const seat = defineNode({ outcomes: { bet: type<{ dice: number }>(), leave: type() }, rest: true });

const roll = defineNode({
  input: type<{ most: number }>(),
  outcomes: { done: type() },
  run: async ({ input, player, session, rng, fx, out }) => {
    const pips = rng.stream("dice").range(1, input.most);
    await fx({ kind: "tumble", payload: { pips }, cosmetic: true });
    player.coins += pips;
    session.rolls += 1;
    fx.emit(hint("sparkle"));
    return out.done();
  },
});

export const table = defineFlow("table", {
  nodes: { seat, roll },
  start: "seat",
  outcomes: { left: type() },
  edges: {
    seat: { bet: to("roll", (bet: { dice: number }) => ({ most: bet.dice * 6 })), leave: exit("left") },
    roll: { done: "seat" },
  },
});
