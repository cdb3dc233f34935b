type Bytes = { push_back(byte: number): void; get(index: number): number };

/** One typeface in msdfgen's WebAssembly build. Lengths are in ems. */
export type Face = {
  loadFromMemory(bytes: Bytes): boolean;
  getGlyphShape(code: number): { left: number; right: number; top: number; bottom: number; advance: number };
  generateMSDFWithOverlapFix(
    ...args: [code: number, width: number, height: number, range: number, x: number, y: number, scale: number]
  ): { data: Bytes };
};
type Msdfgen = { Font: new () => Face; VectorUnsignedChar: new () => Bytes };

/**
 * Opens a TrueType file. This uses the module under the package's own API, which needs a browser and moves each glyph
 * by a fraction of a texel: that would blur the pixel font.
 */
export async function openFace(trueType: Buffer): Promise<Face> {
  const entry = import.meta.resolve("@zappar/msdf-generator");
  const wasmBinary = await Bun.file(new URL("msdfgen_wasm.wasm", entry)).arrayBuffer();
  const msdfgen: Msdfgen = await (await import(new URL("msdfgen_wasm.js", entry).href)).default({ wasmBinary });
  const [face, bytes] = [new msdfgen.Font(), new msdfgen.VectorUnsignedChar()];
  for (const byte of trueType) bytes.push_back(byte);
  if (!face.loadFromMemory(bytes)) throw new Error("msdfgen could not read the font.");
  return face;
}
