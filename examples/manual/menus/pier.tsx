import { defineWorld } from "inkgate/adventure";
import { createAdventureApp, defineScreen, MenuButton, MenuPanel } from "inkgate/adventure/screen";

const { game, scene } = defineWorld({ scenes: ["pier"], cast: { ida: { in: "pier" } } });

const credits = defineScreen<{ saves: number }, "thanked">({
  load: async ({ saves }) => ({ saves: (await saves.list()).length }),
  actions: { credits: ({ close }) => close() },
  view: (ctx) => (
    <MenuPanel ctx={ctx} title="Credits" width={200}>
      <text content={`Made by Ada. You have ${ctx.state.saves} saves.`} style={ctx.look.type()} />
      <MenuButton key="thanks" primary look={ctx.look} text="Thank her" onTap={() => ctx.close("thanked")} />
    </MenuPanel>
  ),
});

export const createGame = () =>
  createAdventureApp(game({ id: "pier", player: "ida", scenes: { pier: scene("pier", {}) } }), {
    pluginConfigs: {
      input: { actions: { credits: ["C"] } },
      menus: { screens: { credits, hints: false } },
    },
  });
