import fc from "fast-check";
import { exit, schedule } from "inkgate";
import { describe, expect, it } from "vitest";
import { build, checkpoint, fail, flow, node, rest, settle, start, step } from "../../../tests/support/flow-game.ts";

const intents = ["a", "b"];
const link = fc.record({ async: fc.boolean(), nested: fc.boolean(), barrier: fc.boolean() });
/** Three rest nodes. Each answer runs a chain of transit nodes to one of them. */
const shapes = fc.array(fc.record({ chain: fc.array(link, { minLength: 1, maxLength: 3 }), to: fc.nat(2) }), {
  minLength: 6,
  maxLength: 6,
});
const routes = fc.array(fc.constantFrom(...intents), { minLength: 1, maxLength: 8 });
const model = (seed) => ({ seed, initialPlayer: { coins: 0, bag: [] } });

function rowsOf(shape, afterWrites = () => {}) {
  const write = ({ player, session, rng }) => {
    const face = rng.stream(`die:${player.bag.length % 2}`).range(1, 6);
    player.coins += face;
    session.last = face;
    if (face > 2) player.bag.push({ face });
    else player.bag.shift();
    afterWrites();
  };
  const later = (ctx) => ctx.fx(schedule(ctx.now + 1e6 + ctx.player.coins)).then(() => write(ctx));
  const rows = {};
  for (const index of [0, 1, 2])
    rows[`r${index}`] = rest({ a: `t${2 * index}_0`, b: `t${2 * index + 1}_0`, on: `r${(index + 1) % 3}` });
  for (const [index, { chain, to }] of shape.entries()) {
    for (const [place, { async, nested, barrier }] of chain.entries()) {
      const last = place === chain.length - 1;
      const [name, next, work] = [
        `t${index}_${place}`,
        last ? `r${to}` : `t${index}_${place + 1}`,
        async ? later : write,
      ];
      rows[name] = nested
        ? [flow(name, { in: step(exit("done"), work) }), { done: next }]
        : step(next, work, { barrier: barrier && last });
    }
  }
  return rows;
}

describe("in any game", () => {
  it("the same seed and route give the same journal, walked or played live, and the save holds the state", async () => {
    const journals = new Set();
    await fc.assert(
      fc.asyncProperty(shapes, routes, fc.nat(), async (shape, route, seed) => {
        const [walked, live] = [
          await start(rowsOf(shape), { model: model(seed) }),
          await start(rowsOf(shape), { model: model(seed) }),
        ];
        await walked.walk(...route);
        for (const intent of route) await live.answer(intent);
        expect(walked.flow.history().length).toBeGreaterThanOrEqual(2 * route.length);
        expect([live.flow.history(), live.flow.inputs()]).toEqual([walked.flow.history(), walked.flow.inputs()]);
        const { player, rng } = walked.app.model.store.snapshot();
        expect((await live.provider.load()).state).toEqual({ player, rng, dueAt: walked.app.clock.dueAt() });
        journals.add(JSON.stringify(walked.flow.history()));
      }),
      { seed: 2, numRuns: 60 },
    );
    expect(journals.size).toBeGreaterThan(50);
  });

  it("a failure at any node leaves the last rest point, and answering again ends as if it had not happened", async () => {
    await fc.assert(
      fc.asyncProperty(shapes, routes, async (shape, route) => {
        let runs = 0;
        const unbroken = await start(
          rowsOf(shape, () => runs++),
          { model: model(1) },
        );
        await unbroken.walk(...route);
        for (let failing = 0; failing < runs; failing++) {
          let run = 0;
          const game = await start(
            rowsOf(shape, () => run++ === failing && fail()),
            { model: model(1) },
          );
          const point = async () => [
            game.path(),
            game.app.model.store.snapshot(),
            game.app.clock.dueAt(),
            await game.provider.load(),
          ];
          for (const intent of route) {
            const [before, errors] = [await point(), game.seen("flow:error").length];
            await game.walk(intent);
            if (game.seen("flow:error").length === errors) continue;
            expect(await point()).toEqual(before);
            await game.walk(intent);
          }
          expect(game.seen("flow:error")).toHaveLength(1);
          expect(game.flow.bookmark()).toEqual(unbroken.flow.bookmark());
        }
      }),
      { seed: 3, numRuns: 30 },
    );
  });

  it("no order of answers, events, restores and hooks wedges the runner or splits a transition", async () => {
    const acts = ["buy", "ask", "yes", "mail", "restore", "down", "up", "tick", "turn"];
    const hooks = ["now", "now", "now", "flow:edge", "flow:rest", "model:committed", "flow:input"];
    const script = fc.array(fc.tuple(fc.constantFrom(...acts), fc.constantFrom(...hooks)), {
      minLength: 10,
      maxLength: 40,
    });
    await fc.assert(
      fc.asyncProperty(script, async (steps) => {
        const ask = async ({ player, fx, out }) => {
          player.coins -= 1;
          await fx({ kind: "ask", answers: ["yes"] });
          player.stock += 1;
          return out.yes();
        };
        const game = build(
          {
            home: checkpoint({ buy: "debit", ask: "ask", mail: "debit" }, { inbox: ["mail"] }),
            ask: node({ yes: "home", mail: "home" }, { rest: true, inbox: ["mail"], run: ask }),
            debit: step("credit", async ({ player }) => void player.coins--),
            credit: step("home", ({ player }) => void player.stock++, { over: true, barrier: true }),
          },
          { model: { initialPlayer: { coins: 0, stock: 0 } } },
        );
        const { flow } = await game.start();
        const bookmark = flow.bookmark();
        const sums = new Set([0]);
        game.app.on("flow:rest", () => sums.add(game.player().coins + game.player().stock));
        const special = {
          mail: () => flow.inbox.post({ type: "mail" }),
          restore: () => void flow.restore(bookmark),
          down: () => flow.gate.pointer(true),
          up: () => flow.gate.pointer(false),
          tick: () => Promise.resolve(),
          turn: settle,
        };
        for (const [name, when] of steps) {
          const act = special[name] ?? (() => void flow.gate.answer({ intent: name }));
          const remove = when === "now" ? act() : game.app.on(when, () => remove() ?? act());
          if (remove instanceof Promise) await remove;
        }
        for (let round = 0; round <= steps.length; round++) await settle(flow.gate.pointer(false));
        expect([flow.gate.state().open, game.ended, game.app.log.trace(), [...sums]]).toEqual([
          true,
          undefined,
          [],
          [0],
        ]);
        expect((await game.provider.load()).state.player).toEqual(game.player());
      }),
      { seed: 4, numRuns: 300 },
    );
  });
});
