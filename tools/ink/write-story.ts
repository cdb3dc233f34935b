import {
  type Passage,
  type Step,
  type Story,
  type StoryVariable,
  type VarSpec,
  words,
} from "../../src/adventure/index.ts";
import { hexHash } from "../../src/kernel/index.ts";
import type { Code } from "./code.ts";
import { type Node, type Offer, readsOf, sourcesOf, valuesOf } from "./graph.ts";
import { unused } from "./names.ts";
import { rangesOf } from "./ranges.ts";
import type { Graph } from "./simplify.ts";
import { conditionOf, stepOf, textOf } from "./steps.ts";
import { idsOf, type Value } from "./values.ts";
import { optionOf } from "./variables.ts";

type Body = Pick<Story, "passages" | "knots" | "vars">;

/** The nodes of a story as plain data. */
export function writeStory(nodes: readonly Node[], graph: Graph, knots: readonly string[], code: Code): Body {
  const sources = sourcesOf(nodes);
  const entries = new Set(graph.entries);
  const choiceLines = new Set([...code.names.choices.values()].map(({ where }) => where));
  // Writes that follow each other are one beat.
  const continues = (node: Node): boolean => {
    const [only, ...others] = sources(node);
    return node.action.op === "set" && only?.action.op === "set" && others.length === 0 && !entries.has(node);
  };
  const firsts = nodes.filter((node) => !continues(node));
  const numbers = new Map(firsts.map((node, index) => [node, index]));
  const numberOf = (node: Node | undefined): number => numbers.get(node as Node) as number;

  function passageOf(node: Node): Passage {
    const { action, at, to } = node;
    const place = { at: at.where, owner: at.owner };
    const [next, otherwise] = [numberOf(to[0]), numberOf(to[1])];
    switch (action.op) {
      case "set": {
        const steps: Step[] = [stepOf(action)];
        let onward = to[0] as Node;
        for (; onward.action.op === "set" && continues(onward); onward = onward.to[0] as Node)
          steps.push(stepOf(onward.action));
        return { ...place, do: steps, next: numberOf(onward) };
      }
      case "say": {
        const line = textOf(action.wording);
        if (line.text === "") return { ...place, do: [words.signal("tags", line.tags)], next };
        return { ...place, say: line, ...(choiceLines.has(at.where) && { reply: true }), next };
      }
      case "do":
        return { ...place, do: [action.step], next };
      case "if":
        return { ...place, if: conditionOf(action.test), next, otherwise };
      case "draw":
        return { ...place, draw: action.id, odds: action.odds, next, otherwise };
      case "menu": {
        const ids = idsInMenu(action.offers);
        const choices = action.offers.map(({ at, wording, test, once, name }, index) => ({
          ...textOf(wording),
          id: ids[index] as string,
          at: at.where,
          owner: at.owner,
          ...(test !== true && { if: conditionOf(test) }),
          ...(!once && { sticky: name }),
          next: numberOf(to[index]),
        }));
        return { ...place, choices };
      }
      case "loose":
        if (action.fault)
          return { ...place, stuck: action.fault, ...(action.ifShared && { ifShared: action.ifShared }) };
        return { ...place, at: lastLineBefore(node, sources) ?? at.where, stuck: null };
      case "end":
        return { ...place, over: true };
      default:
        return { ...place, do: [], next };
    }
  }

  return {
    passages: firsts.map(passageOf),
    knots: Object.fromEntries(knots.map((name, index) => [name, numberOf(graph.entries[index])])),
    vars: variablesOf(nodes, graph),
  };
}

/** A choice goes by its label or its first words. Where two would share an id, their text or their order tells them apart. */
function idsInMenu(offers: readonly Offer[]): string[] {
  const taken = new Set<string>();
  const texts = offers.map(({ wording }) => textOf(wording).text);
  const some = new Map(offers.map(({ name }, index) => [name, texts[index]]));
  const reworded = new Set(offers.flatMap(({ name }, index) => (some.get(name) === texts[index] ? [] : name)));
  return offers.map(({ id, name }, index) =>
    unused(reworded.has(name) ? `${id}-${hexHash(texts[index] as string).slice(0, 4)}` : id, taken),
  );
}

/** Ink blames the last line that was shown, when there is only one that it can be. */
function lastLineBefore(node: Node, sources: (node: Node) => Node[]): string | undefined {
  const [seen, lines] = [new Set(sources(node)), new Set<string>()];
  for (const one of seen) {
    if (one.action.op === "menu") return undefined;
    if (one.action.op === "say") lines.add(one.at.where);
    else for (const source of sources(one)) seen.add(source);
  }
  return lines.size === 1 ? [...lines][0] : undefined;
}

function variablesOf(nodes: readonly Node[], graph: Graph): Body["vars"] {
  const { variables } = graph;
  const rangeOf = rangesOf(nodes, graph);
  const used = new Set(
    nodes.flatMap(({ action }) => (action.op === "set" ? [action.id, ...readsOf(action)] : readsOf(action))),
  );
  const compared = new Map<string, string[]>();
  const look = (value: Value): void => {
    if (typeof value !== "object" || !("of" in value)) return;
    const [left = 0, right] = value.of;
    if (value.is !== "equal" || typeof right !== "string") value.of.forEach(look);
    else for (const id of idsOf(left)) compared.set(id, [...(compared.get(id) ?? []), right]);
  };
  for (const { action } of nodes) valuesOf(action).forEach(look);

  const declared = [...variables.declared].filter(([id, { role }]) => role === "global" || used.has(id));
  const entries = declared.map(([id, { first, constants, where }]): [string, StoryVariable] => {
    const type = variables.typeOf(id);
    const counter = (): VarSpec => {
      const [min, max] = rangeOf(id);
      return words.between(
        Math.max(min, Number.MIN_SAFE_INTEGER),
        Math.min(max, Number.MAX_SAFE_INTEGER),
        Number(first),
      );
    };
    const options = new Set(
      type === "text" ? [...[...constants.values()].map(optionOf), ...(compared.get(id) ?? [])] : [],
    );
    const spec = type === "flag" ? (first as boolean) : type === "text" ? words.oneOf(...options) : counter();
    return [id, { spec, ...(where !== "" && { at: where }) }];
  });
  return Object.fromEntries(entries);
}
