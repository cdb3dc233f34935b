import { createApp, type Model } from "inkgate";
import { memory, saveOf } from "inkgate/testing";
import { expect, it } from "vitest";

const goldToCoins: Model.Migration = {
  from: 1,
  up(state) {
    const { player, rng } = state as { player: { gold: number }; rng: Model.Json };
    return { player: { coins: player.gold * 10 }, rng };
  },
};

it("reads a save of version 1", async () => {
  const playerProvider = memory({ state: saveOf({ gold: 3 }), version: 1 });
  const app = createApp({ pluginConfigs: { model: { playerProvider, schemaVersion: 2, migrations: [goldToCoins] } } });
  await app.model.store.load();
  expect(await playerProvider.load()).toEqual({ state: saveOf({ coins: 30 }), version: 2 });
});
