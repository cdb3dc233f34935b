// `tsc` checks this file and nothing runs it. Each marked line must fail to compile, and every other must pass.
import { createApp, createPlugin, defineGame, exit, type Flow, flowPlugin, type Model, slot, to, type } from "inkgate";

type Player = { coins: number; bag: { id: string }[] };
const { defineNode, defineFlow, defineFeature } = defineGame<{
  player: Player;
  session: { rolls: number };
  assets: string;
  strings: Record<string, unknown>;
}>();

const pick = defineNode({ outcomes: { picked: type<{ face: number }>(), back: type() }, rest: true, inbox: ["back"] });
const idle = defineNode({ outcomes: { go: type() }, rest: true, checkpoint: true });
const apply = defineNode({
  input: type<{ value: number }>(),
  outcomes: { done: type(), failed: type<{ reason: string }>() },
  run: async ({ input, player, session, rng, out }) => {
    player.coins += input.value + session.rolls + rng.stream("dice").pick([1, 2]);
    player.bag.push({ id: rng.stream("loot").weighted([{ weight: 1, id: "key" }]).id });
    // @ts-expect-error: the player has no such field
    player.gems = 1;
    // @ts-expect-error: the input has no such field
    input.face;
    // @ts-expect-error: no such outcome
    out.won();
    // @ts-expect-error: the payload is missing
    out.failed();
    // @ts-expect-error: the payload is of another type
    out.failed({ reason: 1 });
    // @ts-expect-error: this outcome takes no payload
    out.done({ reason: "" });
    return player.coins > 0 ? out.done() : out.failed({ reason: "poor" });
  },
});

// @ts-expect-error: a transit node needs a run
defineNode({ outcomes: { done: type() } });
// @ts-expect-error: a bare string is no result
defineNode({ outcomes: { done: type() }, run: () => "done" });
// @ts-expect-error: a run must return
defineNode({ outcomes: { done: type() }, run: () => {} });
// @ts-expect-error: an inbox type must be an outcome
defineNode({ outcomes: { done: type() }, rest: true, inbox: ["elapsed"] });
// @ts-expect-error: a misspelt flag
defineNode({ outcomes: { done: type() }, rest: true, checkpiont: true });

const nodes = { pick, apply };
const outcomes = { left: type(), refused: type<{ reason: string }>() };
const picked = to("apply", (payload: { face: number }) => ({ value: payload.face }));
const edges = { pick: { picked, back: exit("left") }, apply: { done: "pick", failed: exit("refused") } } as const;
const base = { nodes, outcomes, start: "pick" } as const;
const bonus = defineFlow("bonus", { ...base, edges });

// @ts-expect-error: the start is not a node
defineFlow("f", { ...base, edges, start: "boot" });
// @ts-expect-error: the start needs an input that the flow lacks
defineFlow("f", { ...base, edges, start: "apply" });
defineFlow("f", { ...base, edges, start: "apply", input: type<{ value: number }>() });
// @ts-expect-error: a node has no edges
defineFlow("f", { ...base, edges: { pick: edges.pick } });
// @ts-expect-error: an outcome has no edge
defineFlow("f", { ...base, edges: { ...edges, pick: { picked } } });
// @ts-expect-error: an edge has no outcome
defineFlow("f", { ...base, edges: { ...edges, pick: { picked, back: "pick", more: "pick" } } });
// @ts-expect-error: the target is not a node
defineFlow("f", { ...base, edges: { ...edges, pick: { picked, back: "pik" } } });
// @ts-expect-error: the payload does not fit the target
defineFlow("f", { ...base, edges: { ...edges, pick: { picked: "apply", back: "pick" } } });
// @ts-expect-error: the target needs a payload
defineFlow("f", { ...base, edges: { ...edges, pick: { picked, back: "apply" } } });
// @ts-expect-error: the flow has no such outcome
defineFlow("f", { ...base, edges: { ...edges, pick: { picked, back: exit("gone") } } });
// @ts-expect-error: the payload does not fit the exit
defineFlow("f", { ...base, edges: { ...edges, pick: { picked: exit("refused"), back: "pick" } } });
// @ts-expect-error: the mapper gives the wrong type
defineFlow("f", { ...base, edges: { ...edges, pick: { picked: to("apply", () => 1), back: "pick" } } });
const fromText = to("apply", (text: string) => ({ value: text.length }));
// @ts-expect-error: the mapper takes the wrong type
defineFlow("f", { ...base, edges: { ...edges, pick: { picked: fromText, back: "pick" } } });
// A node without an input takes any payload.
defineFlow("f", { nodes: { pick }, start: "pick", edges: { pick: { picked: "pick", back: "pick" } } });

const outer = { nodes: { idle, bonus, after: slot("after") }, start: "idle" } as const;
const rows = { idle: { go: "bonus" }, bonus: { left: "after", refused: "idle" }, after: { done: "idle" } } as const;
const mainFlow = defineFlow("main", { ...outer, edges: rows });
// @ts-expect-error: an outcome of the sub-flow has no edge
defineFlow("f", { ...outer, edges: { ...rows, bonus: { left: "idle" } } });
// @ts-expect-error: a slot's one outcome is done
defineFlow("f", { ...outer, edges: { ...rows, after: { finished: "idle" } } });
// @ts-expect-error: a flow with no outcomes has no exit
defineFlow("f", { ...outer, edges: { ...rows, after: { done: exit("done") } } });

const feature = defineFeature("extra", { flows: [bonus], contribute: { after: { flow: bonus, order: 1 } } });
// @ts-expect-error: a contribution needs an order
defineFeature("extra", { contribute: { after: { flow: bonus } } });

const stats = createPlugin("stats", {
  config: { limit: 1 },
  depends: [flowPlugin],
  createState: () => ({ edges: 0 }),
  api: ({ state }) => ({ edges: (): number => state.edges }),
  hooks: ({ state }) => ({
    "flow:edge": ({ index }) => {
      state.edges = index;
    },
    // @ts-expect-error: the event has no such field
    "flow:rest": ({ outcome }) => outcome,
  }),
});

const app = createApp({
  plugins: [stats, feature.logicOnly],
  pluginConfigs: { flow: { mainFlow }, stats: { limit: 2 } },
});
app.stats.edges() satisfies number;
app.model.store.snapshot().player satisfies Model.Json;
app.flow.walk([
  { at: "idle", intent: "go" },
  { at: "bonus", result: { outcome: "left" } },
] satisfies Flow.RouteStep[]);
// @ts-expect-error: the app has no such plugin
app.audio;
// @ts-expect-error: the config is of another type
createApp({ plugins: [stats], pluginConfigs: { stats: { limit: "2" } } });
// @ts-expect-error: the config has no such key
createApp({ pluginConfigs: { flow: { safenode: "idle" } } });
