import type { Target } from "../../graph/index.ts";
import { ALWAYS } from "../rules/tests.ts";
import { set } from "../rules/writes.ts";
import type { Passage, Story } from "../vocabulary/story.ts";
import type { Compilation } from "./compilation.ts";
import { emitCue } from "./cue-steps.ts";
import {
  Cursor,
  DONE,
  dataNode,
  FlowBuilder,
  type Label,
  type LooseEnd,
  link,
  passNode,
  testNode,
} from "./flow-builder.ts";
import { problem } from "./problems.ts";
import { compileSteps } from "./script.ts";
import { storyLine } from "./story-lines.ts";
import { ENDED } from "./travel.ts";

export const knotFlowId = (name: string): string => `@knot.${name}`;
/** The root that a passage's trips are noted under. */
const rootOf = (index: number): string => `passage ${index}`;

/** The root of a knot, if the story has it. Any other name is reported. */
export function knotRoot({ game, problems }: Compilation, name: string, where: string): string | undefined {
  if (!game.spec.story) {
    const fix = 'Import it, as in import story from "./talks.ink", and add it to game({ story }).';
    problems.error("unknown-id", where, `there is no knot "${name}", because the game has no story.`, fix);
    return undefined;
  }
  const knots = new Map(Object.entries(game.spec.story.knots ?? {}));
  return problems.known("knot", name, knots, where) ? rootOf(knots.get(name) as number) : undefined;
}

/** Each knot or stitch becomes a flow, and so does each menu. They lead to each other by jumps, as diverts do. */
export function compileStory(compilation: Compilation, story: Story): void {
  reportUnshared(compilation, story);
  const flows = new Map<string, FlowBuilder>();
  const freeFlow = (id: string, where: string): FlowBuilder => {
    let free = id;
    for (let count = 2; compilation.flows.has(free); count++) free = `${id}+${count}`;
    return compilation.flow(free, where);
  };
  const onward: [ends: readonly LooseEnd[], next: number][] = [];
  const starts = story.passages.map((passage, index) => {
    const { owner, at } = passage;
    const rests = "choices" in passage || ("stuck" in passage && story.alone);
    if (!rests && !flows.has(owner)) flows.set(owner, freeFlow(`@ink.${owner}`, at));
    const name = `ink.${owner}#${"choices" in passage ? passage.choices[0]?.id : "stuck"}`;
    const cursor = new Cursor(rests ? freeFlow(name, at) : (flows.get(owner) as FlowBuilder));
    // An edge from outside learns which node comes first.
    const outside = new FlowBuilder("").put("outside", passNode());
    cursor.from(outside, "in");
    compilePassage({ compilation, story, cursor, root: rootOf(index) }, passage, (next) => {
      onward.push([cursor.ends.splice(0), next]);
      compilation.deedsOf(rootOf(index)).runs.add(rootOf(next));
    });
    const first = outside.flow.edges.outside?.in;
    return typeof first === "object" && first.kind === "jump"
      ? { flow: compilation.flows.get(first.flow), name: first.node }
      : first;
  }) as (Label | Target)[];
  for (const [ends, next] of onward) for (const end of ends) link(end, end.outcome, starts[next] as Label);
  for (const [name, first] of Object.entries(story.knots)) {
    const entry = compilation.flow(knotFlowId(name), story.passages[first]?.at ?? "");
    link(entry.put("start", passNode()), "next", starts[first] as Label);
  }
}

/** A `VAR` that is spelt almost as one of the world's is another variable, which the game never sees. */
function reportUnshared({ game, storyWarnings }: Compilation, { vars }: Story): void {
  const fold = (id: string): string => id.toLowerCase().replace(/[_-]|s$/g, "");
  const unshared = new Map([...game.vars.keys()].filter((id) => !Object.hasOwn(vars, id)).map((id) => [fold(id), id]));
  for (const id of game.storyVars) {
    const [meant, at] = [unshared.get(fold(id)), vars[id]?.at];
    if (meant === undefined || at === undefined) continue;
    const fix = `Did you mean "${meant}"? Spell it as defineWorld({ vars }) does, to share it.`;
    storyWarnings.push(problem("ink", "warning", at, `"${id}" is the story's own, and the game does not see it.`, fix));
  }
}

type Deps = {
  readonly compilation: Compilation;
  readonly story: Story;
  readonly cursor: Cursor;
  readonly root: string;
};

function compilePassage(
  { compilation, story, cursor, root }: Deps,
  passage: Passage,
  goOn: (next: number) => void,
): void {
  const { game, conditions } = compilation;
  const { at: where, owner } = passage;
  const arms = (label: Label, nexts: readonly (readonly [outcome: string, next: number])[]): void => {
    for (const [outcome, next] of nexts) {
      cursor.from(label, outcome);
      goOn(next);
    }
  };
  if ("do" in passage) {
    compileSteps(compilation, cursor, passage.do, { where, owner: "ink", root, depth: 0, stops: [], repeated: true });
    if (cursor.ends.some(({ outcome }) => outcome === "in")) cursor.beat({ op: "write", writes: [] }, "pass");
    goOn(passage.next);
  } else if ("say" in passage) {
    const line = storyLine(compilation, story, passage.say, {
      where,
      owner,
      manner: passage.reply ? "say" : "narrate",
    });
    emitCue(cursor, { type: "line", line }, {});
    goOn(passage.next);
  } else if ("if" in passage) {
    const test = cursor.node("test", testNode(conditions.test(passage.if, where)));
    arms(test, [
      ["yes", passage.next],
      ["no", passage.otherwise],
    ]);
  } else if ("draw" in passage) {
    const { draw: id, odds: count, next, otherwise } = passage;
    compilation.draws.set(id, count);
    const outcomes = Array.from(
      { length: count },
      (_, index) => [String(index), index === 0 ? next : otherwise] as const,
    );
    arms(cursor.node("random", dataNode({ op: "chance", id, count })), outcomes);
  } else if ("choices" in passage) {
    const choices = passage.choices.map((choice) => ({
      id: choice.id,
      where: choice.at,
      line: storyLine(compilation, story, choice, { where: choice.at, owner: choice.owner, manner: "choice" }),
      offered: choice.if ? conditions.test(choice.if, choice.at) : ALWAYS,
      heard: choice.sticky && !story.alone ? game.mark(`heard:ink.${choice.sticky}`, false) : undefined,
    }));
    // A save knows a menu by its knot alone, so that choices can come and go.
    const menu = cursor.flow.put("menu", dataNode({ op: "menu", talk: `ink.${owner}`, choices }));
    cursor.leadTo(menu);
    for (const [index, { id, next }] of passage.choices.entries()) {
      const heard = choices[index]?.heard;
      cursor.from(menu, id);
      if (heard) cursor.write([set(heard, true)]);
      goOn(next);
    }
  } else if (!story.alone) {
    if ("stuck" in passage) reportStuck(compilation, passage);
    cursor.leadTo(DONE);
  } else if ("stuck" in passage) {
    const looseEnd = passage.stuck ?? "the story runs out of content";
    cursor.leadTo(cursor.flow.put("menu", dataNode({ op: "menu", talk: cursor.flow.id, choices: [], looseEnd })));
  } else {
    cursor.write([set(game.ending, "end")]);
    cursor.leadTo({ kind: "unwind", target: ENDED });
  }
}

/** In an adventure a knot that runs out is over, as a talk is whose last choice is spent. */
function reportStuck(
  { game, problems, storyWarnings }: Compilation,
  passage: Extract<Passage, { stuck: unknown }>,
): void {
  const { at, stuck, ifShared } = passage;
  if (ifShared && !game.storyVars.has(ifShared.id)) problems.error("unsupported-ink", at, `${stuck}`, ifShared.fix);
  if (ifShared || stuck === null) return;
  storyWarnings.push(problem("ink", "warning", at, `the knot stops short if ${stuck} here.`, "Test for that first."));
}
