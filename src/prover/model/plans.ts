import {
  type Character,
  canSwitchTo,
  choiceMove,
  type Fact,
  is,
  moveOf,
  negated,
  set,
  type Test,
} from "../../adventure/index.ts";
import type { Offer } from "./offers.ts";
import type { Path } from "./path.ts";
import type { Action } from "./rules.ts";
import type { Node, ScriptGraph, Stack } from "./script-graph.ts";
import type { Keep, Slice } from "./slice.ts";
import type { Walk } from "./trace.ts";
import type { Variable } from "./variables.ts";

/** What the game waits for, and who plays. */
export type Control = { readonly hero: string } & (
  | { readonly kind: "idle" }
  /** Some control of an earlier release, whose saves are to be loaded. */
  | { readonly kind: "earlier"; readonly other: string }
  /** Handing over is two steps, meeting and giving, so that it takes one rule for each scene plus one for each item. */
  | { readonly kind: "meeting"; readonly other: string }
  /** A menu or a hand-written flow, or with `running` a script that goes on by itself. */
  | {
      readonly kind: "menu" | "running";
      readonly node: Node;
      readonly stack: Stack | undefined;
      readonly scene: string | undefined;
    }
);

/** A walk to follow, a control state to go to at once, or a way that is refused. */
export type Opening = Walk | { readonly path: Path; readonly control?: Control };
export type Plan = Partial<Pick<Action, "move" | "timer" | "outcome">> & {
  readonly open: (path: Path) => Opening[];
  readonly scenes?: readonly string[];
};

type Planning = {
  readonly graph: ScriptGraph;
  readonly slice: Slice;
  readonly variables: ReadonlyMap<Fact, Variable>;
  /** Whether no trigger is about to fire at `idle`. */
  readonly quiet: boolean;
  readonly keep: Keep;
};

/** The moves that a control state offers. */
export function plansAt(at: Control, { graph, slice, variables, quiet: wasQuiet, keep }: Planning): Plan[] {
  const { content: keepContent, refuted } = keep;
  const { program } = graph;
  const walk = (path: Path, node: Node, shows: string[] = []): Walk => {
    const quiet = wasQuiet && (at.kind === "idle" || at.kind === "meeting") && path.hero === at.hero;
    return {
      path,
      node,
      stack: "stack" in at ? at.stack : undefined,
      quiet,
      beats: 0,
      where: node === graph.return ? undefined : program.sources.get(node.flow.id)?.replace(/\.needs$/, ""),
      luck: [],
      odds: 1,
      sure: true,
      spot: undefined,
      strides: [],
      shows,
      skips: undefined,
    };
  };
  const guarded =
    (test: Test, go: (path: Path) => Opening[]) =>
    (path: Path): Opening[] => {
      const [yes, no] = path.split(test);
      return [...yes.flatMap(go), ...no.map((way) => ({ path: way }))];
    };
  if (at.kind === "earlier") return [];
  if (at.kind === "running") return [{ open: (path) => [walk(path, at.node)] }];
  if (at.kind === "meeting") {
    const items = [...program.items.values()].filter(({ place }) => variables.has(place));
    const hand = (place: Fact) => (path: Path) =>
      path.write([set(place, at.other)]).map((way) => walk(way, graph.return));
    const gives = items.map(({ id, place }) => ({
      move: moveOf("give", at.other, id),
      open: guarded(is(place, at.hero), hand(place)),
    }));
    return [{ open: (path) => [{ path, control: { kind: "idle", hero: at.hero } }] }, ...gives];
  }
  if (at.kind === "menu") {
    const { node } = at;
    const { op } = node;
    if (op.op === "flow") {
      return [...op.rules.outcomes].map(([name, { needs }]) => ({
        outcome: name,
        open(path) {
          const [knows, guesses] = path.split(needs);
          const guess = (way: Path): Opening =>
            refuted?.has(`${op.rules.id}.${name}`) ? { path: way } : { ...walk(way, node.next(name)), sure: false };
          return [...knows.map((way) => walk(way, node.next(name))), ...guesses.map(guess)];
        },
      }));
    }
    if (op.op !== "menu") return [];
    return slice.choicesOf(node, op.choices).map((choice) => {
      const { id, offered, line, where } = choice;
      const shows = keepContent ? [`choice ${line.owner}`] : [];
      return {
        move: choiceMove(op, choice),
        open: guarded(offered, (path) => [{ ...walk(path, node.next(id), shows), ...(where && { where }) }]),
      };
    });
  }

  const byCases =
    ({ move, cases }: Offer) =>
    (path: Path): Opening[] => {
      const acting = cases.slice(
        0,
        cases.findLastIndex(({ start }) => start === "meet" || (start && slice.skip(start) !== graph.return)) + 1,
      );
      const from = (index: number, way: Path): Opening[] => {
        const next = acting[index];
        if (!next) return [{ path: way }];
        const { start, spot } = next;
        const taken = (yes: Path): Opening =>
          start === "meet"
            ? { path: yes, control: { kind: "meeting", hero: at.hero, other: move.payload.target } }
            : start
              ? { ...walk(yes, start), spot }
              : { path: yes };
        const [yes, no] = way.split(next.test);
        return [...yes.map(taken), ...no.flatMap((rest) => from(index + 1, rest))];
      };
      return from(0, path);
    };
  const meets = ({ cases }: Offer): boolean => cases.some(({ start }) => start === "meet");
  const others = program.heroes.filter(({ id, playable }: Character) => playable && id !== at.hero);
  return [
    ...slice.offers.map((offer) => ({
      ...(meets(offer) ? {} : { move: offer.move }),
      scenes: offer.scenes,
      open: byCases(offer),
    })),
    ...others.map((who) => ({
      move: moveOf("switch", who.id),
      open: guarded(canSwitchTo(who), (path) => [walk(path.as(who.id), graph.return)]),
    })),
    ...slice.timers.map(({ id, left, start }) => ({
      timer: id,
      open: guarded(negated(is(left, null)), (path) => [walk(path, start)]),
    })),
  ];
}
