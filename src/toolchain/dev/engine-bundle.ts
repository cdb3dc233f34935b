import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { type Bundle, bundle } from "../project/bundle.ts";

const ENTRIES = {
  inkgate: "index.ts",
  "inkgate/adventure": "adventure.ts",
  "inkgate/adventure/screen": "adventure-screen.ts",
  "inkgate/jsx-runtime": "jsx-runtime.ts",
  "inkgate/jsx-dev-runtime": "jsx-dev-runtime.ts",
  "inkgate/testing": "testing.ts",
  "inkgate/inspect": "inspect.ts",
  "inkgate/control": "control.ts",
};

export type Engine = {
  readonly files: Bundle["files"];
  /** The file of each of the package's entries, by the name that games import. */
  readonly imports: Readonly<Record<string, string>>;
  readonly client: string;
};

/** The engine and the page's client, bundled once, so that an edit bundles only the game. */
export async function bundleEngine(): Promise<Engine> {
  const client = join(import.meta.dir, "client.ts");
  const sources = Object.entries(ENTRIES)
    .map(([name, file]) => [name, resolve(import.meta.dir, "../..", file)] as const)
    .filter(([, path]) => existsSync(path));
  const { files, graph } = await bundle("dev", { entrypoints: [client, ...sources.map(([, source]) => source)] });
  const outputOf = (source: string): string =>
    basename(
      Object.entries(graph.outputs).find(([, { entryPoint }]) => resolve(entryPoint ?? "") === source)?.[0] ?? "",
    );
  const imports = Object.fromEntries(sources.map(([name, source]) => [name, outputOf(source)]));
  return { files, imports, client: outputOf(client) };
}
