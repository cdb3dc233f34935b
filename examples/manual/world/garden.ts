import {
  assetsPlugin,
  createApp,
  defineGame,
  inputPlugin,
  rendererPlugin,
  Shape,
  scenesPlugin,
  Tappable,
  Transform,
  type,
  worldPlugin,
} from "inkgate";

type Player = { weeds: { id: string; x: number; y: number }[]; coins: number };

const { defineFeature, defineFlow, defineNode, defineScene, projection } = defineGame<{
  player: Player;
  session: null;
  assets: string;
  strings: Record<string, never>;
}>();

const weeds = projection({
  name: "weeds",
  layer: "beds",
  from: (player) => player.weeds,
  key: (weed) => weed.id,
  view: ({ id, x, y }) => [
    Shape({ kind: "ellipse", width: 16, height: 16, fill: 0x4c9a3f }),
    Transform({ x, y }),
    Tappable({ intent: "pull", payload: { id } }),
  ],
});

const garden = defineScene("garden", { layers: { beds: { sort: "y" } }, projections: [weeds] });

const idle = defineNode({ scene: "garden", rest: true, checkpoint: true, outcomes: { pull: type<{ id: string }>() } });
const pull = defineNode({
  input: type<{ id: string }>(),
  outcomes: { done: type() },
  run: ({ input, player, out }) => {
    player.weeds = player.weeds.filter((weed) => weed.id !== input.id);
    player.coins += 1;
    return out.done();
  },
});
const mainFlow = defineFlow("main", {
  nodes: { idle, pull },
  start: "idle",
  edges: { idle: { pull: "pull" }, pull: { done: "idle" } },
});

const initialPlayer: Player = {
  coins: 0,
  weeds: [
    { id: "thistle", x: 40, y: 90 },
    { id: "dock", x: 200, y: 120 },
  ],
};

export const createGame = () =>
  createApp({
    plugins: [
      worldPlugin,
      rendererPlugin,
      inputPlugin,
      assetsPlugin,
      scenesPlugin,
      defineFeature("garden", { scenes: [garden] }),
    ],
    pluginConfigs: { model: { initialPlayer }, flow: { mainFlow }, renderer: { view: { width: 320, height: 180 } } },
  });
