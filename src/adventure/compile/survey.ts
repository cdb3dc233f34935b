import { type Area, boundsOf, centreOf, type Point } from "../../geometry/index.ts";
import { messageOf } from "../../kernel/index.ts";
import { personIn, playing } from "../rules/player-tests.ts";
import type { Exit, Floor, Intercept, Region, SceneRules, Spot, Target } from "../rules/program.ts";
import { ALWAYS, allOf, type Test } from "../rules/tests.ts";
import { floorOf } from "../rules/walking.ts";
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
import { checkCloseUp, wayBack } from "./close-ups.ts";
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

type Open<Type> = Omit<Type, "handlers" | "guards"> & {
  readonly handlers: Map<string, string>;
  readonly guards: Map<string, Test>;
};
const noHandlers = (): Open<object> => ({ handlers: new Map(), guards: new Map() });

/** A scene with its places and conditions worked out. The handlers and intercepts are filled in with its scripts. */
export type SurveyedScene = Omit<SceneRules, "targets" | "exits" | "intercepts"> & {
  readonly targets: ReadonlyMap<string, Open<Target<TargetBase>>>;
  readonly exits: ReadonlyMap<string, Open<Exit>>;
  readonly intercepts: Intercept[];
};

/** One scene while it is read. Each part adds its stand points to `spots`. */
type Survey = {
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

function standAt({ spots, spec }: Survey, key: string, { stand, face }: Standing, usual: Spot): string | undefined {
  if (stand === false || spec.closeUp) return undefined;
  spots.set(key, { at: stand ?? usual.at, face: face ?? (stand ? undefined : usual.face) });
  return key;
}

function readTargets(survey: Survey): SurveyedScene["targets"] {
  const { game, id, spec, size, spots, testOf } = survey;
  const { problems } = game;
  const fields = { ...TARGET_FIELDS, ...game.verbFields };
  const targets = new Map<string, Open<Target<TargetBase>>>();
  const things = problems.declared<unknown>(spec.things, `${id}.things`);
  for (const [index, [key, value]] of things.entries()) {
    const where = `${id}.things.${key}`;
    const thing = problems.fields<TargetBase>(value, fields, where);
    const area = areaOf(thing.at, size, index, things.length);
    const spot = standAt(survey, key, thing, { at: footOf(area), face: undefined });
    const present = testOf(thing.if, `${where}.if`);
    const name = thing.name ?? game.items.get(key)?.name ?? key;
    const item = game.items.get(key);
    const usual = thing.name === undefined && item && item.names.length > 1 ? item : name;
    const names = namesOf(survey, { id: nameId.target(id, key), where, usual, states: thing.states });
    targets.set(key, { id: key, kind: "thing", name, names, area, spot, present, ...noHandlers(), spec: thing });
  }
  const people = problems.declared<unknown>(spec.people, `${id}.people`);
  for (const [index, [key, value]] of people.entries()) {
    const where = `${id}.people.${key}`;
    const person = problems.fields<TargetBase>(value, fields, where);
    const who = game.character(key, `${id}.people`);
    if (targets.has(key)) {
      const fix = "They share one set of ids: rename the thing.";
      problems.error("clashing-id", where, `"${key}" is both a thing and a person here.`, fix);
    }
    const feet = feetOf(person.at, size, index, people.length);
    spots.set(`person:${key}`, { at: feet, face: undefined });
    const spot = standAt(survey, key, person, beside(feet, size, game.view));
    const shown = testOf(person.if, `${where}.if`);
    const [present, self] = [
      allOf([who ? personIn(game, who, id) : ALWAYS, shown]),
      allOf([playing(game, key), shown]),
    ];
    const area = person.at && !isPoint(person.at) ? person.at : undefined;
    const name = person.name ?? who?.name ?? key;
    const usual = who?.name === name ? who : name;
    const names = namesOf(survey, { id: nameId.target(id, key), where, usual, states: person.states });
    targets.set(key, {
      id: key,
      kind: "person",
      name,
      names,
      area,
      spot,
      present,
      self,
      ...noHandlers(),
      spec: person,
    });
  }
  return targets;
}

function readExits(survey: Survey): SurveyedScene["exits"] {
  const { game, id, spec, size, testOf } = survey;
  const { problems } = game;
  const sharing = new Map<Side | undefined, number>();
  const given = problems.declared<unknown>(spec.exits, `${id}.exits`);
  const leadsBack = given.some(([key, value]) => key === "back" || (value as ExitSpec | null)?.to === "back");
  if (spec.closeUp && !leadsBack) given.push(["back", { at: "near" }]);
  const ways = given.map(([key, value]) => {
    const where = `${id}.exits.${key}`;
    const exit = problems.fields<ExitSpec>(typeof value === "string" ? { at: value } : value, EXIT_FIELDS, where);
    const side = sideOf(exit);
    const index = sharing.get(side) ?? 0;
    sharing.set(side, index + 1);
    return { key, where, exit, side, index };
  });
  const exits = new Map<string, Open<Exit>>();
  for (const { key, where, exit, side, index } of ways) {
    const area = side ? stripOf(side, size, index, sharing.get(side) ?? 1) : (exit.at as Area);
    const to = exit.to ?? key;
    if (to !== "back") problems.known("scene", to, game.ids.scenes, exit.to ? `${where}.to` : `${id}.exits`);
    const level: Point = [centreOf(area)[0], Math.min(footOf(area)[1], size[1] * 0.84)];
    const at = side === "left" || side === "right" ? level : footOf(area);
    const spot = standAt(survey, `exit:${key}`, exit, { at, face: side && facingOf(side) });
    const closes = spec.closeUp && to === "back";
    const present = allOf([testOf(exit.if, `${where}.if`), closes ? wayBack(game, id) : ALWAYS]);
    const needs = testOf(exit.needs, `${where}.needs`);
    const name = exit.name ?? (closes ? "Back" : titleOf(game, to));
    const names = namesOf(survey, { id: nameId.exit(id, key), where, usual: name, states: exit.states });
    exits.set(key, { id: key, kind: "exit", name, names, area, spot, present, needs, to, ...noHandlers(), spec: exit });
  }
  return exits;
}

function sideOf({ at = "far" }: ExitSpec): Side | undefined {
  if (at === "back") return "far";
  return typeof at === "string" ? at : undefined;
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
