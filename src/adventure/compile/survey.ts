import { boundsOf, centreOf, outlineOf, type Point } from "../../geometry/index.ts";
import { messageOf } from "../../kernel/index.ts";
import type { Exit, Floor, Intercept, Region, SceneRules, Spot, Target } from "../rules/program.ts";
import { ALWAYS, type Test } from "../rules/tests.ts";
import { floorOf, type Ground } from "../rules/walking.ts";
import { nameId } from "../rules/wording.ts";
import {
  AREA,
  BOOLEAN,
  CONDITION,
  DIRECTION,
  type Fields,
  FLOOR,
  FLOOR_SHAPE,
  POINT,
  SCRIPT,
  SIZE,
  TABLE,
  TEXT,
} from "../vocabulary/fields.ts";
import { REGION_LOOKS, SCENE_LOOKS } from "../vocabulary/looks.ts";
import type { RegionSpec, SceneSpec, SpotSpec, SwitchedFloor, TargetBase } from "../vocabulary/specs.ts";
import type { Condition } from "../vocabulary/steps.ts";
import { checkCloseUp } from "./close-ups.ts";
import type { Conditions } from "./conditions.ts";
import type { Declarations } from "./declarations.ts";
import { floorShapes } from "./layout.ts";
import { readExits, readTargets } from "./survey-targets.ts";
import { namesOf } from "./wordings.ts";
import { MAX_SWITCHES, switchesOf, zonesOf } from "./zones.ts";

const SCENE_FIELDS: Fields<SceneSpec> = {
  title: TEXT,
  closeUp: BOOLEAN,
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

export type Open<Type> = Omit<Type, "handlers" | "guards"> & {
  readonly handlers: Map<string, string>;
  readonly guards: Map<string, Test>;
};

/** A scene with its places and conditions worked out. The handlers and intercepts are filled in with its scripts. */
export type SurveyedScene = Omit<SceneRules, "targets" | "exits" | "intercepts"> & {
  readonly targets: ReadonlyMap<string, Open<Target<TargetBase>>>;
  readonly exits: ReadonlyMap<string, Open<Exit>>;
  readonly intercepts: Intercept[];
};

/** One scene while it is read. Each part adds its stand points to `spots`. */
export type Survey = {
  readonly game: Declarations;
  readonly conditions: Conditions;
  readonly id: string;
  readonly spec: SceneSpec;
  readonly size: Point;
  readonly spots: Map<string, Spot>;
  testOf(condition: Condition | undefined, where: string): Test;
};

/** Reads everything of a scene but its scripts, which can name the spots of any other scene. */
export function surveyScene(game: Declarations, conditions: Conditions, id: string, given: unknown): SurveyedScene {
  const spec = game.problems.fields<SceneSpec>(given, SCENE_FIELDS, id);
  const closeUp = spec.closeUp === true;
  if (closeUp) checkCloseUp(game, id, spec);
  const size = spec.size ?? game.view;
  const testOf: Survey["testOf"] = (condition, where) =>
    condition === undefined ? ALWAYS : conditions.test(condition, where);
  const survey: Survey = { game, conditions, id, spec, size, spots: new Map(), testOf };
  const targets = readTargets(survey);
  const exits = readExits(survey);
  const ground = { regions: readRegions(survey), floors: readFloors(survey), spots: survey.spots };
  readSpots(survey, ground.floors, targets);
  const zones = checkGround(game, id, ground, spec) && !closeUp ? zonesOf(ground) : undefined;
  const title = spec.title ?? id;
  const names = namesOf(survey, { id: nameId.scene(id), where: id, usual: title });
  return { id, title, names, closeUp, size, ...ground, targets, exits, intercepts: [], zones, spec };
}

function readRegions({ game: { problems }, id, spec, spots, testOf }: Survey): Map<string, Region> {
  const regions = new Map<string, Region>();
  for (const [key, value] of problems.declared<unknown>(spec.regions, `${id}.regions`)) {
    const where = `${id}.regions.${key}`;
    const region = problems.fields<RegionSpec>(value, REGION_FIELDS, where, ["at"]);
    if (!region.at) continue;
    spots.set(`region:${key}`, { at: centreOf(region.at), face: undefined });
    regions.set(key, { id: key, area: region.at, active: testOf(region.if, `${where}.if`), spec: region });
  }
  return regions;
}

function readFloors({ game: { problems }, id, spec, size, testOf }: Survey): Floor[] {
  const floors: Floor[] = floorShapes(spec, size).map((shape) => ({ shape, open: ALWAYS }));
  for (const [key, value] of problems.declared<unknown>(spec.floors, `${id}.floors`)) {
    const where = `${id}.floors.${key}`;
    const floor = problems.fields<SwitchedFloor>(value, FLOOR_FIELDS, where, ["at", "if"]);
    if (floor.at) floors.push({ shape: floor.at, open: testOf(floor.if, `${where}.if`) });
  }
  return floors;
}

function readSpots({ game, id, spec, size, spots }: Survey, floors: Floor[], targets: SurveyedScene["targets"]): void {
  const { problems } = game;
  spots.set("start", spots.get("start") ?? { at: middleOf(floors, size), face: undefined });
  for (const [key, value] of problems.declared<unknown>(spec.spots, `${id}.spots`)) {
    const given = Array.isArray(value) ? { at: value } : value;
    const { at, face } = problems.fields<SpotSpec>(given, SPOT_FIELDS, `${id}.spots.${key}`, ["at"]);
    if (targets.has(key)) {
      const fix = "Rename the spot, or use their stand.";
      problems.error("clashing-id", `${id}.spots`, `"${key}" is both a spot and a thing or person.`, fix);
    }
    if (at) spots.set(game.ids.scenes.has(key) && key !== "start" ? `from:${key}` : key, { at, face });
  }
}

function checkGround({ problems }: Declarations, id: string, ground: Ground, spec: SceneSpec): boolean {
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
  const [left, top, wide, high] = boundsOf(outlineOf(first.shape));
  return [left + wide * 0.35, top + high * 0.55];
}
