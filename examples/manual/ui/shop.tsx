import { createApp, defineGame, screen, type } from "inkgate";

const { defineComponent, defineFeature, defineFlow, defineNode, defineStyle, popup, projection } = defineGame<{
  player: { coins: number };
  session: Record<string, never>;
  assets: string;
  strings: Record<string, unknown>;
}>();

const button = defineStyle({
  padding: { x: 48, y: 24 },
  radius: 16,
  fill: 0x35507a,
  is: { hover: { fill: 0x4a6ea8 }, pressed: { scale: 0.96 }, disabled: { alpha: 0.4 } },
});

const hud = projection({
  name: "hud",
  layer: "ui",
  from: (player) => player.coins,
  view: (coins) => (
    <row style={{ width: "100%", align: "center", padding: 24, margin: { top: "safeArea.top" } }}>
      <text key="coins" style="digits" content={`${coins} coins`} />
      <spacer />
      <button key="shop" intent="shop" style={button}>
        Shop
      </button>
    </row>
  ),
});

const Shop = defineComponent("Shop", {
  local: { count: 1 },
  outcomes: { buy: type<number>(), leave: type() },
  view: ({ coins }: { coins: number }, { count }) => (
    <panel style={{ fill: 0x1b2233, radius: 24, padding: 40, gap: 24, fit: "contain" }}>
      <text>{count} apples</text>
      <button key="more" local={{ count: count + 1 }} state={{ disabled: count >= coins }} style={button}>
        More
      </button>
      <button key="buy" intent="buy" payload={count} style={button}>
        Buy
      </button>
      <button key="leave" intent="leave" escape style={button}>
        Leave
      </button>
    </panel>
  ),
});

const street = defineNode({ outcomes: { shop: type() }, rest: true, checkpoint: true });
const shop = defineNode({
  outcomes: { done: type() },
  run: async ({ player, fx, out }) => {
    const answer = (await fx(popup(Shop, { coins: player.coins }))) as { intent: string; payload: number };
    if (answer.intent === "buy") player.coins -= answer.payload;
    return out.done();
  },
});
const mainFlow = defineFlow("main", {
  nodes: { street, shop },
  start: "street",
  edges: { street: { shop: "shop" }, shop: { done: "street" } },
});

export const createGame = () =>
  createApp({
    plugins: [...screen, defineFeature("market", { projections: [hud], ui: [Shop] })],
    pluginConfigs: { model: { initialPlayer: { coins: 5 } }, flow: { mainFlow } },
  });
