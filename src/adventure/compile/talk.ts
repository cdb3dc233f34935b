import { isRecord } from "../../kernel/index.ts";
import type { MenuChoice } from "../rules/ops.ts";
import { ALWAYS, allOf, anyOf, is } from "../rules/tests.ts";
import { set } from "../rules/writes.ts";
import type { Choice, StepOf } from "../vocabulary/steps.ts";
import type { Compilation } from "./compilation.ts";
import { emitCue, lineOf } from "./cue-steps.ts";
import { type Cursor, dataNode, type LooseEnd, link, passNode, testNode } from "./flow-builder.ts";
import { shown } from "./problems.ts";
import { compileSteps } from "./script.ts";
import { type Scope, within } from "./site.ts";

/** A talk is a flow of its own, for the sake of its menu's path. It is entered and left by jumps, with no frame. */
export function compileTalk(compilation: Compilation, cursor: Cursor, step: StepOf<"talk">, outer: Scope): void {
  const { game, conditions } = compilation;
  const key = compilation.claim("talk", outer.owner, step.key, outer.where);
  const scope = { ...outer, owner: key };
  const home = cursor.flow;
  cursor.anchor();
  // The intro's talk has the key "intro", which a scene can have too.
  const flow = compilation.flow(game.ids.scenes.has(key) ? `game.${key}` : key, outer.where);
  const open = flow.put("open", passNode());
  const menu = flow.put("menu", passNode());
  cursor.leadTo(open);
  link(open, "yes", menu);
  const leaving: LooseEnd[] = [{ ...open, outcome: "no" }];
  const choices: MenuChoice[] = [];
  const given = choicesOf(compilation, step, outer.where);
  compilation.talks.push({ where: outer.where, choices: given });

  for (const [id, choice] of given) {
    const site: Scope = { ...within(scope, id), stops: [] };
    const spent = choice.single ? game.mark(`once:${site.owner}`, false) : undefined;
    const wanted = "shown" in choice ? conditions.test(choice.shown, site.where) : ALWAYS;
    const line = lineOf(compilation, { manner: "choice", text: choice.text }, site);
    const heard = spent ? undefined : game.mark(`heard:${site.owner}`, false);
    choices.push({ id, line, heard, offered: allOf([spent ? is(spent, false) : ALWAYS, wanted]) });

    cursor.flow = flow;
    cursor.from(menu, id);
    if (spent) cursor.write([set(spent, true)]);
    if (!choice.silent) emitCue(cursor, { type: "line", line }, site, heard);
    else if (heard) cursor.write([set(heard, true)]);
    compileSteps(compilation, cursor, choice.script, site);
    cursor.ends = cursor.ends.concat(site.stops);
    if (choice.leaves) for (const end of cursor.ends) leaving.push(end);
    else cursor.leadTo(open);
  }
  flow.nodes.open = testNode(anyOf(choices.map(({ offered }) => offered)));
  flow.nodes.menu = dataNode({ op: "menu", talk: key, choices });
  cursor.flow = home;
  cursor.ends = leaving;
}

function choicesOf({ problems }: Compilation, { choices }: StepOf<"talk">, where: string): [string, Choice][] {
  if (!isRecord(choices) || typeof choices.kind === "string") {
    const fix = 'Give each choice an id: talk({ bye: ask("Bye.").leave() }).';
    problems.error("bad-step", where, `talk() got ${shown(choices)}.`, fix);
    return [];
  }
  return problems.declared<Choice>(choices, where).filter(([id, choice]) => {
    if (choice?.kind === "ask" && typeof choice.text === "string") return problems.admits(0, where);
    const fix = 'Write ask("What the player says", …script).';
    problems.error("bad-step", `${where}.${id}`, `${shown(choice)} is not a choice with a text.`, fix);
    return false;
  });
}

export function compileDialogue(
  compilation: Compilation,
  cursor: Cursor,
  step: StepOf<"dialogue">,
  outer: Scope,
): void {
  const entries = compilation.problems.declared(step.topics, outer.where);
  compilation.dialogues.push({ step, site: outer });
  cursor.anchor();
  const topics = new Map(entries.map(([id]) => [id, cursor.flow.add("topic", passNode())]));
  const [first] = topics.values();
  if (!first) {
    compilation.problems.error("bad-step", outer.where, "dialogue() has no topics.", "Write dialogue({ start: […] }).");
    return;
  }
  cursor.leadTo(first);
  const reachable = new Map([...(outer.topics ?? []), ...topics]);
  const ends: LooseEnd[] = [];
  for (const [id, script] of entries) {
    cursor.from(topics.get(id) ?? first, "next");
    compileSteps(compilation, cursor, script, { ...within(outer, id), topics: reachable });
    for (const end of cursor.ends) ends.push(end);
  }
  cursor.ends = ends;
}
