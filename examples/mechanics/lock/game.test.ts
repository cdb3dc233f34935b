import { createApp, screen } from "inkgate";
import { adventurePlugin, check } from "inkgate/adventure";
import { createHeadless, prove } from "inkgate/testing";
import { expect, it, vi } from "vitest";
import { playRoute } from "../play-route.ts";
import game from "./game.ts";
import options from "./screen.ts";

it("has no problems and no dead end", async () => {
  expect(check(game)).toEqual([]);
  expect((await prove(game)).verdict).toBe("proved");
});

it("is won with the code from the blackboard", async () => {
  const clue = ["use safe", "outcome left", "go hall", "look blackboard", "go study"];
  expect((await playRoute(game, ...clue, "use safe", "outcome opened")).ending).toBe("opened");
});

it("is opened by taps on the close-up", async () => {
  const app = createApp({
    plugins: [...screen, adventurePlugin, ...options.plugins],
    pluginConfigs: { adventure: { game } },
  });
  const run = await createHeadless(app);
  const tap = async (key) => app.input.tap(await vi.waitUntil(() => app.ui.find(key), 10_000));
  run.answer({ intent: "use", payload: { target: "safe" } });

  await tap("pull");
  await vi.waitFor(() => expect(JSON.stringify(app.ui.tree())).toContain("The handle will not move."));
  for (const wheel of [0, 0, 0, 1, 2, 2, 2, 2]) await tap(`wheel${wheel}`);
  await tap("pull");
  await vi.waitFor(() => expect(app.adventure.state().ending).toBe("opened"));
});
