import { createApp } from "inkgate";
import { adventurePlugin } from "inkgate/adventure";
import { createHeadless } from "inkgate/testing";
import { expect, it } from "vitest";
import game from "./game.ts";

it("serves one ale", async () => {
  const app = createApp({ plugins: [adventurePlugin], pluginConfigs: { adventure: { game } } });
  const run = await createHeadless(app);
  const lastLine = async (...moves: string[]) => run.play(moves).then(() => app.adventure.transcript().at(-1)?.text);

  expect(await lastLine("use bell", "push bell")).toBe("That makes 2.");
  expect(await lastLine("luck inn.die.use 2", "use die")).toBe("A six.");
  expect(await lastLine("talk host", "choose news", "choose who", "choose ale", "choose ale")).toBe("No credit.");
  expect(app.adventure.state()).toMatchObject({ inventory: ["ale"], score: 5 });
});
