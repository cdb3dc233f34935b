import { parseArgs } from "node:util";
import { messageOf } from "../../src/kernel/index.ts";
import type { compileStrings } from "../translation/index.ts";
import { type BuildReport, buildAssets } from "./build.ts";

const TEXT = { type: "string" } as const;

/** What the command tells people. */
export function reportLines(
  { assets, bundles, locales, changed, warnings, packed }: BuildReport,
  check: boolean,
): string[] {
  const totals = `Assets: ${assets}. Bundles: ${bundles.length}. Locales: ${locales.length}.`;
  const verdict = changed.length === 0 ? " Everything is up to date." : check ? " Run `inkgate assets` to update." : "";
  return [
    ...warnings.map((warning) => `warning ${warning}`),
    ...changed.map((path) => `${check ? "out of date" : "updated"} ${path}`),
    totals + verdict,
    ...(packed
      ? [`Packed files: ${packed.files}. Atlases: ${packed.atlases}. Size: ${Math.ceil(packed.bytes / 1000)} kB.`]
      : []),
  ];
}

/** `inkgate assets` for a script of the game's own. It gives the exit code: 0, 1 if out of date, or 2 on an error. */
export async function runCli(argv: readonly string[], compile?: typeof compileStrings): Promise<number> {
  try {
    const options = { root: TEXT, manifest: TEXT, keys: TEXT, pack: TEXT, check: { type: "boolean" } } as const;
    const { values } = parseArgs({ args: [...argv], options });
    const report = await buildAssets({ root: ".", ...values }, compile);
    console.log(reportLines(report, values.check === true).join("\n"));
    return values.check && report.changed.length > 0 ? 1 : 0;
  } catch (error) {
    console.error(messageOf(error));
    return 2;
  }
}
