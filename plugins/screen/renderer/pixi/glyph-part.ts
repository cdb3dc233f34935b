import { Container, type Geometry, type Mesh, type Shader } from "pixi.js";
import type { Glyphs } from "../components.ts";
import type { GlyphQuad, GlyphRun } from "../types.ts";
import { glyphMesh, type Quads, refillMesh } from "./glyph-shader.ts";
import { freeMeshes, type Part, type PartContext } from "./part.ts";
import type { Picture } from "./textures.ts";

/** The quads that one draw call takes: neighbours that come from the same page. */
type Batch = Quads & { picture: Picture };

const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;

function addQuad(batch: Batch, picture: Picture, range: number, quad: GlyphQuad, color: number, grow: number): void {
  const { frame, source: page } = picture.texture;
  const missing = picture.status === "missing";
  const source = (!missing && quad.source) || { x: 0, y: 0, width: frame.width, height: frame.height };
  const field = range > 0 && !missing;
  const edge = (grow * source.height) / quad.height / range;
  for (const [across, down] of CORNERS) {
    const [u, v] = [frame.x + source.x + across * source.width, frame.y + source.y + down * source.height];
    batch.position.push(quad.x + across * quad.width + (quad.slant?.[down] ?? 0), quad.y + down * quad.height);
    batch.uv.push(u / page.width, v / page.height);
    batch.color.push((color >> 16) / 255, ((color >> 8) & 255) / 255, (color & 255) / 255);
    batch.field.push(...(field ? [u / range, v / range, edge, 1] : [0, 0, Number(picture.fontPage && !missing), 0]));
  }
}

/** A plain picture has no distances to grow by, so it is thickened by copies of itself. */
function copiesAround(quad: GlyphQuad, reach: number): GlyphQuad[] {
  const steps = [-reach, 0, reach];
  return steps.flatMap((right) => steps.map((down) => ({ ...quad, x: quad.x + right, y: quad.y + down })));
}

export function glyphPart({ textures, pixelArt }: PartContext): Part<typeof Glyphs.defaults> {
  const object = new Container<Mesh<Geometry, Shader>>();
  let built: readonly unknown[] = [];

  function build(runs: readonly GlyphRun[], pictures: readonly (Picture | undefined)[], reveal: number): void {
    const batches: Batch[] = [];
    // Every outline goes first, or one glyph's would cover its neighbour.
    for (const outline of [true, false]) {
      let left = reveal;
      for (const [index, { quads, distanceRange, stroke, strokeWidth = 0 }] of runs.entries()) {
        const shown = quads.slice(0, Math.max(0, left));
        const picture = pictures[index];
        left -= quads.length;
        if (!picture || shown.length === 0) continue;
        if (outline && !(stroke !== undefined && strokeWidth > 0)) continue;
        if (pixelArt && distanceRange === 0) picture.texture.source.scaleMode = "nearest";
        if (batches.at(-1)?.picture.texture.source !== picture.texture.source) {
          batches.push({ picture, position: [], uv: [], color: [], field: [] });
        }
        for (const quad of shown) {
          const grow = (quad.weight ?? 0) + (outline ? strokeWidth : 0);
          const color = outline ? (stroke ?? 0) : quad.color;
          for (const copy of distanceRange > 0 || grow === 0 ? [quad] : copiesAround(quad, grow))
            addQuad(batches.at(-1) as Batch, picture, distanceRange, copy, color, grow);
        }
      }
    }
    freeMeshes({ children: object.children.slice(batches.length) });
    for (const [at, batch] of batches.entries()) {
      const [mesh, page] = [object.children[at], batch.picture.texture.source];
      if (mesh) refillMesh(mesh, page, batch);
      else object.addChild(glyphMesh(page, batch));
    }
  }

  const part: Part<typeof Glyphs.defaults> = {
    object,
    free: () => freeMeshes(object),
    update({ runs, alpha, reveal }) {
      object.alpha = alpha;
      part.keys = runs.map(({ texture }) => texture);
      const pictures = part.keys.map((key) => textures.get(key));
      const inputs = [runs, Math.floor(reveal), ...pictures];
      if (inputs.some((input, index) => input !== built[index])) build(runs, pictures, Math.floor(reveal));
      built = inputs;
    },
  };
  return part;
}
