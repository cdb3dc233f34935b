import { readFile } from "node:fs/promises";

import { resolve } from "node:path";
import { minify } from "oxc-minify";

const PLUGINS = resolve(import.meta.dir, "../../../plugins");
const INLINE_WASM = /"data:application\/octet-stream;base64,([\w+/=]+)"/;

/** Yoga carries its wasm as base64, which compresses badly. Given a path in its place, it fetches that. */
export const yogaAsFile: Bun.BunPlugin = {
  name: "yoga-as-file",
  setup(build) {
    let wasm = Buffer.alloc(0);
    build.onLoad({ filter: /yoga-wasm-base64-esm\.js$/ }, async ({ path }) => {
      const code = await readFile(path, "utf8");
      const base64 = INLINE_WASM.exec(code)?.[1];
      if (base64 === undefined) return undefined;
      wasm = Buffer.from(base64, "base64");
      const fetching = code.replace(INLINE_WASM, "wasmFile");
      return { contents: `import wasmFile from "inkgate:yoga.wasm";\n${fetching}`, loader: "js" };
    });
    build.onResolve({ filter: /^inkgate:yoga\.wasm$/ }, () => ({ path: "yoga.wasm", namespace: "yoga" }));
    build.onLoad({ filter: /./, namespace: "yoga" }, () => ({ contents: wasm, loader: "file" }));
  },
};

/** What Pixi's index sets up for parts that the renderer does without: its asset loader and its own event system. */
const UNUSED_SETUP = /^(import '\.\/spritesheet\/init\.mjs';|extensions\.add\(browserExt, webworkerExt\);)$/gm;

export const leanPixi: Bun.BunPlugin = {
  name: "lean-pixi",
  setup(build) {
    build.onLoad({ filter: /pixi\.js[\\/]lib[\\/]index\.mjs$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(UNUSED_SETUP, ""),
      loader: "js",
    }));
  },
};

/** Whether a module of the game's own imports Pixi, and so may need all of it. */
export function usesPixiItself({ inputs }: Bun.BuildMetafile): boolean {
  const isOwn = (path: string): boolean => !resolve(path).startsWith(PLUGINS) && !/node_modules.pixi[.-]/.test(path);
  return Object.entries(inputs).some(
    ([path, { imports }]) => isOwn(path) && imports.some((other) => /node_modules.pixi\.js/.test(other.path)),
  );
}

/** A second pass over Bun's output. Oxc gives short names again in each scope, and such code compresses better. */
export async function minifyAgain(name: string, script: string): Promise<string> {
  const { code, errors } = await minify(name, script, { module: true });
  return errors.length > 0 ? script : code;
}
