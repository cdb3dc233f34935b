import {
  AlphaFilter,
  BlurFilter,
  CanvasSource,
  ColorMatrixFilter,
  type Container,
  DisplacementFilter,
  type Filter,
  NoiseFilter,
  Sprite,
  Texture,
} from "pixi.js";
import { GlowFilter } from "pixi-filters/glow";
import { OutlineFilter } from "pixi-filters/outline";
import type { Assets } from "../../assets/index.ts";
import type { World } from "../../world/index.ts";
import { Alpha, Blur, ColorMatrix, Displacement, Glow, Noise, Outline } from "../components.ts";
import type { DisplacementData, FilterBase } from "../types.ts";

/** One filter component on one entity. `filters` are applied in order, and none while it has no effect. */
export type Instance<Data = FilterBase> = {
  update(value: Data): readonly Filter[];
  free(): void;
};
export type Kind = { readonly type: World.AnyComponent; create(host: Container): Instance };
export type BlurSettings = { quality: number; resolution: number };

/** Filters work at the screen's density, or what they cover would blur. */
export const SHARP = { resolution: "inherit", antialias: "inherit" } as const;
const GLOW_DIRECTIONS = 20;
const MAX_GLOW_DISTANCE = 100;

function kind<Data extends FilterBase>(type: World.Component<Data>, create: (host: Container) => Instance<Data>): Kind {
  return { type, create: create as Kind["create"] };
}

/** A kind that is one Pixi filter. `write` tells whether the value has any effect. */
function simple<Data extends FilterBase, Own extends Filter>(
  type: World.Component<Data>,
  make: () => Own,
  write: (filter: Own, value: Data) => boolean,
): Kind {
  return kind(type, () => {
    const filter = Object.assign(make(), SHARP);
    return { update: (value) => (write(filter, value) ? [filter] : []), free: () => filter.destroy() };
  });
}

function glow(): Instance<typeof Glow.defaults> {
  let filter: GlowFilter | undefined;
  return {
    update({ strength, color, alpha, ...value }) {
      const distance = Math.min(MAX_GLOW_DISTANCE, Math.round(value.distance));
      if (strength <= 0 || distance < 1) return [];
      // Its WebGL shader is compiled for one distance.
      if (filter?.distance !== distance) {
        filter?.destroy();
        filter = Object.assign(
          new GlowFilter({ distance, quality: GLOW_DIRECTIONS / (2 * Math.PI * distance) }),
          SHARP,
        );
      }
      return [Object.assign(filter, { outerStrength: strength, color, alpha })];
    },
    free: () => filter?.destroy(),
  };
}

/** The map gets a texture of its own, because a frame of an atlas cannot repeat. */
function displacement(host: Container, assets: Assets.Api): Instance<DisplacementData> {
  let made: { map: string; sprite: Sprite; filter: DisplacementFilter } | undefined;
  function free(): void {
    made?.filter.destroy();
    made?.sprite.destroy({ texture: true, textureSource: true });
    made = undefined;
  }
  function make(map: string): typeof made {
    const { bitmap, frame, width, height } = assets.image(map);
    if (!bitmap) return undefined;
    const resource = Object.assign(document.createElement("canvas"), { width, height });
    resource.getContext("2d")?.drawImage(bitmap, -(frame?.x ?? 0), -(frame?.y ?? 0));
    const sprite = host.addChild(
      new Sprite(new Texture({ source: new CanvasSource({ resource, addressMode: "repeat" }) })),
    );
    sprite.measurable = false;
    return { map, sprite, filter: new DisplacementFilter({ sprite, ...SHARP }) };
  }
  return {
    free,
    update({ map, scaleX, scaleY, offsetX, offsetY }) {
      if (made?.map !== map) free();
      made ??= map === "" ? undefined : make(map);
      if (!made) return [];
      made.sprite.position.set(offsetX, offsetY);
      made.filter.scale.set(scaleX, scaleY);
      made.filter.padding = Math.max(Math.abs(scaleX), Math.abs(scaleY)) / 2;
      return [made.filter];
    },
  };
}

function writeColors(filter: ColorMatrixFilter, value: typeof ColorMatrix.defaults): boolean {
  const { brightness, contrast, hue, grayscale } = value;
  const saturation = value.saturation * (1 - grayscale);
  const gain = brightness * contrast;
  const lift = (1 - contrast) / 2;
  // Pixi's own saturation weighs the channels alike, which makes greens too dark and blues too light.
  const row = (own: number): number[] => [
    ...[0.2126, 0.7152, 0.0722].map((luma, at) => gain * (luma * (1 - saturation) + (at === own ? saturation : 0))),
    0,
    lift,
  ];
  filter.matrix = [row(0), row(1), row(2), [0, 0, 0, 1, 0]].flat() as ColorMatrixFilter["matrix"];
  if (hue !== 0) filter.hue(hue, true);
  return brightness !== 1 || contrast !== 1 || saturation !== 1 || hue !== 0;
}

export function builtInKinds(assets: Assets.Api, blur: BlurSettings): Kind[] {
  return [
    kind(Glow, glow),
    simple(
      Outline,
      () => new OutlineFilter({ quality: 0.16 }),
      (filter, { thickness, color, alpha }) => Object.assign(filter, { thickness, color, alpha }).thickness > 0,
    ),
    simple(
      Blur,
      () => new BlurFilter({ quality: blur.quality, kernelSize: 9 }),
      (filter, { strength }) => Object.assign(filter, { strength, resolution: blur.resolution }).strength > 0,
    ),
    simple(ColorMatrix, () => new ColorMatrixFilter(), writeColors),
    simple(
      Noise,
      () => new NoiseFilter({ seed: 1 }),
      // The shader multiplies by its seed, so that of 0 would give no grain.
      (filter, { amount, seed }) =>
        Object.assign(filter, { noise: amount, seed: 0.5 + ((seed * 0.618) % 0.5) }).noise > 0,
    ),
    kind(Displacement, (host) => displacement(host, assets)),
    simple(
      Alpha,
      () => new AlphaFilter(),
      (filter, { alpha }) => Object.assign(filter, { alpha }).alpha < 1,
    ),
  ];
}
