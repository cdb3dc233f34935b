import { SHARED } from "./outcomes.ts";
import { held, personIn } from "./player-tests.ts";
import type { Item, Program, SceneRules, Target } from "./program.ts";
import type { Test } from "./tests.ts";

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
};

export const defaultReply = (kind: string): Response => ({ outcome: SHARED.reply(kind), listed: false });
const handler = (outcome: string): Response => ({ outcome, listed: true });

function handlerIn(handlers: Target["handlers"], ...keys: readonly string[]): Response | undefined {
  const outcome = keys.map((key) => handlers.get(key)).find((found) => found !== undefined);
  return outcome === undefined ? undefined : handler(outcome);
}

/** What the id of a move's target can mean, in the order in which they win: a thing, a visitor, an item, an exit. */
export function meaningsOf(attempt: Attempt): Meaning[] {
  const { program, scene, intent, id, tool } = attempt;
  const inScene = (target: Target | undefined): Meaning[] =>
    target ? [{ present: target.present, response: responseOf(attempt, target), target }] : [];
  if (intent === "go") return inScene(scene.exits.get(id));
  if (!tool && !program.verbs.has(intent)) return [];
  return [
    ...inScene(scene.targets.get(id)),
    ...asVisitor(attempt),
    ...asCarried(attempt),
    ...inScene(scene.exits.get(id)),
  ];
}

/** Someone who can come to the scene, though it has no entry for them. */
function asVisitor(attempt: Attempt): Meaning[] {
  const { program, scene, id } = attempt;
  const who = program.cast.get(id);
  if (!who?.haunts.has(scene.id) || scene.targets.get(id)?.kind === "person") return [];
  const target = { kind: "person", spot: undefined, handlers: new Map<string, string>() } as const;
  return [{ present: personIn(program, who, scene.id), response: responseOf(attempt, target), target }];
}

function asCarried(attempt: Attempt): Meaning[] {
  const { program, id, tool, kind } = attempt;
  const item = program.items.get(id);
  if (!item || item === tool) return [];
  return [{ present: held(program, item.place), response: itemHandler(attempt, item) ?? defaultReply(kind) }];
}

function itemHandler(attempt: Attempt, { handlers }: Item): Response | undefined {
  const { intent, tool } = attempt;
  if (!tool) return handlers.has(intent) ? handler(SHARED.item(intent)) : undefined;
  if (intent !== "use") return undefined;
  return handlers.has(`with ${tool.id}`) ? handler(SHARED.targetWith) : toolHandler(attempt);
}

/** The held item's own `with` for the target. */
function toolHandler({ tool, id }: Attempt): Response | undefined {
  return tool?.handlers.has(`with ${id}`) ? handler(SHARED.itemWith) : undefined;
}

function responseOf(attempt: Attempt, { kind, handlers }: Pick<Target, "kind" | "handlers">): Response {
  const { program, intent, id, tool } = attempt;
  if (!tool) return handlerIn(handlers, intent) ?? defaultReply(kind === "exit" ? "exit" : intent);
  const used = handlerIn(handlers, `with ${tool.id}`) ?? toolHandler(attempt);
  if (intent === "use") return used ?? defaultReply("with");

  const isPerson = kind === "person";
  if (isPerson && program.cast.get(id)?.playable) return handler(SHARED.hand);
  const given = handlerIn(handlers, `give ${tool.id}`, "give");
  return given ?? (used ? { ...used, listed: isPerson, asWith: !isPerson } : defaultReply("give"));
}
