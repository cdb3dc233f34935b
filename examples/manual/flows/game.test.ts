import { createHeadless } from "inkgate/testing";
import { expect, it } from "vitest";
import { createGame } from "./game.ts";
import { tips } from "./tips.ts";

it("asks a winner for a tip", async () => {
  const game = await createHeadless(createGame([tips.logicOnly]));
  expect((await game.play("play", "leave")).path).toBe("lobby");

  await game.walk([{ intent: "play" }, { at: "table/seat", intent: "bet", payload: { dice: 2 } }]);
  expect(await game.play("leave")).toMatchObject({ path: "onLeaving/ask", pending: { gate: ["tip", "refuse"] } });
  await game.stop();
});
