import { createApp, defineGame, type } from "inkgate";
import { fakeClock, memory } from "inkgate/testing";
import { onTestFinished } from "vitest";

const { defineNode, defineFlow } = defineGame();
const tags = (names) => Object.fromEntries(names.map((name) => [name, type()]));

/** A node with its edges. Its outcomes are the edges' names. */
export const node = (edges, spec) => [defineNode({ outcomes: tags(Object.keys(edges)), ...spec }), edges];
export const rest = (edges, spec = {}) => node(edges, { rest: true, ...spec });
export const checkpoint = (edges, spec = {}) => rest(edges, { checkpoint: true, ...spec });

/** A transit node that does some work, synchronous or not, and goes on by its one outcome, `done`. */
export function step(target, work = () => {}, spec = {}) {
  const run = (ctx) => {
    const result = work(ctx);
    return result instanceof Promise ? result.then(() => ctx.out.done()) : ctx.out.done();
  };
  return node({ done: target }, { run, ...spec });
}

/** A flow of `[node, edges]` rows. It starts at the first, and its outcomes are those that its edges exit with. */
export function flow(id, rows) {
  const column = (index) => Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, row[index]]));
  const exits = Object.values(column(1)).flatMap((edges) => Object.values(edges).flatMap((to) => to.outcome ?? []));
  return defineFlow(id, { nodes: column(0), edges: column(1), start: Object.keys(rows)[0], outcomes: tags(exits) });
}

export const earn = ({ player }) => void player.coins++;
export const never = () => new Promise(() => {});
export function fail() {
  throw new Error("boom");
}

/** Resolves when every pending microtask has run. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

export function deferred() {
  const parts = {};
  const promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }));
  return { promise, ...parts };
}

/** An app on a fake clock and a save in memory, with its events recorded. It stops when the test ends. */
export function build(rows, { plugins, provider = memory(), model, ...config } = {}) {
  const clock = fakeClock(1000);
  const app = createApp({
    plugins,
    pluginConfigs: {
      log: { print: "silent" },
      clock: { source: clock },
      model: { initialPlayer: { coins: 0 }, seed: 1, playerProvider: provider, ...model },
      flow: { mainFlow: rows?.kind === "flow" ? rows : rows && flow("main", rows), ...config },
    },
  });
  const events = [];
  for (const name of ["flow:edge", "flow:rest", "flow:error", "flow:input", "model:committed"]) {
    app.on(name, (payload) => void events.push([name, payload]));
  }
  onTestFinished(() => app.stop().catch(() => {}));
  const game = {
    app,
    clock,
    provider,
    events,
    flow: app.flow,
    /** Once `run()` has settled: "stopped", or its error. */
    ended: undefined,
    seen: (name) => events.filter((event) => event[0] === name).map((event) => event[1]),
    path: () => app.flow.state().path,
    player: () => app.model.store.snapshot().player,
    walk: (...steps) => app.flow.walk(steps.map((one) => (typeof one === "string" ? { intent: one } : one))),
    async answer(intent, payload) {
      const taken = app.flow.gate.answer({ intent, payload });
      await settle();
      return taken;
    },
    async start() {
      await app.start();
      app.flow.run().then(
        () => Object.assign(game, { ended: "stopped" }),
        (error) => Object.assign(game, { ended: error }),
      );
      await settle();
      return game;
    },
  };
  return game;
}

/** The same, running in live mode. */
export const start = (rows, options) => build(rows, options).start();
