import {
  ALWAYS,
  ANY,
  type Character,
  casesOf,
  type Fact,
  type Intercept,
  type Item,
  moveOf,
  moveText,
  type Program,
  Referee,
  type SceneRules,
  SHARED,
  type TargetMove,
  type Test,
} from "../../adventure/index.ts";
import type { Node, ScriptGraph } from "./script-graph.ts";

/** A move at `idle`, with where each of its cases starts. A case with no start is refused. */
export type Offer = {
  readonly move: TargetMove;
  /** The scenes in which it has just these cases. */
  readonly scenes: readonly string[];
  readonly cases: readonly {
    readonly test: Test;
    readonly start: Node | "meet" | undefined;
    readonly spot: string | undefined;
  }[];
};

/** The pairs of two items that an intercept catches are so many that they are listed only if its script matters. */
export type Offers = {
  readonly listed: readonly Offer[];
  readonly pairs: readonly { readonly start: Node; list(): readonly Offer[] }[];
};

/** Stands for whichever item is handed over, so that meeting a hero is worked out once for all items. */
export const ANY_ITEM: Fact = { index: -1, group: "items", id: "@any", initial: null, path: [] };

/** Every move at `idle` that could do something, but for `switch` and `wait`. */
export function listOffers(graph: ScriptGraph): Offers {
  const { program } = graph;
  const referee = new Referee(program);
  let offers: Offer[] = [];
  const pairs: Offers["pairs"][number][] = [];
  const listed = new Set<string>();

  function add(move: TargetMove, scenes: readonly SceneRules[], rules: Program = program): void {
    const [scene] = scenes;
    const key = `${scene?.id} ${moveText(move)}`;
    if (!scene || listed.has(key)) return;
    listed.add(key);
    const idle = graph.entry(scene.id, "idle");
    const meeting = move.payload.item === ANY_ITEM.id;
    const cases = casesOf(rules, scene, move).map(({ test, outcome, spot }) => {
      if (outcome === SHARED.hand) return { test, start: meeting ? ("meet" as const) : undefined, spot };
      return { test, start: outcome === undefined || meeting ? undefined : picked(idle.next(outcome), move), spot };
    });
    if (cases.some(({ start }) => start)) offers.push({ move, scenes: scenes.map(({ id }) => id), cases });
  }

  const items = [...program.items.values()];
  const anyItem: Item = {
    id: ANY_ITEM.id,
    name: "",
    names: [],
    states: [],
    count: undefined,
    place: ANY_ITEM,
    handlers: new Set(),
    guards: new Map(),
    spec: {},
  };
  const withAnyItem = { ...program, items: new Map([[anyItem.id, anyItem]]) };
  /** The scenes in which an id can mean something else than a held item. */
  const shadowed = new Map<string, Set<SceneRules>>();
  for (const scene of program.scenes.values()) {
    const present = [...scene.targets.keys(), ...scene.exits.keys(), ...referee.visitors(scene.id).map(({ id }) => id)];
    for (const id of present) shadowed.set(id, (shadowed.get(id) ?? new Set<SceneRules>()).add(scene));
    for (const move of sceneMoves(program, scene)) add(move, [scene]);
    for (const intercept of scene.intercepts) {
      const { moves, carried } = caughtMoves(program, scene, present, intercept);
      for (const move of moves) add(move, [scene]);
      let found: Offer[] | undefined;
      const list = (): Offer[] => {
        if (found) return found;
        offers = found = [];
        for (const move of carried()) add(move, [scene]);
        return found;
      };
      pairs.push({ start: graph.entry(scene.id, "idle").next(intercept.outcome), list });
    }
    for (const { id } of program.heroes.filter(({ playable }: Character) => playable)) {
      add(moveOf("give", id, anyItem.id), [scene], withAnyItem);
    }
  }

  const usual = [...program.scenes.values()].filter(({ intercepts }) => intercepts.length === 0);
  for (const { id, handlers } of items) {
    for (const [verb = "", other] of spelledOut(handlers, program)) {
      const moves = other === undefined ? [moveOf(verb, id)] : [moveOf("use", other, id), moveOf("use", id, other)];
      if (other !== undefined && program.cast.has(other)) moves.push(moveOf("give", other, id));
      for (const move of moves) {
        const special = shadowed.get(move.payload.target) ?? new Set<SceneRules>();
        for (const scene of special) add(move, [scene]);
        add(
          move,
          usual.filter((scene) => !special.has(scene)),
        );
        for (const scene of program.scenes.values()) if (scene.intercepts.length > 0) add(move, [scene]);
      }
    }
  }
  return { listed: offers, pairs };
}

/** The keys of some handlers, each as its verb and its id, with every item in the place of "*". */
function spelledOut(keys: Iterable<string>, { items }: Pick<Program, "items">): string[][] {
  return [...keys]
    .map((key) => key.split(" "))
    .flatMap((key) => (key[1] === ANY ? Array.from(items.keys(), (id) => key.with(1, id)) : [key]));
}

function sceneMoves({ items, cast }: Program, scene: SceneRules): TargetMove[] {
  const moves: TargetMove[] = [];
  for (const { id, handlers } of [...scene.targets.values(), ...scene.exits.values()]) {
    for (const [verb = "", item] of spelledOut(handlers.keys(), { items })) {
      if (verb === "with") moves.push(moveOf("use", id, item));
      // Giving to a thing that has only `with` is the same as using.
      if (verb === "give" || (verb === "with" && cast.has(id))) {
        for (const given of item === undefined ? items.keys() : [item]) moves.push(moveOf("give", id, given));
      } else if (verb !== "with") moves.push(moveOf(verb, id));
    }
  }
  for (const id of scene.regions.keys()) moves.push(moveOf("step", id));
  for (const spot of scene.zones ? scene.spots.keys() : []) moves.push(moveOf("walk", spot));
  return moves;
}

/** The moves that may have no handler but this intercept: those at once, and those of one item on another on demand. */
function caughtMoves(
  { items, verbs, timers }: Program,
  scene: SceneRules,
  present: readonly string[],
  intercept: Intercept,
): { moves: TargetMove[]; carried(): TargetMove[] } {
  // Where a plain verb is caught, a pair adds nothing, unless another intercept catches that verb first.
  const plain = [...intercept.verbs].filter((verb) => verbs.has(verb));
  const enough = plain.some((verb) => verbs.get(verb)?.walk || !scene.zones) && intercept === scene.intercepts[0];
  const intents = enough ? [] : ["with", "give"].filter((kind) => intercept.verbs.has(kind));
  const pairsOn = (targets: readonly string[]): TargetMove[] =>
    targets.flatMap((target) =>
      intents.flatMap((kind) =>
        Array.from(items.keys(), (item) => moveOf(kind === "with" ? "use" : kind, target, item)),
      ),
    );
  // Where it is all one what is walked to, a target that is always there stands for every other.
  const always = [...scene.targets.values(), ...scene.exits.values()].find(
    ({ id, present, handlers }) =>
      present === ALWAYS &&
      !scene.zones &&
      timers.length === 0 &&
      ![...handlers.keys()].some((key) => key.startsWith("with")) &&
      scene.intercepts.every(({ except }) => except.size === 0 || (except === intercept.except && !except.has(id))),
  );
  const alone = [...present, ...items.keys()].flatMap((target) => plain.map((verb) => moveOf(verb, target)));
  return {
    moves: [...alone, ...pairsOn(always ? [always.id] : present)],
    carried: () => (always ? [] : pairsOn([...items.keys()])),
  };
}

function picked(node: Node, { payload }: TargetMove): Node {
  return node.op.op === "pick" ? node.next(node.op.keys.map((key) => payload[key]).join(" ")) : node;
}
