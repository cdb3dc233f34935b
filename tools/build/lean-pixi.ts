import { readFile } from "node:fs/promises";
import { resolve } from "node:path";

const PLUGINS = resolve(import.meta.dirname, "../../plugins");

/** Entries of a list that Pixi registers. Once nothing names them, their modules shake out. */
const listed = (...names: string[]): RegExp => new RegExp(`(?<!import \\{ )\\b(${names.join("|")})\\b(,|$)`, "gm");
const COMPRESSED_FORMATS = /^ *\.\.\.extensions\.\w+ \? \{[^}]*\} : \{\},?$/gm;

/** What is cut from each of Pixi's modules, because the engine's plugins do without it. */
export const PIXI_CUTS: Readonly<Record<string, RegExp>> = {
  // Its asset loader and its event system.
  "index.mjs": /^(import '\.\/spritesheet\/init\.mjs';|extensions\.add\(browserExt, webworkerExt\);)$/gm,
  // Nothing calls this, but its imports would split the code into more files.
  "rendering/renderers/autoDetectRenderer.mjs": /await import(?=\()/g,
  "rendering/init.mjs": listed("AlphaMask", "ColorMask", "VideoSource"),
  "rendering/renderers/shared/system/SharedSystems.mjs": listed(
    "AlphaMaskPipe",
    "ExtractSystem",
    "GenerateTextureSystem",
    "HelloSystem",
    "RenderableGCSystem",
    "TextureGCSystem",
  ),
  "rendering/renderers/gl/WebGLRenderer.mjs": /, GlGraphicsAdaptor(?=\])/g,
  "rendering/renderers/gl/texture/GlTextureSystem.mjs": /^ *(video|compressed|cube): \w*Upload.*$/gm,
  "rendering/renderers/gl/texture/utils/mapFormatToGlInternalFormat.mjs": COMPRESSED_FORMATS,
  "scene/sprite-nine-slice/init.mjs": /^.*CanvasNineSliceSpritePipe.*$/gm,
  // CSS colours. The engine's are numbers, and Pixi refuses whatever it then cannot read.
  "color/Color.mjs": /^(import .* 'colord.*|extend\(.*)$|^ *const color = colord\(value\);\s*if [^}]*\}[^}]*\}/gm,
};

/** Advice to those who program with Pixi. */
const ADVICE = /^ *(?=(warn|deprecation)\()/gm;
/** Indents and comments, which a minifier has to leave in the text of shaders. */
const LAYOUT = /^ +(\/\/[^`\n]*$)?/gm;

export const leanPixi: Bun.BunPlugin = {
  name: "lean-pixi",
  setup(build) {
    build.onLoad({ filter: /pixi\.js[\\/]lib[\\/].*\.mjs$/ }, async ({ path }) => {
      const cut = PIXI_CUTS[path.replaceAll("\\", "/").replace(/.*pixi\.js\/lib\//, "")];
      const code = await readFile(path, "utf8");
      const kept = cut ? code.replace(cut, "") : code;
      return { contents: kept.replace(ADVICE, "false && ").replace(LAYOUT, ""), loader: "js" };
    });
  },
};

/** Whether a module of the game's own imports Pixi, and so may need all of it. */
export function usesPixiItself({ inputs }: Bun.BuildMetafile): boolean {
  const isOwn = (path: string): boolean => !resolve(path).startsWith(PLUGINS) && !/node_modules.pixi[.-]/.test(path);
  return Object.entries(inputs).some(
    ([path, { imports }]) => isOwn(path) && imports.some((other) => /node_modules.pixi\.js/.test(other.path)),
  );
}
