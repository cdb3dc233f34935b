import type { Fact } from "../rules/facts.ts";
import { type BeatOp, ELSE } from "../rules/ops.ts";
import { ofPlayer } from "../rules/player-tests.ts";
import type { Character } from "../rules/program.ts";
import { allOf, is, type Test } from "../rules/tests.ts";
import { entryOf } from "../rules/walking.ts";
import { set, type Write, writesIf } from "../rules/writes.ts";
import { CloseUps, putIn } from "./close-ups.ts";
import type { Compilation } from "./compilation.ts";
import { emitCue } from "./cue-steps.ts";
import { Cursor, DONE, dataNode, jump, link, testNode } from "./flow-builder.ts";
import { forPlayer } from "./state-steps.ts";
import type { SurveyedScene } from "./survey.ts";

/** Nodes of the main flow. */
export const HERE = "@here";
export const ENDED = "@end";
export const BACK_FLOW = "@back";
const RETRACE_FLOW = "@retrace";
const LEAVE_FLOW = "@leave";

/** What coming into a scene does to its own facts and scripts. */
export type Threshold = {
  readonly enter: string | undefined;
  readonly leave: string | undefined;
  readonly rearm: readonly Write[];
};

/** The id of the flow that takes the player to a scene. It is built once every script has been read. */
export function tripTo({ trips }: Compilation, scene: string, spot?: string): string {
  const id = spot === undefined ? `@go.${scene}` : `@go.${scene}#${spot}`;
  trips.set(id, { scene, spot });
  return id;
}

/** A branch on a fact of whoever is playing. */
export function branchOnPlayer(
  { game }: Compilation,
  factOf: (hero: Character) => Fact,
  cases: Iterable<string>,
): BeatOp {
  const [only, ...others] = game.heroes;
  if (only && others.length === 0) return { op: "branch", fact: factOf(only), cases: new Set(cases) };
  const ofPlayer = new Map(game.heroes.map((hero) => [hero.id, factOf(hero)]));
  return { op: "branch", fact: game.player, ofPlayer, cases: new Set(cases) };
}

export function countVisit({ conditions }: Compilation, scene: string): Write[] {
  const max = conditions.visitCaps.get(scene);
  return max === undefined ? [] : [{ op: "add", fact: conditions.visits(scene), by: 1, max }];
}

export function compileTravel(compilation: Compilation, thresholds: ReadonlyMap<string, Threshold>): void {
  const { game, scenes, deeds } = compilation;
  // A close-up's own `back()` only closes it, unless its script can have gone elsewhere first.
  const strays = [...deeds.values()].some(({ closes, trips, runs }) => closes && (trips > 1 || runs.size > 0));
  const backFrom = strays || compilation.backFrom;
  const remembers = backFrom === true || backFrom.size > 0;
  const cameFrom = ({ id }: Character): Fact => game.mark(`from:${id}`, null);
  const dispatch = (
    id: string,
    factOf: (hero: Character) => Fact,
    flows: ReadonlyMap<string, string>,
    otherwise = DONE,
  ): void => {
    const pick = compilation.flow(id, id).put("scene", dataNode(branchOnPlayer(compilation, factOf, flows.keys())));
    for (const [scene, flow] of flows) link(pick, scene, jump(flow));
    link(pick, ELSE, otherwise);
  };
  const leaves = new Map([...thresholds].flatMap(([id, { leave }]) => (leave ? [[id, leave] as const] : [])));
  if (leaves.size > 0) dispatch(LEAVE_FLOW, ({ scene }) => scene, leaves);
  const leave = (cursor: Cursor): void => void (leaves.size > 0 && cursor.call(LEAVE_FLOW));
  const closeUps = new CloseUps(compilation, leave);
  const retrace = closeUps.ids.length > 0 ? RETRACE_FLOW : BACK_FLOW;
  if (remembers) dispatch(retrace, cameFrom, new Map([...scenes.keys()].map((id) => [id, tripTo(compilation, id)])));
  if (retrace !== BACK_FLOW) {
    const closings = new Map(closeUps.ids.map((id) => [id, closeUps.back(id)]));
    dispatch(BACK_FLOW, ({ scene }) => scene, closings, remembers ? jump(retrace) : DONE);
  }
  const followers = [...game.cast.values()].filter(({ leader }) => leader);

  for (const [id, { scene, spot }] of compilation.trips) {
    const [surveyed, threshold] = [scenes.get(scene), thresholds.get(scene)];
    if (!surveyed || !threshold) continue;
    const move = (hero: Character): Write[] => {
      const arrive = (who: Character): Write[] => [...spotWrites(who, surveyed, spot), ...putIn(who, scene)];
      const along = followers
        .filter((who) => who !== hero)
        .flatMap((who) => {
          const together: Test = { op: "same", fact: who.scene, other: hero.scene };
          return writesIf(allOf([is(who.leader as Fact, hero.id), together]), arrive(who));
        });
      const kept = backFrom === true || backFrom.has(scene);
      const from: Write[] = remembers
        ? [kept ? { op: "copy", fact: cameFrom(hero), from: hero.scene } : set(cameFrom(hero), null)]
        : [];
      return [...along, ...from, ...arrive(hero)];
    };
    const cursor = new Cursor(compilation.flow(id, scene));
    const there = cursor.node("there", testNode(ofPlayer(game, (hero) => is(hero.scene, scene))));
    link(there, "yes", DONE);
    cursor.from(there, "no");
    const entering = [...threshold.rearm, ...countVisit(compilation, scene)];
    if (surveyed.closeUp) closeUps.open(cursor, scene, entering);
    else {
      closeUps.closeBefore(cursor, scene);
      leave(cursor);
      emitCue(cursor, { type: "leave" }, {});
      cursor.write([...forPlayer(compilation, move), ...entering]);
      emitCue(cursor, { type: "arrive", scene, spot: spot ?? null }, {});
    }
    cursor.leadTo(threshold.enter ? jump(threshold.enter) : DONE);
  }
}

/** Sets a hero's spot to where they come in. It must be written while they are still in the scene that they leave. */
function spotWrites(
  { spot, scene: from }: Character,
  scene: SurveyedScene,
  named: string | undefined,
): readonly Write[] {
  if (!spot) return [];
  if (!scene.zones || named !== undefined) return [set(spot, scene.zones ? (named ?? null) : null)];
  const origins = [
    ...[...scene.exits.values()].map(({ to }) => to),
    ...[...scene.spots.keys()].map((key) => key.replace(/^from:/, "")),
  ];
  const usual = entryOf(scene, null);
  const special = [...new Set(origins)].filter((origin) => entryOf(scene, origin) !== usual);
  return [
    set(spot, usual),
    ...special.flatMap((origin) => writesIf(is(from, origin), [set(spot, entryOf(scene, origin))])),
  ];
}
