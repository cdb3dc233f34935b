import type { Fact } from "./facts.ts";
import type { TargetMove } from "./move-text.ts";
import type { Character, Program, SceneRules, Target, Zones } from "./program.ts";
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

/** The outcomes that every `idle` can have. Each leads to the node of that name in the flow of shared moves. */
export const SHARED = {
  flow: "@moves",
  reply: (kind: string) => `@reply.${kind}`,
  item: (verb: string) => `@item.${verb}`,
  /** The target's `with`, and the held item's. */
  targetWith: "@item.with",
  itemWith: "@item.on",
  hand: "@hand",
  switch: "@switch",
  wait: "@wait",
} as const;

/** In a scene with zones, an outcome first notes the spot that the player has walked to. */
export const viaSpot = (spot: string, outcome: string): string => `${spot}#${outcome}`;
export const ARRIVED = "@arrived";

export function playing({ player, heroes }: Pick<Program, "player" | "heroes">, who: string): Test {
  if (!heroes.some(({ id }) => id === who)) return NEVER;
  return heroes.length === 1 ? ALWAYS : is(player, who);
}

/** A test of whoever is playing. */
export function ofPlayer(program: Pick<Program, "player" | "heroes">, test: (hero: Character) => Test): Test {
  return anyOf(program.heroes.map((hero) => allOf([playing(program, hero.id), test(hero)])));
}

export function held(program: Pick<Program, "player" | "heroes">, place: Fact): Test {
  return ofPlayer(program, ({ id }) => is(place, id));
}

export function personIn(program: Pick<Program, "player" | "heroes">, who: Character, scene: string): Test {
  return allOf([is(who.scene, scene), negated(playing(program, who.id))]);
}

/** `asWith` marks giving to a thing that has only `with`, which is the same as using the item on it. */
type Outcome = Pick<Case, "listed"> & { readonly outcome: string; readonly asWith?: boolean };
const handled = (outcome: string | undefined): Outcome | undefined =>
  outcome === undefined ? undefined : { outcome, listed: true };
const reply = (kind: string): Outcome => ({ outcome: SHARED.reply(kind), listed: false });

/** The rules of moves, written once: the gate, the list of moves and the prover all read these cases. */
export function casesOf(program: Program, scene: SceneRules, { intent, payload }: TargetMove): Case[] {
  const { target: id, item } = payload;
  const tool = item === undefined ? undefined : program.items.get(item);
  if (item === undefined ? intent === "give" : !tool || (intent !== "use" && intent !== "give")) return [];
  const kind = tool && intent === "use" ? "with" : intent;
  const holding = tool ? held(program, tool.place) : ALWAYS;
  const cases: Case[] = [];

  function add(test: Test, { outcome, listed }: Omit<Case, "test">, spot?: string): void {
    if (test !== NEVER) cases.push({ test, outcome, listed, spot });
  }

  /** The cases of one meaning of the id: out of reach, a region in the way, an intercept, and then its own. */
  function meaning(present: Test, own: Outcome, target?: Pick<Target, "id" | "kind" | "spot">): void {
    const here = allOf([holding, present]);
    const walks = program.verbs.get(kind)?.walk ?? true;
    const hero = target?.kind === "person" ? program.heroes.find((other) => other.id === id) : undefined;
    const spot = walks && !hero ? target?.spot : undefined;
    const via = (outcome: string): string => (spot !== undefined && scene.zones ? viaSpot(spot, outcome) : outcome);
    if (hero && scene.zones && walks) {
      const near = anyOf(
        spotsOf(scene).map((at) => allOf([is(hero.spot as Fact, at), way(program, scene, "avoids", at)])),
      );
      add(allOf([here, negated(near)]), reply("unreachable"));
    } else if (spot !== undefined) {
      add(allOf([here, negated(way(program, scene, "connects", spot))]), reply("unreachable"));
      add(allOf([here, negated(way(program, scene, "clear", spot))]), { outcome: undefined, listed: own.listed }, spot);
    }
    for (const { test, verbs, except, outcome } of scene.intercepts) {
      // Pairs of an item and a target are too many to list when a plain verb is caught as well.
      const listed = own.listed || !tool || ![...verbs].some((verb) => program.verbs.has(verb));
      const caught = verbs.has(kind) || (own.asWith && verbs.has("with"));
      if (caught && !except.has(id)) add(allOf([here, test]), { outcome: via(outcome), listed }, spot);
    }
    add(here, { outcome: via(own.outcome), listed: own.listed }, spot);
  }

  const exit = scene.exits.get(id);
  const who = program.cast.get(id);
  if (intent === "go") {
    if (exit) meaning(exit.present, handled(exit.handlers.get("go")) as Outcome, exit);
  } else if (intent === "switch") {
    if (who?.playable) {
      add(allOf([negated(playing(program, id)), negated(is(who.scene, null))]), handled(SHARED.switch) as Outcome);
    }
  } else if (intent === "step") {
    const region = scene.regions.get(id);
    if (region?.spec.step !== undefined) {
      const spot = `region:${id}`;
      const test = allOf([region.active, way(program, scene, "avoids", spot)]);
      add(test, { outcome: viaSpot(spot, `${id}/step`), listed: true }, spot);
    }
  } else if (intent === "walk") {
    if (scene.zones && scene.spots.has(id) && !id.startsWith("region:")) {
      add(way(program, scene, "avoids", id), { outcome: viaSpot(id, ARRIVED), listed: false }, id);
    }
  } else if (tool || program.verbs.has(intent)) {
    const byTool = tool?.handlers.has(`with ${id}`) ? handled(SHARED.itemWith) : undefined;
    const ownOf = ({ kind: sort, handlers }: Pick<Target, "kind" | "handlers">): Outcome => {
      if (!tool) return handled(handlers.get(intent)) ?? reply(sort === "exit" ? "exit" : intent);
      const combined = handled(handlers.get(`with ${item}`)) ?? byTool;
      if (intent === "use") return combined ?? reply("with");
      if (sort === "person" && who?.playable) return handled(SHARED.hand) as Outcome;
      const given = handled(handlers.get(`give ${item}`) ?? handlers.get("give"));
      const person = sort === "person";
      return given ?? (combined ? { ...combined, listed: person, asWith: !person } : reply("give"));
    };
    const target = scene.targets.get(id);
    if (target) meaning(target.present, ownOf(target), target);
    if (who?.haunts.has(scene.id) && target?.kind !== "person") {
      const person = { id, kind: "person", spot: undefined, handlers: new Map<string, string>() } as const;
      meaning(personIn(program, who, scene.id), ownOf(person), person);
    }
    const carried = id === item ? undefined : program.items.get(id);
    if (carried) {
      const own = tool
        ? intent === "use" && (carried.handlers.has(`with ${item}`) ? handled(SHARED.targetWith) : byTool)
        : carried.handlers.has(intent) && handled(SHARED.item(intent));
      meaning(held(program, carried.place), own || reply(kind));
    }
    if (exit) meaning(exit.present, ownOf(exit), exit);
  }
  return cases;
}

/** Every value that a hero's spot can have in a scene. */
export function spotsOf(scene: SceneRules): (string | null)[] {
  return [null, ...scene.spots.keys()];
}

/** Asks the scene's zones about the way from the player's last spot. */
export function way(program: Program, scene: SceneRules, question: keyof Zones, to: string | null): Test {
  const { zones } = scene;
  if (!zones) return ALWAYS;
  const byTest = new Map<Test, (string | null)[]>();
  for (const from of spotsOf(scene)) {
    const test = zones[question](from, to);
    byTest.set(test, [...(byTest.get(test) ?? []), from]);
  }
  if (byTest.size === 1) return zones[question](null, to);
  return ofPlayer(program, ({ spot }) =>
    anyOf([...byTest].map(([test, froms]) => allOf([anyOf(froms.map((from) => is(spot as Fact, from))), test]))),
  );
}
