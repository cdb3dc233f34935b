import { type Problem, problem } from "../../src/adventure/index.ts";
import { CHOICE_COUNT } from "./choices.ts";
import type { Code, Command } from "./code.ts";
import { type Node, nodeOf } from "./graph.ts";
import { execute } from "./instructions.ts";
import { TOP } from "./names.ts";
import { Outlook } from "./outlook.ts";
import { lastBreak } from "./output.ts";
import { type Place, Refusal } from "./refusal.ts";
import { frameOf, identityOf, prune, type State, stateOf, topOf } from "./state.ts";
import { visit } from "./storage.ts";
import type { Variables } from "./variables.ts";
import { type Deps, Way } from "./way.ts";

/** How many states one line of a file can come to, and the whole story. */
const MOST_AT_A_LINE = 20_000;
const MOST_STATES = 400_000;

export type Unfolded = { readonly entries: ReadonlyMap<string, Node>; readonly problems: readonly Problem[] };

/**
 * Follows every way through a story before play. Tunnels, functions and threads are laid out where they are called,
 * and text is put together, so what is left is whole lines, tests and writes.
 */
export function unfold(code: Code, variables: Variables, inAdventure: boolean): Unfolded {
  const given = { code, variables, inAdventure, outlook: new Outlook(code), counts: countsOf(code) };
  for (;;) {
    variables.stale = false;
    const unfolded = unfoldOnce(given);
    if (!variables.stale || unfolded.problems.some(({ severity }) => severity === "error")) return unfolded;
  }
}

function countsOf({ instructions, names }: Code): Deps["counts"] {
  const uses = (command: Command): boolean =>
    instructions.some((one) => one.op === "command" && one.command === command);
  const timed = instructions.flatMap((one) =>
    one.op === "enter" && one.container.turnIndexShouldBeCounted ? [names.of(one.container)] : [],
  );
  return { choices: uses("ChoiceCount"), turns: uses("Turns"), since: new Set(uses("TurnsSince") ? timed : []) };
}

function unfoldOnce(given: Omit<Deps, "offers" | "nodeFor" | "warn">): Unfolded {
  const { code, outlook, inAdventure } = given;
  const problems = new Map<string, Problem>();
  const report = (found: Problem): void => void problems.set(`${found.where} ${found.message}`, found);
  const nodes = new Map<string, Node>();
  const crowds = new Map<string, number>();
  const open: Way[] = [];
  let crowded = false;

  function nodeFor(state: State, at: Place): Node {
    for (const frames of state.threads) prune(frames, outlook, state.stack);
    if (outlook.joins.has(topOf(state).pc) && (state.output.length === 0 || lastBreak(state) >= 0)) state.known = [];
    const identity = identityOf(state, code);
    let node = nodes.get(identity);
    if (node) return node;
    const crowd = (crowds.get(at.where) ?? 0) + 1;
    crowds.set(at.where, crowd);
    crowded = crowd > MOST_AT_A_LINE || nodes.size > MOST_STATES;
    if (crowded) {
      const fix =
        "Each wording of a line is kept whole, for translators. Split it into lines with fewer alternatives and no glue.";
      throw new Refusal(`this can be played in too many different ways.`, fix);
    }
    node = nodeOf({ op: "pass" }, at);
    nodes.set(identity, node);
    open.push(new Way(deps, state, node));
    return node;
  }

  const deps: Deps = {
    ...given,
    offers: new Map(),
    nodeFor,
    warn: ({ where }, what, fix) => report(problem("ink", "warning", where, what, fix)),
  };
  const entries = new Map((inAdventure ? code.parsed.knots : [TOP]).map((name) => [name, enter(deps, name)]));
  for (let way = open.pop(); way && !crowded; way = open.pop()) {
    try {
      follow(way);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      report(error.at(way.at.where));
    }
  }
  return { entries, problems: [...problems.values()] };
}

function enter(deps: Deps, name: string): Node {
  const { code, counts, variables } = deps;
  const pc = code.start(name === TOP ? code.parsed.story.mainContentContainer : code.knot(name));
  const first = nodeOf({ op: "pass" }, code.at(pc).at);
  const way = new Way(deps, stateOf([frameOf(undefined, pc)]), first);
  if (counts.choices) way.set(variables.count(CHOICE_COUNT).id, 0);
  for (const container of code.visitedBetween(-1, pc)) visit(way, container);
  way.join();
  return first;
}

function follow(way: Way): void {
  const { outlook } = way.deps;
  way.attempt(() => {
    for (let one = way.instruction; one && !way.over; one = way.instruction) {
      way.at = one.at;
      execute(way, one);
      if (way.over) return;
      way.settle();
      if (outlook.joins.has(topOf(way.state).pc) || (one.op === "divert" && !one.conditional)) way.join();
    }
  });
}
