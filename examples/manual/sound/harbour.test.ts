import { createHeadless } from "inkgate/testing";
import { expect, it } from "vitest";
import { createGame } from "./harbour.ts";

it("asks for the harbour's sounds", async () => {
  const app = createGame();
  const game = await createHeadless(app);

  await game.play("sail");

  expect(app.audio.current()).toMatchObject({ music: "harbour.theme", ambience: ["harbour.waves", "harbour.gulls"] });
  expect(app.audio.volume("music")).toBe(0.4);
});
