import { type Area, centreOf, type Point } from "../../geometry/index.ts";
import { personIn, playing } from "../rules/player-tests.ts";
import type { Exit, Spot, Target } from "../rules/program.ts";
import { ALWAYS, allOf } from "../rules/tests.ts";
import { nameId } from "../rules/wording.ts";
import type { ExitSpec, SceneSpec, Side, Standing, TargetBase } from "../vocabulary/specs.ts";
import { wayBack } from "./close-ups.ts";
import type { Declarations } from "./declarations.ts";
import { areaOf, beside, EXIT_FIELDS, facingOf, feetOf, footOf, isPoint, stripOf, TARGET_FIELDS } from "./layout.ts";
import type { Open, Survey, SurveyedScene } from "./survey.ts";
import { namesOf } from "./wordings.ts";

type OpenTarget = Open<Target<TargetBase>>;

const noHandlers = (): Open<object> => ({ handlers: new Map(), guards: new Map() });

function standAt({ spots, spec }: Survey, key: string, { stand, face }: Standing, usual: Spot): string | undefined {
  if (stand === false || spec.closeUp) return undefined;
  spots.set(key, { at: stand ?? usual.at, face: face ?? (stand ? undefined : usual.face) });
  return key;
}

export function readTargets(survey: Survey): SurveyedScene["targets"] {
  const things = readThings(survey);
  return new Map([...things, ...readPeople(survey, things)]);
}

function readThings(survey: Survey): Map<string, OpenTarget> {
  const { game, id, spec, size, testOf } = survey;
  const things = game.problems.declared<unknown>(spec.things, `${id}.things`);
  return new Map(
    things.map(([key, value], index) => {
      const where = `${id}.things.${key}`;
      const thing = game.problems.fields<TargetBase>(value, { ...TARGET_FIELDS, ...game.verbFields }, where);
      const area = areaOf(thing.at, size, index, things.length);
      const spot = standAt(survey, key, thing, { at: footOf(area), face: undefined });
      const present = testOf(thing.if, `${where}.if`);
      const item = game.items.get(key);
      const name = thing.name ?? item?.name ?? key;
      const usual = thing.name === undefined && item && item.names.length > 1 ? item : name;
      const names = namesOf(survey, { id: nameId.target(id, key), where, usual, states: thing.states });
      return [key, { id: key, kind: "thing", name, names, area, spot, present, ...noHandlers(), spec: thing }];
    }),
  );
}

function readPeople(survey: Survey, things: ReadonlyMap<string, OpenTarget>): Map<string, OpenTarget> {
  const { game, id, spec, size, spots, testOf } = survey;
  const people = game.problems.declared<unknown>(spec.people, `${id}.people`);
  return new Map(
    people.map(([key, value], index) => {
      const where = `${id}.people.${key}`;
      const person = game.problems.fields<TargetBase>(value, { ...TARGET_FIELDS, ...game.verbFields }, where);
      const who = game.character(key, `${id}.people`);
      if (things.has(key)) {
        const fix = "They share one set of ids: rename the thing.";
        game.problems.error("clashing-id", where, `"${key}" is both a thing and a person here.`, fix);
      }
      const feet = feetOf(person.at, size, index, people.length);
      spots.set(`person:${key}`, { at: feet, face: undefined });
      const spot = standAt(survey, key, person, beside(feet, size, game.view));
      const shown = testOf(person.if, `${where}.if`);
      const present = allOf([who ? personIn(game, who, id) : ALWAYS, shown]);
      const self = allOf([playing(game, key), shown]);
      const area = person.at && !isPoint(person.at) ? person.at : undefined;
      const name = person.name ?? who?.name ?? key;
      const usual = who?.name === name ? who : name;
      const names = namesOf(survey, { id: nameId.target(id, key), where, usual, states: person.states });
      return [key, { id: key, kind: "person", name, names, area, spot, present, self, ...noHandlers(), spec: person }];
    }),
  );
}

export function readExits(survey: Survey): SurveyedScene["exits"] {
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

function titleOf({ spec }: Declarations, scene: string): string {
  const title = (spec.scenes?.[scene]?.spec as SceneSpec | undefined)?.title;
  return typeof title === "string" ? title : scene;
}
