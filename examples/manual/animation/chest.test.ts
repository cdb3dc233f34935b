import { Transform } from "inkgate";
import { createHeadless } from "inkgate/testing";
import { expect, it, vi } from "vitest";
import { createGame } from "./chest.ts";

it("hops before it opens", async () => {
  const app = createGame();
  const game = await createHeadless(app);
  app.flow.setMode("live");

  game.answer({ intent: "open" });
  await vi.waitUntil(() => app.anim.active() === 1);
  app.time.step(100);
  expect(app.world.query(Transform)[0]?.[1].y).toBe(-40);

  app.time.step(300);
  await vi.waitFor(() => expect(app.model.store.snapshot().player).toEqual({ opened: 1 }));
});
