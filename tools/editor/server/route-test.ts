import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { InkgateError, type Json } from "../../../src/kernel/index.ts";
import type { Project } from "../../project/index.ts";
import { counted, printedEntry } from "../../source-text/index.ts";
import type { Calls } from "../protocol.ts";
import { runChild } from "./child.ts";
import type { GameFiles } from "./game-files.ts";

/** Plays a route on the game as it is now, and writes a test beside the game file that expects the same outcome. */
export async function saveRoute(
  { file, folder }: Project,
  files: GameFiles,
  { name, seed, moves }: Calls["saveRoute"]["ask"],
  signal: AbortSignal,
): Promise<Calls["saveRoute"]["answer"]> {
  const words = name
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  if (!words) throw new InkgateError("The test has no name.", 'Say what the route does: "opens the shed".');
  const job = { folder, signal, input: { seed, moves } };
  const outcome = await runChild<Record<string, Json>>(join(import.meta.dir, "play-route.ts"), [file], job);
  const code = `import { createApp } from "inkgate";
import { adventurePlugin } from "inkgate/adventure";
import { createHeadless } from "inkgate/testing";
import { expect, it } from "vitest";
import game from ${JSON.stringify(`./${basename(file)}`)};

it(${JSON.stringify(name.trim())}, async () => {
  const app = createApp({ plugins: [adventurePlugin], pluginConfigs: { adventure: { game }, model: { seed: ${seed} } } });
  const run = await createHeadless(app);

  await run.play(
${moves.map((move) => `    ${JSON.stringify(move)},\n`).join("")}  );

  expect(app.adventure.state()).toMatchObject({
${Object.entries(outcome)
  .map(([key, value]) => `    ${printedEntry(key, value)},\n`)
  .join("")}  });
});
`;
  const test = `${words.join("-").slice(0, 60)}.test.${/\.m?tsx?$/i.test(file) ? "ts" : "js"}`;
  if (existsSync(join(folder, test)))
    throw new InkgateError(`There is a file ${test} already.`, "Give the test another name.");
  return files.change((draft) => {
    draft.put(join(folder, test), code);
    return { file: test, told: `Wrote ${test}, with ${counted(moves.length, "line")} of route` };
  });
}
