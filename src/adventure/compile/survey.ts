import * as v from "valibot";
import { boundsOf, centreOf, type Point } from "../../geometry/index.ts";
import { messageOf } from "../../kernel/index.ts";
import { personIn } from "../rules/cases.ts";
import type { Exit, Floor, Intercept, Region, SceneRules, Spot, Target } from "../rules/program.ts";
import { ALWAYS, allOf, type Test } from "../rules/tests.ts";
import { floorOf } from "../rules/walking.ts";
import {
  AREA,
  CONDITION,
  DIRECTION,
  type Fields,
  FLOOR,
  FLOOR_SHAPE,
  POINT,
  point,
  SCRIPT,
  SIZE,
  TABLE,
  TEXT,
} from "../vocabulary/fields.ts";
import { REGION_LOOKS, SCENE_LOOKS } from "../vocabulary/looks.ts";
import type {
  ExitSpec,
  RegionSpec,
  SceneSpec,
  Side,
  SpotSpec,
  Standing,
  SwitchedFloor,
  TargetBase,
} from "../vocabulary/specs.ts";
import type { Condition } from "../vocabulary/steps.ts";
import type { Conditions } from "./conditions.ts";
import type { Declarations } from "./declarations.ts";
import {
  areaOf,
  beside,
  EXIT_FIELDS,
  facingOf,
  feetOf,
  floorShapes,
  footOf,
  isPoint,
  stripOf,
  TARGET_FIELDS,
} from "./layout.ts";
import { MAX_SWITCHES, switchesOf, zonesOf } from "./zones.ts";

const SCENE_FIELDS: Fields<SceneSpec> = {
  title: TEXT,
  exits: TABLE,
  things: TABLE,
  people: TABLE,
  enter: SCRIPT,
  leave: SCRIPT,
  triggers: TABLE,
  intercepts: TABLE,
  size: SIZE,
  floor: FLOOR,
  floors: TABLE,
  spots: TABLE,
  regions: TABLE,
  ...SCENE_LOOKS,
};
const FLOOR_FIELDS: Fields<SwitchedFloor> = { at: FLOOR_SHAPE, if: CONDITION };
const REGION_FIELDS: Fields<RegionSpec> = { at: AREA, if: CONDITION, step: SCRIPT, ...REGION_LOOKS };
const SPOT_FIELDS: Fields<SpotSpec> = { at: POINT, face: DIRECTION };

type Open<Type> = Omit<Type, "handlers"> & { readonly handlers: Map<string, string> };

/** A scene with its places and conditions worked out. The handlers and intercepts are filled in with its scripts. */
export type SurveyedScene = Omit<SceneRules, "targets" | "exits" | "intercepts"> & {
  readonly targets: ReadonlyMap<string, Open<Target<TargetBase>>>;
  readonly exits: ReadonlyMap<string, Open<Exit>>;
  readonly intercepts: Intercept[];
};

/** Reads everything of a scene but its scripts, which can name the spots of any other scene. */
export function surveyScene(game: Declarations, conditions: Conditions, id: string, given: unknown): SurveyedScene {
  const { problems, view } = game;
  const targetFields = { ...TARGET_FIELDS, ...game.verbFields };
  const spec = problems.fields<SceneSpec>(given, SCENE_FIELDS, id);
  const size = spec.size ?? view;
  const spots = new Map<string, Spot>();

  const testOf = (condition: Condition | undefined, where: string): Test =>
    condition === undefined ? ALWAYS : conditions.test(condition, where);
  function standAt(key: string, { stand, face }: Standing, usual: Spot): string | undefined {
    if (stand === false) return undefined;
    spots.set(key, { at: stand ?? usual.at, face: face ?? (stand ? undefined : usual.face) });
    return key;
  }

  const targets = new Map<string, Open<Target<TargetBase>>>();
  const things = problems.declared<unknown>(spec.things, `${id}.things`);
  for (const [index, [key, value]] of things.entries()) {
    const where = `${id}.things.${key}`;
    const thing = problems.fields<TargetBase>(value, targetFields, where);
    const area = areaOf(thing.at, size, index, things.length);
    const spot = standAt(key, thing, { at: footOf(area), face: undefined });
    const present = testOf(thing.if, `${where}.if`);
    const name = thing.name ?? game.items.get(key)?.name ?? key;
    targets.set(key, { id: key, kind: "thing", name, area, spot, present, handlers: new Map(), spec: thing });
  }
  const people = Object.entries<unknown>(spec.people ?? {});
  for (const [index, [key, value]] of people.entries()) {
    const where = `${id}.people.${key}`;
    const person = problems.fields<TargetBase>(value, targetFields, where);
    const who = problems.known("character", key, game.cast, `${id}.people`) ? game.cast.get(key) : undefined;
    if (targets.has(key)) {
      problems.error(
        "clashing-id",
        where,
        `"${key}" is both a thing and a person here.`,
        "They share one set of ids: rename the thing.",
      );
    }
    const feet = feetOf(person.at, size, index, people.length);
    spots.set(`person:${key}`, { at: feet, face: undefined });
    const spot = standAt(key, person, beside(feet, size, view));
    const present = allOf([who ? personIn(game, who, id) : ALWAYS, testOf(person.if, `${where}.if`)]);
    const area = person.at && !isPoint(person.at) ? person.at : undefined;
    const name = person.name ?? who?.name ?? key;
    targets.set(key, { id: key, kind: "person", name, area, spot, present, handlers: new Map(), spec: person });
  }

  const exits = new Map<string, Open<Exit>>();
  const ways = problems.declared<unknown>(spec.exits, `${id}.exits`).map(([key, value]) => {
    const exit = problems.fields<ExitSpec>(
      typeof value === "string" ? { at: value } : value,
      EXIT_FIELDS,
      `${id}.exits.${key}`,
    );
    const side: Side | undefined =
      exit.at === "back" || !exit.at ? "far" : typeof exit.at === "string" ? exit.at : undefined;
    return { key, exit, side };
  });
  for (const way of ways) {
    const { key, exit, side } = way;
    const where = `${id}.exits.${key}`;
    const sharing = ways.filter((other) => other.side === side);
    const area = side
      ? stripOf(side, size, sharing.indexOf(way), sharing.length)
      : (exit.at as NonNullable<Exit["area"]>);
    const to = exit.to ?? key;
    if (to !== "back")
      problems.known("scene", to, game.ids.scenes, exit.to === undefined ? `${id}.exits` : `${where}.to`);
    const level: Point = [centreOf(area)[0], Math.min(footOf(area)[1], size[1] * 0.84)];
    const spot = standAt(`exit:${key}`, exit, {
      at: side === "left" || side === "right" ? level : footOf(area),
      face: side && facingOf(side),
    });
    const [present, needs] = [testOf(exit.if, `${where}.if`), testOf(exit.needs, `${where}.needs`)];
    const name = exit.name ?? titleOf(game, to);
    exits.set(key, { id: key, kind: "exit", name, area, spot, present, needs, to, handlers: new Map(), spec: exit });
  }

  const regions = new Map<string, Region>();
  for (const [key, value] of problems.declared<unknown>(spec.regions, `${id}.regions`)) {
    const region = problems.fields<RegionSpec>(value, REGION_FIELDS, `${id}.regions.${key}`, ["at"]);
    if (!region.at) continue;
    spots.set(`region:${key}`, { at: centreOf(region.at), face: undefined });
    regions.set(key, { id: key, area: region.at, active: testOf(region.if, `${id}.regions.${key}.if`), spec: region });
  }

  const floors: Floor[] = floorShapes(spec, size).map((shape) => ({ shape, open: ALWAYS }));
  for (const [key, value] of problems.declared<unknown>(spec.floors, `${id}.floors`)) {
    const floor = problems.fields<SwitchedFloor>(value, FLOOR_FIELDS, `${id}.floors.${key}`, ["at", "if"]);
    if (floor.at) floors.push({ shape: floor.at, open: testOf(floor.if, `${id}.floors.${key}.if`) });
  }

  spots.set("start", spots.get("start") ?? { at: middleOf(floors, size), face: undefined });
  for (const [key, value] of problems.declared<unknown>(spec.spots, `${id}.spots`)) {
    const { at, face } = problems.fields<SpotSpec>(
      v.is(point, value) ? { at: value } : value,
      SPOT_FIELDS,
      `${id}.spots.${key}`,
      ["at"],
    );
    if (targets.has(key)) {
      problems.error(
        "clashing-id",
        `${id}.spots`,
        `"${key}" is both a spot and a thing or person.`,
        "Rename the spot, or use their stand.",
      );
    }
    if (at) spots.set(game.ids.scenes.has(key) && key !== "start" ? `from:${key}` : key, { at, face });
  }

  const ground = { floors, spots, regions };
  const zones = checkGround(game, id, ground, spec) ? zonesOf(ground) : undefined;
  return { id, title: spec.title ?? id, size, ...ground, targets, exits, intercepts: [], zones, spec };
}

function checkGround(
  { problems }: Declarations,
  id: string,
  ground: Pick<SceneRules, "floors" | "spots" | "regions">,
  spec: SceneSpec,
): boolean {
  if (switchesOf(ground).length > MAX_SWITCHES) {
    const what = `more than ${MAX_SWITCHES} floors and reacting regions have an "if".`;
    problems.error("too-large", id, what, "Join some, or move the test into the region's script.");
    return false;
  }
  try {
    if (spec.floor !== undefined || spec.floors !== undefined) floorOf(ground, () => true);
    return true;
  } catch (error) {
    const [what = "", ...fix] = messageOf(error).split("\n");
    problems.error("bad-shape", `${id}.floor`, what, fix.join(" ").trim());
    return false;
  }
}

function middleOf([first]: readonly Floor[], [width, height]: Point): Point {
  if (!first) return [width / 2, height * 0.8];
  const [left, top, wide, high] = boundsOf("outline" in first.shape ? first.shape.outline : first.shape);
  return [left + wide * 0.35, top + high * 0.55];
}

function titleOf({ spec }: Declarations, scene: string): string {
  const title = (spec.scenes?.[scene]?.spec as SceneSpec | undefined)?.title;
  return typeof title === "string" ? title : scene;
}
