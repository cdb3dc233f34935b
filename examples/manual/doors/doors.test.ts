import { createApp } from "inkgate";
import { adventurePlugin } from "inkgate/adventure";
import { commands, run } from "inkgate/control";
import { read, sources } from "inkgate/inspect";
import { createHeadless } from "inkgate/testing";
import { expect, it, vi } from "vitest";
import game from "./game.ts";

it("cheats its way into the vault", async () => {
  vi.stubGlobal("__MOKU_GAME_DEV__", true);
  const app = createApp({ plugins: [adventurePlugin], pluginConfigs: { adventure: { game } } });
  await createHeadless(app);
  expect(read(app, sources.hint)).toMatchObject({ next: "use lever" });

  const { state } = await run(app, commands.teleport, { scene: "vault" });

  expect(state).toMatchObject({ path: "vault/idle", tainted: true });
  expect(read(app, sources.moves)).toEqual(["take gold"]);
});
