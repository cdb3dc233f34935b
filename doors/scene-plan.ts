import { viewFor } from "../plugins/adventure/hud/index.ts";
import { footOf, GROUPS, isPoint, type SceneRules } from "../src/adventure/index.ts";
import type { Area, FloorShape, Point } from "../src/geometry/index.ts";
import { isRecord, type Json } from "../src/kernel/index.ts";
import { type DoorApp, need } from "./door.ts";
import { type PlanPicture, picturesOf } from "./scene-art.ts";

export type Path = readonly (string | number)[];

/** A place in a scene's data that a value can be written to. */
export type Slot = {
  readonly path: Path;
  /** What is there now, if anything. */
  readonly written?: Json;
  /** A short form stands at `path`. Write the long form `value` there, with the new value at this path inside it. */
  readonly within?: { readonly value: Json; readonly path: Path };
};

export type ShapeKind =
  | ("thing" | "person" | "exit" | "region" | "floor" | "hole" | "walkBehind")
  | ("spot" | "stand" | "baseline" | "scale");

/** Something in a scene that has a place. */
export type PlanShape = {
  /** The place in the maker's data, as if it were written in full: `things.padlock.at`. */
  readonly key: string;
  readonly kind: ShapeKind;
  readonly label: string;
  /** The key of the shape that a stand point, a baseline or a hole belongs to. */
  readonly owner?: string;
  /** An area or a point. For a baseline it is a y, and for a scale line `[y, scale]`. */
  readonly value: Area | Point | number;
  /** The maker gave none, and this is the engine's choice. */
  readonly assumed: boolean;
  readonly slot: Slot;
  /** What to empty in order to delete it. Nothing that has a script, a condition or a name has one. */
  readonly removal?: Slot;
};

export type ScenePlan = {
  readonly id: string;
  readonly title: string;
  readonly size: Point;
  readonly pixelArt: boolean;
  readonly pictures: readonly PlanPicture[];
  readonly shapes: readonly PlanShape[];
  /** A sheet is still being read, so a picture is missing. */
  readonly loading: boolean;
};

const GEOMETRY = ["at", "outline", "holes", "stand", "face", "baseline"];

/** A scene's art and geometry, with the place in the maker's data that each shape comes from. */
export function planOf(app: DoorApp, scene: SceneRules): ScenePlan {
  const { id, title, size, spec } = scene;
  const { walkBehinds = [], depth = [], floors = {} } = spec;
  const at = (path: Path): Json | undefined =>
    path.reduce<unknown>(
      (tree, key) => (isRecord(tree) || Array.isArray(tree) ? Reflect.get(tree, key) : undefined),
      spec,
    ) as Json;
  const slotOf = (path: Path): Slot => {
    const [written, parent] = [at(path), at(path.slice(0, -1))];
    if (typeof parent !== "string") return written === undefined ? { path } : { path, written };
    return { path: path.slice(0, -1), written: parent, within: { value: { at: parent }, path: path.slice(-1) } };
  };
  const shapes: PlanShape[] = [];
  function add(
    kind: ShapeKind,
    label: string,
    path: Path,
    value: PlanShape["value"],
    more?: Partial<PlanShape>,
  ): string {
    const [key, slot] = [path.join("."), slotOf(path)];
    const assumed = slot.written === undefined || !!slot.within;
    const whole = path.at(-1) === "at" || path.at(-1) === "outline" ? slotOf(path.slice(0, -1)) : slot;
    const bare = !isRecord(whole.written) || Object.keys(whole.written).every((field) => GEOMETRY.includes(field));
    const removable = !assumed && bare && kind !== "exit" && kind !== "person";
    shapes.push({ key, kind, label, value, assumed, slot, ...(removable && { removal: whole }), ...more });
    return key;
  }

  function addFloor(label: string, path: Path, shape: FloorShape): void {
    const { outline, holes = [] } = "outline" in shape ? shape : { outline: shape };
    const owner = add("floor", label, "outline" in shape ? [...path, "outline"] : path, outline);
    for (const [index, hole] of holes.entries())
      add("hole", `hole ${index + 1}`, [...path, "holes", index], hole, { owner });
  }
  const fixed = scene.floors.slice(0, scene.floors.length - Object.keys(floors).length);
  const listed = Array.isArray(spec.floor) && !isOneArea(spec.floor);
  for (const [index, { shape }] of fixed.entries()) {
    addFloor(listed ? `floor ${index + 1}` : "floor", listed ? ["floor", index] : ["floor"], shape);
  }
  for (const [key, floor] of Object.entries(floors)) addFloor(key, ["floors", key, "at"], floor.at);
  for (const region of scene.regions.values()) add("region", region.id, ["regions", region.id, "at"], region.area);
  for (const [index, { at: area, baseline = footOf(area)[1] }] of walkBehinds.entries()) {
    const owner = add("walkBehind", `walk-behind ${index + 1}`, ["walkBehinds", index, "at"], area);
    add("baseline", "baseline", ["walkBehinds", index, "baseline"], baseline, { owner });
  }

  for (const { id, kind, area, spot, spec: own } of [...scene.exits.values(), ...scene.targets.values()]) {
    const path = [GROUPS[kind], id];
    const pointed = typeof own.at === "object" && isPoint(own.at) ? own.at : undefined;
    const owner = add(kind, id, [...path, "at"], pointed ?? area ?? (scene.spots.get(`person:${id}`)?.at as Point));
    const stand = spot === undefined ? undefined : scene.spots.get(spot);
    if (stand) add("stand", "stand", [...path, "stand"], stand.at, { owner });
    if (area && kind !== "person") {
      add("baseline", "baseline", [...path, "baseline"], own.baseline ?? footOf(area)[1], { owner });
    }
  }
  for (const [key, spot] of Object.entries({ start: scene.spots.get("start")?.at as Point, ...spec.spots })) {
    add("spot", key, ["spots", key, ...(isRecord(spot) ? ["at"] : [])], pointOf(spot));
  }
  for (const [index, line] of depth.entries()) add("scale", `scale ${index + 1}`, ["depth", index], line);

  const start = {
    key: isRecord(spec.spots?.start) ? "spots.start.at" : "spots.start",
    at: scene.spots.get("start")?.at as Point,
  };
  const pixelArt = viewFor(need(app, "adventure").program).pixelArt;
  return { id, title, size, pixelArt, ...picturesOf(app, scene, start), shapes };
}

function pointOf(spot: Point | { readonly at: Point }): Point {
  return isRecord(spot) ? (spot.at as Point) : (spot as Point);
}

function isOneArea([first]: readonly unknown[]): boolean {
  return typeof first === "number" || (Array.isArray(first) && first.length === 2);
}
