import type { Target as Edge } from "../../graph/index.ts";
import { ELSE, type Op } from "../rules/ops.ts";
import { ANY, SHARED } from "../rules/outcomes.ts";
import type { EngineReply } from "../vocabulary/specs.ts";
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
  handOver: "Here you are.",
};

/** The moves that are the same in every scene: items, default replies, handing over, switching and waiting. */
export function compileSharedMoves(compilation: Compilation, items: ReadonlyMap<string, object>): Record<string, Edge> {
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
  const hand = game.heroes.length > 1 ? node(SHARED.hand, { op: "hand" }) : undefined;
  if (hand) link(node(SHARED.switch, { op: "switch" }), "next", DONE);

  const replies = new Map([
    ...[...game.verbs.values()].map(({ id, reply }) => [id, reply] as const),
    ...Object.entries(REPLIES),
  ]);
  for (const [kind, script] of Object.entries(game.spec.replies ?? {})) {
    if (problems.known("verb", kind, replies, "game.replies") && script !== undefined) replies.set(kind, script);
  }
  for (const [kind, script] of replies) {
    const where = `replies.${kind}`;
    if (kind === "handOver" && !hand) continue;
    const reply = jump(compileScript(compilation, script, { where, owner: where, reply: true }));
    if (kind === "handOver" && hand) link(hand, "next", reply);
    else edges[SHARED.reply(kind)] = reply;
  }

  for (const [id, spec] of items) {
    const [where, item] = [`items.${id}`, game.items.get(id)];
    for (const [key, script] of compileHandlers(
      compilation,
      { spec, guards: item?.guards ?? new Map() },
      { where, owner: where },
      "item, thing or person",
    )) {
      const to = jump(script);
      item?.handlers.add(key);
      if (key === `with ${ANY}`) {
        link(node(SHARED.targetAny, { op: "pick", keys: ["target"], other: "item" }), id, to);
        link(node(SHARED.itemAny, { op: "pick", keys: ["item"], other: "target" }), id, to);
      } else if (key.startsWith("with ")) {
        const pair = `${id} ${key.slice("with ".length)}`;
        link(node(SHARED.targetWith, { op: "pick", keys: ["target", "item"] }), pair, to);
        link(node(SHARED.itemWith, { op: "pick", keys: ["item", "target"] }), pair, to);
      } else link(node(SHARED.item(key), { op: "pick", keys: ["target"] }), id, to);
    }
  }
  return edges;
}
