import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const RENDERER = join(import.meta.dir, "../../plugins/screen/renderer/pixi");
const PARTS = "pixi-parts";
const LIB = dirname(fileURLToPath(import.meta.resolve("pixi.js")));

/** The files of Pixi that hold what the renderer imports. */
const FILES = [
  "extensions/Extensions",
  "rendering/mask/alpha/AlphaMask",
  "rendering/mask/stencil/StencilMask",
  "maths/shapes/Rectangle",
  "rendering/renderers/gl/WebGLRenderer",
  "rendering/renderers/gpu/WebGPURenderer",
  "rendering/renderers/shared/geometry/Geometry",
  "rendering/renderers/shared/shader/Shader",
  "rendering/renderers/shared/texture/Texture",
  "rendering/renderers/shared/texture/sources/CanvasSource",
  "rendering/renderers/shared/texture/sources/ImageSource",
  "scene/container/Container",
  "scene/graphics/shared/buildCommands/buildLine",
  "scene/mesh/shared/Mesh",
  "scene/mesh/shared/MeshGeometry",
  "scene/sprite/Sprite",
  "scene/sprite-nine-slice/NineSliceSprite",
  "utils/utils",
].map((name) => join(LIB, `${name}.mjs`));

const ADD_MASKS = `import { extensions, AlphaMask, StencilMask } from "pixi.js";
extensions.add(AlphaMask, StencilMask);`;

/**
 * Has the renderer import Pixi's files one by one. Its index also sets up a loader of sprite sheets, video, events and
 * filters. Any other importer gets that index, and so does the renderer if a later Pixi moves a file.
 */
export const pixiByParts: Bun.BunPlugin = {
  name: "pixi-by-parts",
  setup(build) {
    if (!FILES.every(existsSync)) return;
    build.onResolve({ filter: /^pixi\.js$/ }, ({ importer }) =>
      dirname(importer) === RENDERER || importer.endsWith(PARTS) ? { path: PARTS, namespace: "pixi" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "pixi" }, () => ({
      contents: [...FILES.map((file) => `export * from ${JSON.stringify(file)};`), ADD_MASKS].join("\n"),
      loader: "js",
    }));
  },
};
