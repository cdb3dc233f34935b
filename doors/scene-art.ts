import { type Cel, clipKey, type Sheet, Sheets, scaleAt } from "../plugins/adventure/stage/index.ts";
import {
  type Art,
  type Character,
  footOf,
  GROUPS,
  playerOf,
  type SceneRules,
  type Target,
} from "../src/adventure/index.ts";
import type { Point, Rect } from "../src/geometry/index.ts";
import { type DoorApp, need } from "./door.ts";

/** The part `crop` of an image file of this `size`. Its point `anchor`, from 0 to 1, stands on the ground. */
export type Frame = { readonly url: string; readonly size: Point; readonly crop: Rect; readonly anchor: Point };
export type Clips = Readonly<Record<string, readonly (Frame & { readonly ms: number })[]>>;

/** A frame as it is drawn in a scene. */
export type PlanPicture = Frame & {
  /** `background`, `layers.0`, or the key of the shape that it moves with. */
  readonly key: string;
  readonly label: string;
  readonly box: Rect;
  readonly flip: boolean;
  readonly alpha: number;
};

const DEPTHS = { sky: -3e9, back: -1e9, front: 1e9 };
const BACKGROUND = -2e9;

function frameOf({ assets }: DoorApp, { picture }: Cel): Frame | undefined {
  const { texture, columns = 1, rows = 1, frame = 0, region, anchor = { x: 0.5, y: 1 } } = picture;
  const [file, url] = assets?.has(texture) ? [assets.file(texture), assets.url(texture)] : [];
  if (file?.kind !== "image" || !url || !file.width || !file.height) return undefined;
  const whole = file.frames?.[texture] ?? { x: 0, y: 0, width: file.width, height: file.height };
  const [wide, high] = [whole.width / columns, whole.height / rows];
  const part = region ?? {
    x: (frame % columns) * wide,
    y: Math.floor(frame / columns) * high,
    width: wide,
    height: high,
  };
  const crop: Rect = [whole.x + part.x, whole.y + part.y, part.width, part.height];
  return { url, size: [file.width, file.height], crop, anchor: [anchor.x, anchor.y] };
}

/** The frames of each clip of some art, or null while its sheet loads. */
export function clipsOf(app: DoorApp, art: Art): Clips | null {
  const sheet = new Sheets(need(app, "assets")).get(art);
  const framesOf = (cels: readonly Cel[]): Clips[string] =>
    cels.flatMap((cel) => {
      const frame = frameOf(app, cel);
      return frame ? { ...frame, ms: cel.ms } : [];
    });
  return sheet ? Object.fromEntries([...sheet.clips].map(([name, { cels }]) => [name, framesOf(cels)])) : null;
}

type Placing = {
  readonly key: string;
  readonly label: string;
  readonly art: Art | undefined;
  readonly order: number;
  readonly clip?: string | undefined;
  readonly facing?: string | undefined;
  readonly alpha?: number | undefined;
  /** Where a whole frame of this size goes. */
  boxOf(size: Point, anchor: Point): Rect;
};

/** A scene's art from back to front, with the player at `start`. It is `loading` until its sheets have been read. */
export function picturesOf(
  app: DoorApp,
  scene: SceneRules,
  start: { key: string; at: Point },
): { pictures: PlanPicture[]; loading: boolean } {
  if (!app.assets) return { pictures: [], loading: false };
  const sheets = new Sheets(app.assets);
  let loading = false;
  const pictures = placingsOf(app, scene, start)
    .sort((a, b) => a.order - b.order)
    .flatMap((placing) => {
      if (placing.art === undefined) return [];
      const sheet = sheets.get(placing.art);
      loading ||= !sheet;
      return (sheet && pictureOf(app, sheet, placing)) ?? [];
    });
  return { pictures, loading };
}

function pictureOf(app: DoorApp, sheet: Sheet, placing: Placing): PlanPicture | undefined {
  const { key, label, clip = "idle", facing = sheet.faces, alpha = 1, boxOf } = placing;
  const turned = sheet.clips.get(clipKey(`${clip}-${facing}`));
  const [cel] = (turned ?? sheet.clips.get(clipKey(clip)) ?? sheet.still).cels;
  const frame = cel && frameOf(app, cel);
  if (!frame) return undefined;
  const [, , wide, high] = frame.crop;
  // A trimmed frame is smaller than the one that is placed, and shares its anchor.
  const size = cel.size ?? [wide, high];
  const [left, top, width, height] = boxOf(size, sheet.anchor);
  const [across, down] = [(wide * width) / size[0], (high * height) / size[1]];
  const flip = !turned && /left|right/i.test(facing) && !facing.toLowerCase().endsWith(sheet.faces);
  const x = left + sheet.anchor[0] * width - (flip ? 1 - frame.anchor[0] : frame.anchor[0]) * across;
  const y = top + sheet.anchor[1] * height - frame.anchor[1] * down;
  return { ...frame, key, label, box: [x, y, across, down], flip, alpha };
}

function placingsOf(app: DoorApp, scene: SceneRules, start: { key: string; at: Point }): Placing[] {
  const { program, facts } = need(app, "adventure");
  const { spec, size } = scene;
  const figure = (key: string, who: Character, [x, y]: Point, own?: Target["spec"]): Placing => ({
    key,
    label: who.id,
    art: own?.sprite ?? who.spec.sprite,
    clip: own?.clip,
    facing: own && "facing" in own ? own.facing : undefined,
    order: y,
    // Someone who is elsewhere now is shown faintly, where they would stand.
    alpha: own && facts().get(who.scene) !== scene.id ? 0.45 : 1,
    boxOf([width, height], anchor) {
      const scale = scaleAt(spec.depth ?? [], y) * ((who.spec.size?.[1] ?? height) / height);
      return [x - anchor[0] * width * scale, y - anchor[1] * height * scale, width * scale, height * scale];
    },
  });
  const target = ({ id, kind, area, spec: own }: Target): Placing => {
    const key = `${GROUPS[kind]}.${id}.at`;
    const who = kind === "person" ? program.cast.get(id) : undefined;
    const [x, y] = area ? footOf(area) : (scene.spots.get(`person:${id}`)?.at ?? start.at);
    if (who) return figure(key, who, [x, y], own);
    const boxOf: Placing["boxOf"] = ([width, height], anchor) => [
      ...(own.origin ?? ([x - anchor[0] * width, y - anchor[1] * height] as const)),
      width,
      height,
    ];
    return { key, label: id, art: own.sprite, clip: own.clip, order: own.baseline ?? y, boxOf };
  };
  const layers = (spec.layers ?? []).map(({ sprite, at = [0, 0], size, z = "back", alpha }, index): Placing => {
    const label = typeof sprite === "string" ? sprite : (sprite.image ?? `layer ${index + 1}`);
    const order = typeof z === "number" ? z : DEPTHS[z];
    return { key: `layers.${index}`, label, art: sprite, order, alpha, boxOf: (own) => [...at, ...(size ?? own)] };
  });
  return [
    { key: "background", label: "background", art: spec.background, order: BACKGROUND, boxOf: () => [0, 0, ...size] },
    ...layers,
    ...[...scene.exits.values(), ...scene.targets.values()].map(target),
    figure(start.key, playerOf(program, facts()), start.at),
  ];
}
