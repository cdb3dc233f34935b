import { CanvasSource, NineSliceSprite, Sprite, Texture } from "pixi.js";
import { sameData } from "../../world/index.ts";
import { layOutSprite } from "../sprite-layout.ts";
import type { NineSliceData, PaintedData, Rect, SpriteData } from "../types.ts";
import { MAX_SIDE } from "./large-pictures.ts";
import type { Part, PartContext } from "./part.ts";
import { cut, type Picture } from "./textures.ts";

export function spritePart({ textures, pixelArt }: PartContext): Part<SpriteData> {
  const object = new Sprite({ roundPixels: pixelArt });
  let cropped: { texture: Texture; of: Texture; source: Rect } | undefined;
  let tiled: { picture: Picture; source: Rect } | undefined;
  let shownKey = "";

  /** A large picture is drawn by children of the sprite, one for each tile, in the picture's pixels. */
  function showTiles(wanted?: typeof tiled): void {
    if (tiled?.picture === wanted?.picture && sameData(tiled?.source, wanted?.source)) return;
    tiled = wanted;
    for (const child of object.removeChildren()) child.destroy({ texture: true });
    if (!wanted) return;
    const { picture, source } = wanted;
    const region = { ...source, x: source.x + (picture.frame?.x ?? 0), y: source.y + (picture.frame?.y ?? 0) };
    object.allowChildren = true;
    for (const piece of picture.large?.pieces(region) ?? [])
      object.addChild(new Sprite({ ...piece, roundPixels: pixelArt }));
  }

  function show(texture: Texture, source?: Rect): void {
    if (cropped?.of === texture && sameData(cropped.source, source)) return;
    const old = cropped;
    cropped = source && { texture: cut(texture, source), of: texture, source };
    object.texture = cropped?.texture ?? texture;
    old?.texture.destroy();
  }

  const part: Part<SpriteData> = {
    object,
    update(sprite) {
      const picture = sprite.texture ? textures.get(sprite.texture) : undefined;
      if (picture || !sprite.texture) shownKey = sprite.texture;
      part.keys = [sprite.texture, shownKey];
      // While the next picture loads the last one stays, so an animation does not flicker on its first run.
      object.visible = shownKey !== "";
      object.tint = sprite.tint;
      object.alpha = sprite.alpha;
      object.blendMode = sprite.blend === "normal" ? "inherit" : sprite.blend;
      if (!picture) {
        if (object.visible) return;
        showTiles();
        return show(Texture.EMPTY);
      }
      const { source, target } = layOutSprite(sprite, picture);
      const whole =
        picture.status === "missing" || (source.width === picture.width && source.height === picture.height);
      showTiles(picture.large && { picture, source });
      if (picture.large) show(Texture.EMPTY);
      else show(picture.texture, whole ? undefined : source);
      const [x, y] = pixelArt ? [Math.round(target.x), Math.round(target.y)] : [target.x, target.y];
      const [flipX, flipY] = [sprite.flipX ? -1 : 1, sprite.flipY ? -1 : 1];
      const { width, height } = picture.large ? source : object.texture;
      object.position.set(x * flipX, y * flipY);
      object.scale.set((flipX * target.width) / width, (flipY * target.height) / height);
    },
    free() {
      showTiles();
      cropped?.texture.destroy();
    },
  };
  return part;
}

export function nineSlicePart({ textures, pixelArt }: PartContext): Part<NineSliceData> {
  const object = new NineSliceSprite({ texture: Texture.EMPTY, roundPixels: pixelArt });
  const part: Part<NineSliceData> = {
    object,
    update({ texture: key, width, height, borders, tint, alpha }) {
      const picture = key ? textures.get(key) : undefined;
      part.keys = [key];
      object.visible = !!picture && width > 0 && height > 0;
      object.texture = picture?.texture ?? Texture.EMPTY;
      if (!picture) return;
      const third = (side: number): number => (picture.status === "missing" ? 0 : Math.floor(side / 3));
      const edges = picture.status === "missing" ? undefined : (borders ?? picture.borders);
      object.leftWidth = edges?.left ?? third(picture.width);
      object.rightWidth = edges?.right ?? third(picture.width);
      object.topHeight = edges?.top ?? third(picture.height);
      object.bottomHeight = edges?.bottom ?? third(picture.height);
      object.setSize(width, height);
      object.tint = tint;
      object.alpha = alpha;
    },
  };
  return part;
}

export function paintedPart(context: PartContext): Part<PaintedData> {
  const object = new Sprite({ roundPixels: true });
  let painted: readonly unknown[] | undefined;
  let texture: Texture | undefined;
  return {
    object,
    update({ x, y, width, height, paint, alpha }) {
      object.alpha = alpha;
      object.visible = !!paint && width > 0 && height > 0;
      const inputs = [x, y, width, height, paint, context.resolution];
      if (!object.visible || sameData(painted, inputs)) return;
      painted = inputs;
      const scale = Math.min(context.resolution, MAX_SIDE / width, MAX_SIDE / height);
      const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
      // A film paints each frame, so a canvas of the same size is used again.
      const kept = texture?.source.resource as HTMLCanvasElement | undefined;
      const fits = kept?.width === size.width && kept.height === size.height;
      const canvas = Object.assign(fits ? kept : document.createElement("canvas"), size);
      const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
      pen.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
      pen.imageSmoothingEnabled = !context.pixelArt;
      paint?.(pen);
      const old = fits ? undefined : texture;
      if (fits) texture?.source.update();
      else texture = new Texture({ source: new CanvasSource({ resource: canvas }) });
      object.texture = texture as Texture;
      object.position.set(x, y);
      object.scale.set(1 / scale);
      old?.destroy(true);
    },
    free: () => texture?.destroy(true),
  };
}
