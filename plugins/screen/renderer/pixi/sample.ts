import { CanvasSource, Container, Mesh, MeshGeometry, type Renderer, Sprite, Texture } from "pixi.js";
import { dropGlyphShader, glyphMesh } from "./glyph-shader.ts";
import { freeMeshes } from "./part.ts";

const SIDE = 4;

/** Draws a little of what every game draws: a shape, pictures with and without smaller copies and a letter, in a clip. */
export function drawSample(pixi: Renderer, pixelArt: boolean): void {
  const source = (options: object): CanvasSource => {
    const resource = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
    resource.getContext("2d");
    return new CanvasSource({ resource, ...options });
  };
  const [page, picture] = [source({}), source(pixelArt ? { scaleMode: "nearest" } : { autoGenerateMipmaps: true })];
  const corners = [0, 0, SIDE, 0, SIDE, SIDE, 0, SIDE];
  const letter = glyphMesh(page, {
    position: corners,
    uv: corners,
    color: Array(12).fill(1),
    field: Array(16).fill(1),
  });
  const textures = [Texture.WHITE, new Texture({ source: picture }), new Texture({ source: page })];
  const edge = new Mesh({
    geometry: Object.assign(new MeshGeometry({}), { batchMode: "batch" }),
    texture: Texture.WHITE,
  });
  const clipped = new Container({ mask: edge, children: [edge, ...textures.map((one) => new Sprite(one)), letter] });
  const root = new Container({ children: [clipped, new Sprite(Texture.WHITE)] });
  pixi.resize(SIDE, SIDE);
  pixi.render(root);
  // WebGL holds back what is drawn on a canvas that is not in the page.
  if ("gl" in pixi) pixi.gl.flush();
  clipped.mask = null;
  freeMeshes({ children: [edge, letter] });
  root.destroy({ children: true });
  dropGlyphShader(page);
  for (const used of [page, picture]) used.destroy();
}
