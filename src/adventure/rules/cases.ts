import type { Fact } from "./facts.ts";
import { type Attempt, defaultReply, type Meaning, meaningsOf, type Response } from "./meanings.ts";
import type { TargetMove } from "./move-text.ts";
import { ARRIVED, SHARED, viaSpot } from "./outcomes.ts";
import { canSwitchTo, held, playing, spotsOf, way } from "./player-tests.ts";
import type { Character, Program, SceneRules } from "./program.ts";
import { ALWAYS, allOf, anyOf, is, NEVER, negated, type Test } from "./tests.ts";

/** One way that a move at `idle` can turn out. The first case whose test holds is the one. With none, it is refused. */
export type Case = {
  readonly test: Test;
  /** An outcome of the scene's `idle`. Without one the move is refused, because a region lies in the way. */
  readonly outcome: string | undefined;
  /** Whether `moves` lists it. Default replies are legal, but not listed. */
  readonly listed: boolean;
  /** The spot that the player walks to for it. */
  readonly spot?: string | undefined;
};

/** The rules of moves, written once: the gate, the list of moves and the prover all read these cases. */
export function casesOf(program: Program, scene: SceneRules, move: TargetMove): Case[] {
  const attempt = attemptOf(program, scene, move);
  return attempt ? casesByIntent(attempt).filter(({ test }) => test !== NEVER) : [];
}

/** `give` needs an item, `use` may have one, and no other move does. */
function attemptOf(program: Program, scene: SceneRules, { intent, payload }: TargetMove): Attempt | undefined {
  const tool = payload.item === undefined ? undefined : program.items.get(payload.item);
  const wellFormed = tool ? intent === "use" || intent === "give" : payload.item === undefined && intent !== "give";
  const kind = tool && intent === "use" ? "with" : intent;
  return wellFormed ? { program, scene, intent, id: payload.target, tool, kind } : undefined;
}

function casesByIntent(attempt: Attempt): Case[] {
  if (attempt.intent === "switch") return switching(attempt);
  if (attempt.intent === "step") return stepping(attempt);
  if (attempt.intent === "walk") return walking(attempt);
  return meaningsOf(attempt).flatMap((meaning) => acting(attempt, meaning));
}

function switching({ program, id }: Attempt): Case[] {
  const who = program.cast.get(id);
  if (!who?.playable) return [];
  const test = allOf([negated(playing(program, id)), canSwitchTo(who)]);
  return [{ test, outcome: SHARED.switch, listed: true }];
}

function stepping({ program, scene, id }: Attempt): Case[] {
  const [region, spot] = [scene.regions.get(id), `region:${id}`];
  if (region?.spec.step === undefined) return [];
  const test = allOf([region.active, way(program, scene, "avoids", spot)]);
  return [{ test, outcome: viaSpot(spot, `${id}/step`), listed: true, spot }];
}

function walking({ program, scene, id }: Attempt): Case[] {
  if (!scene.zones || !scene.spots.has(id) || id.startsWith("region:")) return [];
  return [{ test: way(program, scene, "avoids", id), outcome: viaSpot(id, ARRIVED), listed: false, spot: id }];
}

/** The cases of one meaning of the id: what keeps the player from it, then the intercepts, and then its own response. */
function acting(attempt: Attempt, { present, response, target, aside }: Meaning): Case[] {
  const { program, scene, id, tool, kind } = attempt;
  const walks = program.verbs.get(kind)?.walk ?? true;
  const hero = target?.kind === "person" ? program.heroes.find((other) => other.id === id) : undefined;
  const spot = walks && !hero ? target?.spot : undefined;

  const obstacles =
    walks && hero ? apartFrom(attempt, hero) : spot === undefined ? [] : onTheWay(attempt, spot, response);
  const responses = [...(aside ? [] : intercepts(attempt, response)), { ...response, test: ALWAYS }].map(
    ({ test, outcome, listed }): Case => ({
      test,
      outcome: spot !== undefined && scene.zones ? viaSpot(spot, outcome) : outcome,
      listed,
      spot,
    }),
  );
  const here = allOf([tool ? held(program, tool.place) : ALWAYS, present]);
  return [...obstacles, ...responses].map((one) => ({ ...one, test: allOf([here, one.test]) }));
}

/** Another hero is out of reach when there is no way to their spot that avoids every region. */
function apartFrom({ program, scene }: Attempt, hero: Character): Case[] {
  if (!scene.zones) return [];
  const near = spotsOf(scene).map((at) => allOf([is(hero.spot as Fact, at), way(program, scene, "avoids", at)]));
  return [{ ...defaultReply("unreachable"), test: negated(anyOf(near)) }];
}

/** The floor may not lead to a spot, or a region may lie on the way there. */
function onTheWay({ program, scene }: Attempt, spot: string, { listed }: Response): Case[] {
  return [
    { ...defaultReply("unreachable"), test: negated(way(program, scene, "connects", spot)) },
    { test: negated(way(program, scene, "clear", spot)), outcome: undefined, listed, spot },
  ];
}

function intercepts({ program, scene, id, tool, kind }: Attempt, own: Response): (Response & { test: Test })[] {
  return scene.intercepts
    .filter(({ verbs, except }) => !except.has(id) && (verbs.has(kind) || (own.asWith && verbs.has("with"))))
    .map(({ test, verbs, outcome }) => {
      // Pairs of an item and a target are too many to list when a plain verb is caught as well.
      const listed = own.listed || !tool || ![...verbs].some((verb) => program.verbs.has(verb));
      return { test, outcome, listed };
    });
}
