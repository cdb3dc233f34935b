import { relative } from "node:path";
import { InkgateError } from "../../src/kernel/index.ts";
import { inkForBun } from "../ink/index.ts";
import { fixForMisplacedWord } from "./misplaced-word.ts";

export type Bundle = {
  /** By path inside the output. */
  readonly files: ReadonlyMap<string, Bun.BuildArtifact>;
  readonly graph: Bun.BuildMetafile;
};

/** Bundles for the browser, in memory. Every fault goes into one error, each with its file and line. */
export async function bundle(mode: "dev" | "release", config: Bun.BuildConfig, gameFile?: string): Promise<Bundle> {
  const dev = mode === "dev";
  const [included, refusals] = [new Set<string>(), [] as unknown[]];
  const ink = inkForBun({
    alone: gameFile,
    release: !dev,
    onFile: (file) => included.add(file),
    onError: (error) => refusals.push(error),
  });
  const { success, logs, outputs, metafile } = await Bun.build({
    target: "browser",
    splitting: true,
    metafile: true,
    throw: false,
    minify: !dev,
    naming: { entry: "[name]-[hash].[ext]", chunk: "chunk-[hash].[ext]", asset: "[name]-[hash].[ext]" },
    jsx: { runtime: "automatic", importSource: "inkgate", development: false },
    define: { __MOKU_GAME_DEV__: `${dev}`, "globalThis.__MOKU_GAME_DEV__": `${dev}` },
    ...config,
    plugins: [ink, ...(config.plugins ?? [])],
  });
  if (refusals.length > 0) throw refusals[0];
  if (!success || !metafile) {
    const faults = logs
      .filter(({ level }) => level === "error")
      .map(faultText)
      .join("\n");
    throw new InkgateError(faults, fixForMisplacedWord(faults) ?? "Mend that, and save the file.");
  }
  for (const file of included) metafile.inputs[relative(".", file)] ??= { bytes: 0, imports: [] };
  return { files: new Map(outputs.map((output) => [output.path.replace(/^\.\//, ""), output])), graph: metafile };
}

function faultText({ message, position }: BuildMessage | ResolveMessage): string {
  if (!position?.line) return message;
  const place = `${relative(".", position.file)}:${position.line}:${position.column}`;
  return `${place}: ${message}\n    ${position.lineText.trim().slice(0, 200)}`;
}
