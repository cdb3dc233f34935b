import { Container, Graphics } from "pixi.js";
import { sameData } from "../../world/index.ts";
import type { Clip, Display } from "../components.ts";
import { boxOfShape } from "../geometry.ts";
import type { Rect, ShapeData } from "../types.ts";
import type { Part } from "./part.ts";

function traceBox(graphics: Graphics, { x, y, width, height }: Rect, radius: number): void {
  if (radius > 0) graphics.roundRect(x, y, width, height, radius);
  else graphics.rect(x, y, width, height);
}

export function shapePart(): Part<ShapeData> {
  const object = new Graphics();
  let drawn: Omit<ShapeData, "alpha"> | undefined;
  return {
    object,
    update(value) {
      const { alpha, ...shape } = value;
      object.alpha = alpha;
      if (sameData(drawn, shape)) return;
      drawn = shape;
      object.clear();
      const { kind, fill, stroke, strokeWidth } = shape;
      const box = boxOfShape(value);
      const boxed = kind === "rect" || kind === "ellipse";
      if (!box || (boxed && !(box.width > 0 && box.height > 0))) return;
      const [halfWidth, halfHeight] = [box.width / 2, box.height / 2];
      if (kind === "rect") traceBox(object, box, shape.radius);
      else if (kind === "ellipse") object.ellipse(box.x + halfWidth, box.y + halfHeight, halfWidth, halfHeight);
      else object.poly(shape.points.flat(), kind === "polygon");
      if (fill !== undefined && kind !== "line") object.fill({ color: fill, alpha: shape.fillAlpha });
      if (stroke === undefined || strokeWidth <= 0) return;
      const edge = boxed ? { alignment: 1 } : ({ join: "round", cap: "round" } as const);
      object.stroke({ color: stroke, width: strokeWidth, ...edge });
    },
  };
}

export function clipPart(): Part<typeof Clip.defaults> {
  const object = new Graphics();
  return {
    object,
    update(clip) {
      traceBox(object.clear(), clip, clip.radius);
      object.fill(0xffffff);
      if (object.parent) object.parent.mask = object;
    },
    free() {
      if (object.parent) object.parent.mask = null;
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
