import type { Target as Edge } from "../../graph/index.ts";
import { ELSE, type Op } from "../rules/ops.ts";
import { SHARED } from "../rules/outcomes.ts";
import { TABLE } from "../vocabulary/fields.ts";
import type { EngineReply, Handlers } from "../vocabulary/specs.ts";
import type { Script } from "../vocabulary/steps.ts";
import type { Compilation } from "./compilation.ts";
import { DONE, dataNode, jump, type Label, link } from "./flow-builder.ts";
import { compileHandlers } from "./handlers.ts";
import { compileScript } from "./script.ts";

const REPLIES: Record<EngineReply, Script> = {
  with: "That doesn't work.",
  give: "I had better keep it.",
  locked: "I can't go that way yet.",
  unreachable: "I can't get there.",
  exit: "That is a way out.",
};

/** The moves that are the same in every scene: items, default replies, handing over, switching and waiting. */
export function compileSharedMoves(compilation: Compilation): Record<string, Edge> {
  const { game, problems } = compilation;
  const flow = compilation.flow(SHARED.flow, "game");
  const edges: Record<string, Edge> = {};
  const labels = new Map<string, Label>();
  const node = (name: string, op: Op): Label => {
    const label = labels.get(name) ?? flow.put(name, dataNode(op));
    labels.set(name, label);
    edges[name] = { kind: "jump", flow: flow.id, node: name };
    return label;
  };

  const wait = node(SHARED.wait, { op: "wait" });
  if (compilation.timers.size > 0) link(wait, "next", DONE);
  else {
    const clock = flow.put("clock", dataNode({ op: "clock" }));
    link(wait, "next", clock);
    link(clock, ELSE, DONE);
  }
  if (game.heroes.length > 1) {
    link(node(SHARED.hand, { op: "hand" }), "next", DONE);
    link(node(SHARED.switch, { op: "switch" }), "next", DONE);
  }

  const replies = new Map([
    ...[...game.verbs.values()].map(({ id, reply }) => [id, reply] as const),
    ...Object.entries(REPLIES),
  ]);
  for (const [kind, script] of Object.entries(game.spec.replies ?? {})) {
    if (problems.known("verb", kind, replies, "game.replies") && script !== undefined) replies.set(kind, script);
  }
  for (const [kind, script] of replies) {
    const where = `replies.${kind}`;
    edges[SHARED.reply(kind)] = jump(compileScript(compilation, script, { where, owner: where, reply: true }));
  }

  const fields = { ...game.verbFields, with: TABLE };
  for (const [id, given] of Object.entries(game.spec.items ?? {})) {
    const where = `items.${id}`;
    const item = game.item(id, "game.items");
    if (given === undefined) continue;
    const spec = problems.fields<Handlers>(given, fields, where);
    for (const [key, script] of compileHandlers(compilation, spec, { where, owner: where }, "item, thing or person")) {
      const to = jump(script);
      item?.handlers.add(key);
      if (key.startsWith("with ")) {
        const pair = `${id} ${key.slice("with ".length)}`;
        link(node(SHARED.targetWith, { op: "pick", keys: ["target", "item"] }), pair, to);
        link(node(SHARED.itemWith, { op: "pick", keys: ["item", "target"] }), pair, to);
      } else link(node(SHARED.item(key), { op: "pick", keys: ["target"] }), id, to);
    }
  }
  return edges;
}
