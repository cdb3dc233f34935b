import { defineFeature, exit, slot } from "inkgate";
import { describe, expect, it } from "vitest";
import { checkpoint, flow, node, rest, start, step } from "../../tests/support/flow-game.ts";

const home = rest({ go: "home" });
const valid = flow("main", { home });
const passing = (id) => flow(id, { pass: step(exit("done")) });
const resting = (id) => flow(id, { wait: rest({ ok: exit("done") }) });
const through = (inner) => ({ loop: [inner, { done: "loop" }] });
const adding = (name, part) => defineFeature(name, { contribute: { extra: part } });
const nested = (depth) =>
  depth === 1 ? resting("f1") : flow(`f${depth}`, { in: [nested(depth - 1), { done: exit("done") }] });
const slotted = { home: rest({ go: "extra" }), extra: [slot("extra"), { done: "home" }] };

describe("run() checks the graph", () => {
  it.each([
    ["The game has no main flow", undefined],
    ['the outcome "go" has no edge', { home: [home[0], {}] }],
    ['the edge "og" is not an outcome', { home: [home[0], { go: "home", og: "home" }] }],
    ['leads to "hom", which is not a node of the flow.\n  Did you mean "home"?', { home: rest({ go: "hom" }) }],
    ['exits with "out", which the flow lacks', { ...valid, edges: { home: { go: exit("out") } } }],
    ['there are edges for "gone"', { ...valid, edges: { ...valid.edges, gone: {} } }],
    ['starts at "boot"', { ...valid, start: "boot" }],
    ["main/attic is not reachable", { home, attic: home }],
    ["main/home is not a node", { home: [undefined, {}] }],
    ['cannot hold "/"', { "a/b": rest({ go: "a/b" }) }],
    ["main/a → main/b → main/a has no rest node", { home: rest({ go: "a" }), a: step("b"), b: step("a") }],
    ["main/loop → main/loop has no rest node", through(passing("sub"))],
    ["main/loop → main/loop has no rest node", through(slot("extra"))],
    ['the inbox type "mail" is not an outcome', { home: rest({ go: "home" }, { inbox: ["mail"] }) }],
    ["no outcomes and no run", { home: rest({}) }],
    ["a transit node with no run", { boot: node({ done: "home" }), home }],
    ["a checkpoint but no rest node", { boot: step("home", undefined, { checkpoint: true }), home }],
    ["has an inbox but is no rest node", { boot: step("home", undefined, { inbox: ["done"] }), home }],
    ["leaves a barrier", { pay: step("more", undefined, { barrier: true }), more: step("home"), home }],
    ["leaves a barrier", through(flow("sub", { pay: step(exit("done"), undefined, { barrier: true }) }))],
    ['Two different flows have the id "main"', through(resting("main"))],
    ["nest more than 32 deep", through(nested(32))],
    ['The safeNode "home" is not the path of a checkpoint', { home }, { safeNode: "home" }],
    ['The safeNode "camp" is not', { home: checkpoint({ go: "home" }) }, { safeNode: "camp" }],
    ['"main" is both a feature and a flow', { home }, { plugins: [defineFeature("main", {})] }],
    [
      '"shop" is both a feature and a flow',
      { home },
      { plugins: [defineFeature("shop", { flows: [resting("shop")] })] },
    ],
    [
      '"a" and "b" both have order 1',
      slotted,
      { plugins: [adding("a", { flow: passing("x"), order: 1 }), adding("b", { flow: passing("y"), order: 1 })] },
    ],
    ["with no order", slotted, { plugins: [adding("a", { flow: passing("x") })] }],
  ])("%s", async (message, rows, options) => {
    const game = await start(rows, options);
    expect(game.ended.message).toContain(message);
    expect([game.flow.state().running, game.provider.calls]).toEqual([false, []]);
  });

  it("and lists every problem at once, each with its fix", async () => {
    const { ended } = await start({ home: rest({ go: "hom" }, { inbox: ["mail"] }), attic: home });
    expect(ended.message.split("\n").map((line) => line.startsWith("  "))).toEqual([
      false,
      true,
      false,
      true,
      false,
      true,
    ]);
  });

  it.each([
    ["a cycle that rests inside a sub-flow", through(resting("sub"))],
    [
      "a cycle that rests inside a slot",
      through(slot("extra")),
      { plugins: [adding("a", { flow: resting("x"), order: 1 })] },
    ],
    ["one sub-flow used twice", ((sub) => ({ a: [sub, { done: "b" }], b: [sub, { done: "a" }] }))(resting("sub"))],
    ["32 levels", through(nested(31))],
  ])("and accepts %s", async (_, rows, options) => {
    const game = await start(rows, options);
    await game.walk("ok");
    expect([game.ended, game.app.log.trace()]).toEqual([undefined, []]);
  });

  const ring = (size) =>
    Object.fromEntries(Array.from({ length: size }, (_, i) => [`n${i}`, rest({ go: `n${(i + 1) % size}` })]));

  it.each([
    [ring(15), [], []],
    [ring(16), [], ['The flow "main" has 16 nodes']],
    [
      slotted,
      [defineFeature("a", { contribute: { extar: { flow: passing("x"), order: 1 } } })],
      ['Did you mean "extra"?'],
    ],
  ])("and only warns of a large flow or an unknown slot (%#)", async (rows, plugins, warnings) => {
    const game = await start(rows, { plugins });
    expect(game.flow.state().running).toBe(true);
    expect(game.app.log.trace()).toEqual(
      warnings.map((text) => ({ level: "warn", event: expect.stringContaining(text) })),
    );
  });
});
