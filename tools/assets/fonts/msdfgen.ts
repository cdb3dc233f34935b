import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

type Bytes = { push_back(byte: number): void; get(index: number): number; delete(): void };

/** One typeface in msdfgen's WebAssembly build. Lengths are in ems. */
export type Outlines = {
  loadFromMemory(bytes: Bytes): boolean;
  getGlyphShape(code: number): { left: number; right: number; top: number; bottom: number; advance: number };
  generateMSDFWithOverlapFix(
    ...args: [code: number, width: number, height: number, range: number, x: number, y: number, scale: number]
  ): { data: Bytes };
};
type Msdfgen = { Font: new () => Outlines; VectorUnsignedChar: new () => Bytes };

/**
 * Opens a TTF or OTF file. This uses the module under the package's own API, which needs a browser and moves each glyph
 * by a fraction of a texel: that would blur a pixel font. Each has a module to itself, which is freed with it.
 */
export async function openOutlines(sfnt: Uint8Array): Promise<Outlines> {
  const entry = pathToFileURL(createRequire(import.meta.url).resolve("@zappar/msdf-generator/msdfgen_wasm.wasm"));
  const wasmBinary = await readFile(entry);
  const msdfgen: Msdfgen = await (await import(new URL("msdfgen_wasm.js", entry).href)).default({ wasmBinary });
  const [outlines, bytes] = [new msdfgen.Font(), new msdfgen.VectorUnsignedChar()];
  for (const byte of sfnt) bytes.push_back(byte);
  if (!outlines.loadFromMemory(bytes)) throw new Error("its outlines cannot be read");
  return outlines;
}
