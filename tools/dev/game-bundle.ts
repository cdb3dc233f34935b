import { join, resolve } from "node:path";
import type { Project } from "../project/index.ts";
import { type Bundle, bundle, ownSources, refuseJsConditions } from "../project/index.ts";

export type GameBundle = {
  readonly files: Bundle["files"];
  readonly entry: string;
  readonly sources: readonly string[];
};

/** The maker's code without the engine, as a module that exports `game` and `screen`. */
export async function bundleGame({ file, folder, screen }: Project, engine: readonly string[]): Promise<GameBundle> {
  const entry = join(folder, "inkgate-dev.js");
  const code = [
    `export { default as game } from ${JSON.stringify(file)};`,
    screen ? `export { default as screen } from ${JSON.stringify(screen)};` : "",
  ];
  const { files, graph } = await bundle(
    "dev",
    {
      entrypoints: [entry],
      files: { [entry]: code.join("\n") },
      sourcemap: "linked",
      publicPath: "/game/",
      plugins: [
        {
          name: "engine",
          setup: (build) =>
            void build.onResolve({ filter: /^inkgate/ }, ({ path }) =>
              engine.includes(path) ? { path, external: true } : undefined,
            ),
        },
      ],
    },
    file,
  );
  const sources = Object.keys(graph.inputs).map((input) => resolve(input));
  refuseJsConditions(undefined, ownSources(folder, sources));
  return {
    files,
    entry: [...files.keys()].find((name) => /^inkgate-dev-.*\.js$/.test(name)) ?? "",
    sources,
  };
}
