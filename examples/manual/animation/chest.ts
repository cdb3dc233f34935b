import { type Anim, createApp, defineGame, mark, screen, sequence, Transform, tween, type } from "inkgate";

const { defineAnimation, defineFeature, defineFlow, defineNode, play, projection, sfx } = defineGame<{
  player: { opened: number };
  session: Record<string, never>;
  assets: string;
  strings: Record<string, unknown>;
}>();

const hop = defineAnimation("hop", {
  slots: { thing: type<Anim.Target>() },
  build: ({ thing }) =>
    sequence(
      tween(thing, Transform, { y: -40 }, { ms: 100 }),
      mark("top"),
      tween(thing, Transform, { y: 0 }, { ms: 300, ease: "outBounce" }),
      sfx("thud"),
    ),
});

const chest = projection({ name: "chest", from: (player) => player.opened, view: () => [Transform()] });
const room = defineNode({ outcomes: { open: type() }, rest: true, checkpoint: true });
const open = defineNode({
  outcomes: { done: type() },
  async run({ player, fx, out }) {
    await fx(play(hop, { thing: { projection: "chest" } }));
    player.opened += 1;
    return out.done();
  },
});
const mainFlow = defineFlow("main", {
  nodes: { room, open },
  start: "room",
  edges: { room: { open: "open" }, open: { done: "room" } },
});

export const createGame = () =>
  createApp({
    plugins: [...screen, defineFeature("treasure", { projections: [chest], animations: [hop] })],
    pluginConfigs: { model: { initialPlayer: { opened: 0 } }, flow: { mainFlow } },
  });
