import { expect, it } from "vitest";
import cloak from "../../../examples/cloak/game.ts";
import { drive } from "./fixtures/driver.ts";

it("walks on when the second click of a double click is on other floor", async () => {
  const { app, settle } = await drive(cloak);
  await settle();
  for (const [count, x] of [
    [1, 120],
    [2, 200],
  ]) {
    app.input.tap(app.stage.toView([x, 160]), { count });
    await settle();
    expect(app.stage.figure().at).toEqual([x, 160]);
  }
  await app.stop();
});
