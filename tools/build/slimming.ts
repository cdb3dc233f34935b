import { readFile } from "node:fs/promises";
import { minify } from "oxc-minify";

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

/** A second pass over Bun's output. Oxc gives short names again in each scope, and such code compresses better. */
export async function minifyAgain(name: string, script: string): Promise<string> {
  const { code, errors } = await minify(name, script, { module: true });
  return errors.length > 0 ? script : code;
}
