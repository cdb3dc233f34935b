// A script for `runChild`: it plays the route on standard input, and prints where that leaves the game.
import { adventurePlugin } from "../../../plugins/adventure/rules/index.ts";
import { createApp, createHeadless } from "../../../plugins/logic/index.ts";
import type { Situation } from "../../../src/adventure/index.ts";
import { messageOf } from "../../../src/kernel/index.ts";
import { loadGame } from "../../project/index.ts";

async function play(): Promise<Partial<Situation>> {
  const { seed, moves }: { seed: number; moves: string[] } = await Bun.stdin.json();
  const game = await loadGame(process.argv[2] ?? "");
  const app = createApp({ plugins: [adventurePlugin], pluginConfigs: { adventure: { game }, model: { seed } } });
  const run = await createHeadless(app);
  await run.play(...moves);
  const { scene, ending, inventory, vars } = app.adventure.state();
  const changed = Object.entries(vars).filter(
    ([id, value]) => value !== app.adventure.program.vars.get(id)?.fact.initial,
  );
  return { scene, ending, inventory, vars: Object.fromEntries(changed) };
}

const result = await play().catch((error: unknown) => ({ error: `The route no longer plays. ${messageOf(error)}` }));
process.stdout.write(`\n${JSON.stringify(result)}\n`, () => process.exit());
