import { caseOf, ELSE, eachFactOf, type Fact, type Write } from "../../adventure/index.ts";
import { MAX_CALLS } from "../../graph/index.ts";
import type { Budget } from "../budget.ts";
import { checkCount, type Path, type Setting } from "./path.ts";
import { OVERFLOWS, type Stride } from "./rules.ts";
import { type Node, pushed, type ScriptGraph, type Stack } from "./script-graph.ts";

/** A way that is being followed. */
export type Walk = {
  readonly path: Path;
  readonly node: Node;
  readonly stack: Stack | undefined;
  /** The move began at an `idle` whose triggers had all been tested, and the same hero still plays. */
  readonly quiet: boolean;
  readonly beats: number;
  readonly where: string | undefined;
  readonly luck: readonly string[];
  readonly odds: number;
  readonly sure: boolean;
  readonly spot: string | undefined;
  readonly strides: readonly Stride[];
  readonly shows: readonly string[];
  /** The nodes from which it skipped ahead, the last first. */
  readonly skips: Stack | undefined;
};

/** Where a way stops. One that `fails` is rolled back by the runner, and so changes nothing. */
export type Stop = Walk & { readonly at: "idle" | "menu" | "fails" | { readonly ending: string } };

/** Follows every way from a node to the next rest. */
export class Tracer {
  readonly #graph: ScriptGraph;
  readonly #setting: Setting;
  budget: Budget;
  readonly #keepContent: boolean;
  /** For each scene with triggers that matter, the facts that they read. */
  readonly #watched = new Map<string, Fact[]>();

  constructor(graph: ScriptGraph, setting: Setting, budget: Budget, keepContent: boolean) {
    this.#graph = graph;
    this.#setting = setting;
    this.budget = budget;
    this.#keepContent = keepContent;
    for (const scene of graph.program.scenes.keys()) {
      const facts = new Set<Fact>();
      for (let node = setting.slice.skip(graph.entry(scene)); node.op.op !== "idle"; ) {
        const { op } = node;
        if (op.op === "test") eachFactOf(op.test, (fact) => facts.add(fact));
        node = setting.slice.skip(node.next(op.op === "test" ? "no" : op.op === "clock" ? ELSE : "next"));
      }
      if (facts.size > 0) this.#watched.set(scene, [...facts]);
    }
  }

  trace(start: Walk): Stop[] {
    const stops: Stop[] = [];
    const todo = [start];
    for (let walk = todo.pop(); walk; walk = todo.pop()) {
      this.budget.spend(10);
      for (const next of this.#step(walk)) {
        if ("at" in next) stops.push(next);
        else todo.push(next);
      }
      checkCount(stops.length + todo.length);
    }
    return stops;
  }

  #step(before: Walk): (Walk | Stop)[] {
    const { program, slice } = this.#setting;
    const node = slice.skip(before.node);
    const entered = this.#keepContent && node.name === node.flow.start;
    const walk = {
      ...before,
      node,
      beats: before.beats + 1,
      skips: node === before.node ? before.skips : pushed(before.node, before.skips),
      shows: entered ? shown(before, `flow ${node.flow.id}`) : before.shows,
    };
    const { path, stack } = walk;
    const { op } = node;
    const to = (outcome: string, way: Path = path): Walk => ({ ...walk, path: way, node: node.next(outcome) });
    if (walk.beats > program.mostBeats || (stack?.depth ?? 0) >= MAX_CALLS) return [{ ...walk, at: "fails" }];

    switch (op.op) {
      case "return":
        return stack ? [{ ...walk, node: stack.node, stack: stack.below }] : this.#settle(walk);
      case "idle":
        return [{ ...walk, at: "idle" }];
      case "menu":
      case "flow":
        return [{ ...walk, at: "menu" }];
      case "call":
        return [{ ...walk, node: this.#graph.entry(op.flow), stack: pushed(node.next("done"), stack) }];
      case "test": {
        const [yes, no] = path.split(op.test);
        return [...no.map((way) => to("no", way)), ...yes.map((way) => to("yes", way))];
      }
      case "branch":
        return path
          .splitBy(op.ofPlayer?.get(path.hero) ?? op.fact, (value) => caseOf(op, value))
          .map(([outcome, way]) => to(outcome, way));
      case "chance":
        return node.outcomes.map((outcome) => ({
          ...to(outcome),
          luck: [...walk.luck, `luck ${op.id} ${Number(outcome) + 1}`],
          odds: walk.odds / op.count,
        }));
      case "write": {
        const ending = op.writes.find((write) => write.op === "set" && write.fact === program.ending);
        return path.write(op.writes.filter((write) => write !== ending)).map((way): Walk | Stop => {
          if (way.overflows) return { ...to("next", way), at: { ending: OVERFLOWS } };
          const next = this.#noted({ ...to("next", way), quiet: walk.quiet && way.hero === path.hero }, op.writes);
          return ending?.op === "set" ? { ...next, at: { ending: ending.value as string } } : next;
        });
      }
      case "cue": {
        const scene = path.known(program.cast.get(path.hero)?.scene as Fact) as string | undefined;
        return [{ ...to("next"), strides: [...walk.strides, { cue: op.cue, hero: path.hero, scene }] }];
      }
      default:
        return [to(op.op === "clock" ? ELSE : "next")];
    }
  }

  /** The script is over. Only scenes whose triggers could now fire need a way of their own. */
  #settle(walk: Walk): (Walk | Stop)[] {
    const { path } = walk;
    const place = this.#setting.program.cast.get(path.hero)?.scene as Fact;
    const quiet = walk.quiet && !path.wrote(place);
    const stirred = (scene: string): boolean =>
      this.#watched.get(scene)?.some((fact) => !quiet || path.wrote(fact)) ?? false;
    return path
      .splitBy(place, (scene) => (scene === null || stirred(scene as string) ? (scene as string | null) : ""))
      .map(([scene, way]): Walk | Stop =>
        scene
          ? { ...walk, path: way, node: this.#graph.entry(scene) }
          : { ...walk, path: way, at: scene === null ? "fails" : "idle" },
      );
  }

  /** A scene that a hero passes through, or an item that one holds, if only in the middle of a script. */
  #noted(walk: Walk, writes: readonly Write[]): Walk {
    if (!this.#keepContent) return walk;
    const { heroes } = this.#setting.program;
    let noted = walk;
    for (const write of writes) {
      if (write.op === "if") noted = this.#noted(noted, [...write.yes, ...write.no]);
      else if (walk.path.wrote(write.fact)) {
        const value = walk.path.known(write.fact);
        const held = write.fact.group === "items" && heroes.some(({ id }) => id === value);
        if (held) noted = { ...noted, shows: shown(noted, `item ${write.fact.id}`) };
        if (heroes.some(({ scene }) => scene === write.fact))
          noted = { ...noted, shows: shown(noted, `scene ${value}`) };
      }
    }
    return noted;
  }
}

function shown({ shows }: Walk, tag: string): readonly string[] {
  return shows.includes(tag) ? shows : [...shows, tag];
}
