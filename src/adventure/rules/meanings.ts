import { ANY, SHARED } from "./outcomes.ts";
import { held, personIn, playing, switchable } from "./player-tests.ts";
import type { Item, Program, SceneRules, Target } from "./program.ts";
import { ALWAYS, allOf, NEVER, type Test } from "./tests.ts";

/** A move in a scene, with its item looked up. */
export type Attempt = {
  readonly program: Program;
  readonly scene: SceneRules;
  readonly intent: string;
  /** The id of its target. */
  readonly id: string;
  /** The item that it is made with. */
  readonly tool: Item | undefined;
  /** The intent as intercepts and default replies name it: using an item on something is `with`. */
  readonly kind: string;
};

/** What answers a move: a handler, or a default reply, which is not listed. */
export type Response = {
  readonly outcome: string;
  readonly listed: boolean;
  /** Giving to a thing that has only `with` is the same as using the item on it. */
  readonly asWith?: boolean;
};

/** One thing that a target's id can mean, when it does, and what answers then. A carried item is no `target`. */
export type Meaning = {
  readonly present: Test;
  readonly response: Response;
  readonly target?: Pick<Target, "kind" | "spot">;
  /** No intercept catches it. */
  readonly aside?: true;
};

export const defaultReply = (kind: string): Response => ({ outcome: SHARED.reply(kind), listed: false });

/** A response, and when it is there to be had. */
type Option = { readonly test: Test; readonly response: Response };
type Handling = Pick<Target, "kind" | "spot" | "handlers" | "guards">;

const VISITOR: Handling = { kind: "person", spot: undefined, handlers: new Map(), guards: new Map() };
const fallback = (kind: string): Option => ({ test: ALWAYS, response: defaultReply(kind) });

function handler({ guards }: Item | Handling, key: string, outcome: string | undefined): Option[] {
  return outcome === undefined ? [] : [{ test: guards.get(key) ?? ALWAYS, response: { outcome, listed: true } }];
}

const ofTarget = (target: Handling, key: string): Option[] => handler(target, key, target.handlers.get(key));
const ofItem = (item: Item, key: string, outcome: string): Option[] =>
  handler(item, key, item.handlers.has(key) ? outcome : undefined);

/** One meaning for each option, as far as the first that is always there. */
function meanings(present: Test, options: readonly Option[], target?: Handling): Meaning[] {
  const last = options.findIndex(({ test }) => test === ALWAYS);
  return options
    .slice(0, last < 0 ? undefined : last + 1)
    .map(({ test, response }) => ({ present: allOf([present, test]), response, ...(target && { target }) }));
}

/**
 * What the id of a move's target can mean, in the order in which they win: a thing, a visitor, an item, an exit, the
 * player.
 */
export function meaningsOf(attempt: Attempt): Meaning[] {
  const { program, scene, intent, id, tool } = attempt;
  const inScene = (target: Target | undefined): Meaning[] =>
    target ? meanings(target.present, optionsOf(attempt, target), target) : [];
  if (intent === "go") return inScene(scene.exits.get(id));
  if (!tool && !program.verbs.has(intent)) return [];
  return [
    ...inScene(scene.targets.get(id)),
    ...asVisitor(attempt),
    ...asCarried(attempt),
    ...inScene(scene.exits.get(id)),
    ...asPlayer(attempt),
  ];
}

/** Someone who can come to the scene, though it has no entry for them. */
function asVisitor(attempt: Attempt): Meaning[] {
  const { program, scene, id } = attempt;
  const who = program.cast.get(id);
  if (scene.closeUp || !who?.haunts.has(scene.id) || scene.targets.get(id)?.kind === "person") return [];
  return meanings(personIn(program, who, scene.id), optionsOf(attempt, VISITOR), VISITOR);
}

function asCarried({ program, intent, id, tool, kind }: Attempt): Meaning[] {
  const item = program.items.get(id);
  if (!item || item === tool) return [];
  const pairs = (held: Item): Option[] => [
    ...ofItem(item, `with ${held.id}`, SHARED.targetWith),
    ...ofItem(held, `with ${id}`, SHARED.itemWith),
    ...ofItem(item, `with ${ANY}`, SHARED.targetAny),
    ...ofItem(held, `with ${ANY}`, SHARED.itemAny),
  ];
  const options = !tool ? ofItem(item, intent, SHARED.item(intent)) : intent === "use" ? pairs(tool) : [];
  return meanings(held(program, item.place), [...options, fallback(kind)]);
}

/** An item can be used on whoever is playing, from where they stand. */
function asPlayer({ program, scene, intent, id, tool }: Attempt): Meaning[] {
  const present = playing(program, id);
  if (!tool || intent !== "use" || present === NEVER) return [];
  const entry = scene.targets.get(id);
  const own = (key: string): Meaning[] => (entry?.self ? meanings(entry.self, ofTarget(entry, key)) : []);
  return [
    ...own(`with ${tool.id}`),
    ...meanings(present, ofItem(tool, `with ${id}`, SHARED.itemWith)),
    ...own(`with ${ANY}`),
    { present, response: defaultReply("with"), aside: true },
  ];
}

/** A named item, in either table, wins over any "*". */
function optionsOf({ program, intent, id, tool }: Attempt, target: Handling): Option[] {
  if (!tool) return [...ofTarget(target, intent), fallback(target.kind === "exit" ? "exit" : intent)];
  const named = [...ofTarget(target, `with ${tool.id}`), ...ofItem(tool, `with ${id}`, SHARED.itemWith)];
  const any = ofTarget(target, `with ${ANY}`);
  if (intent === "use") return [...named, ...any, fallback("with")];

  const isPerson = target.kind === "person";
  const hero = isPerson ? program.cast.get(id) : undefined;
  const asGiven = ({ test, response }: Option): Option => ({
    test,
    response: { ...response, listed: isPerson, asWith: !isPerson },
  });
  return [
    ...(hero?.playable ? [{ test: switchable(hero), response: { outcome: SHARED.hand, listed: true } }] : []),
    ...ofTarget(target, `give ${tool.id}`),
    ...ofTarget(target, "give"),
    ...named.map(asGiven),
    ...ofTarget(target, `give ${ANY}`),
    ...any.map(asGiven),
    fallback("give"),
  ];
}
