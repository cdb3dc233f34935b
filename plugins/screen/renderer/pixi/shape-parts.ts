import { Container, Mesh, MeshGeometry, Texture } from "pixi.js";
import { sameData } from "../../world/index.ts";
import { type Clip, type Display, Shape } from "../components.ts";
import type { ShapeData } from "../types.ts";
import { freeMeshes, type Part, type PartContext } from "./part.ts";
import { type Outline, trianglesOf } from "./triangles.ts";

function addMesh(parent: Container, shape: Outline, part: "fill" | "stroke", resolution: number): Mesh | undefined {
  const { positions, indices } = trianglesOf(shape, part, resolution);
  if (indices.length === 0) return undefined;
  const geometry = new MeshGeometry({ positions: new Float32Array(positions), indices: new Uint32Array(indices) });
  geometry.batchMode = "batch";
  return parent.addChild(new Mesh({ geometry, texture: Texture.WHITE }));
}

export function shapePart(context: PartContext): Part<ShapeData> {
  const object = new Container<Mesh>();
  let built: readonly unknown[] | undefined;
  let inside: Mesh | undefined;
  let edge: Mesh | undefined;
  return {
    object,
    free: () => freeMeshes(object),
    update({ alpha, fill, fillAlpha, stroke, ...outline }) {
      const { resolution } = context;
      const [filled, stroked] = [fill !== undefined, stroke !== undefined && outline.strokeWidth > 0];
      const inputs = [outline, filled, stroked, resolution];
      if (!sameData(built, inputs)) {
        built = inputs;
        freeMeshes(object);
        inside = filled ? addMesh(object, outline, "fill", resolution) : undefined;
        edge = stroked ? addMesh(object, outline, "stroke", resolution) : undefined;
      }
      object.alpha = alpha;
      if (inside) Object.assign(inside, { tint: fill, alpha: fillAlpha });
      if (edge) edge.tint = stroke ?? 0;
    },
  };
}

export function clipPart(context: PartContext): Part<typeof Clip.defaults> {
  const object = new Container<Mesh>();
  return {
    object,
    update({ x, y, ...box }) {
      freeMeshes(object);
      addMesh(object, { ...Shape.defaults, ...box }, "fill", context.resolution);
      object.position.set(x, y);
      if (object.parent) object.parent.mask = object;
    },
    free() {
      if (object.parent) object.parent.mask = null;
      freeMeshes(object);
    },
  };
}

export function displayPart(): Part<typeof Display.defaults> {
  const object = new Container();
  return {
    object,
    update(display) {
      object.removeChildren();
      if (display.object) object.addChild(display.object as Container);
    },
  };
}
