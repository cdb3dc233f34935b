import { basename, join, resolve } from "node:path";
import manifest from "../../package.json";
import { type Bundle, bundle } from "../project/index.ts";

const NOT_FOR_PAGES = ["./assets", "./ink", "./saves/files", "./testing"];

/** The source of each of the package's entries that a game can import, by its name. */
function entries(): (readonly [name: string, source: string])[] {
  return Object.entries(manifest.exports).flatMap(([entry, target]) =>
    typeof target === "string" || NOT_FOR_PAGES.includes(entry)
      ? []
      : [[entry.replace(".", manifest.name), resolve(import.meta.dir, "../..", target.bun)] as const],
  );
}

export type Engine = {
  readonly files: Bundle["files"];
  /** The file of each of the package's entries, by the name that games import. */
  readonly imports: Readonly<Record<string, string>>;
  readonly client: string;
};

/** The engine and the page's client, bundled once, so that an edit bundles only the game. */
export async function bundleEngine(): Promise<Engine> {
  const client = join(import.meta.dir, "client.ts");
  const sources = [...entries(), ["inkgate/hint-worker", join(import.meta.dir, "../page/hint-worker.ts")] as const];
  const { files, graph } = await bundle("dev", { entrypoints: [client, ...sources.map(([, source]) => source)] });
  const outputOf = (source: string): string =>
    basename(
      Object.entries(graph.outputs).find(([, { entryPoint }]) => resolve(entryPoint ?? "") === source)?.[0] ?? "",
    );
  const imports = Object.fromEntries(sources.map(([name, source]) => [name, outputOf(source)]));
  return { files, imports, client: outputOf(client) };
}
