import { frozenCopy, InkgateError, type Json } from "../../../src/kernel/index.ts";
import { type Deps, logInput, modeOf } from "./deps.ts";
import { judgeByIntent } from "./intents.ts";
import type { Runner } from "./runner.ts";
import type { Descriptor, GuideOptions, NodeFx } from "./types.ts";
import { EffectScope, type Visit } from "./visit.ts";

/** A visit, with the effects that it awaits. */
type Stay = { deps: Deps; runner: Runner; visit: Visit; pending: Set<{ kind: string }> };

/** The `fx` of a hand-written node. */
export function createNodeFx(deps: Deps, runner: Runner, visit: Visit): NodeFx {
  const pending = new Set<{ kind: string }>();
  const fx = (descriptor: Descriptor): Promise<unknown> => {
    const promise = awaitEffect({ deps, runner, visit, pending }, descriptor);
    // A node need not await an effect. One that is cut short then must not surface as an unhandled rejection.
    promise.catch(() => {});
    return promise;
  };
  fx.emit = (hint: Descriptor): void => {
    if (modeOf(deps) === "fast") return;
    visit.hints ??= [];
    visit.hints.push(detached(hint));
  };
  return fx;
}

function awaitEffect({ deps, runner, visit, pending }: Stay, given: Descriptor): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const cutShort = (): void => reject(new DOMException(`${visit.path} is no longer running.`, "AbortError"));
    if (!visit.active) return cutShort();
    const { gate, effects, journal, clock } = deps;
    const descriptor = detached(given);
    const { kind, answers, payload } = descriptor;
    if (answers && (gate.waiter || gate.taken)) {
      throw new InkgateError(`${visit.path} awaits two effects with answers at once.`, "Await one after the other.");
    }
    if (kind === "schedule") clock.scheduleAt((payload as { moment?: number }).moment);
    if (kind === "guide") gate.only = (payload as GuideOptions).allow;

    const known = answers ? undefined : effects.recalled?.(kind);
    if (known) {
      journal.input("result", visit.path, kind, known.result, clock.now());
      return resolve(known.result);
    }

    const scope = new EffectScope(visit, modeOf(deps));
    const handler = effects.handlerOf(kind, scope.mode);
    if (!handler && !answers) return resolve(undefined);

    const entry = { kind };
    const forget = visit.onEnd(cutShort);
    const settle = (finish: () => void): void => {
      if (visit.over || !pending.delete(entry)) return;
      forget();
      visit.fx = [...pending].at(-1)?.kind;
      try {
        finish();
      } catch (error) {
        reject(error);
      }
      runner.notify();
    };
    const succeed = (result: unknown): void => {
      if (answers) return;
      settle(() => {
        if (result !== undefined) journal.input("result", visit.path, kind, recordable(result), clock.now());
        resolve(result);
      });
    };
    const fail = (error: unknown): void => {
      if (visit.over || !pending.has(entry)) return;
      if (descriptor.cosmetic) {
        effects.passOver(descriptor, error);
        succeed(undefined);
      } else {
        if (answers) gate.waiter = gate.taken = undefined;
        settle(() => reject(error));
      }
    };

    pending.add(entry);
    visit.fx = kind;
    if (answers) {
      gate.open({
        intents: () => answers,
        judge: (answer) => judgeByIntent(answers, answer),
        take: ({ outcome: intent, payload }) =>
          settle(() => {
            runner.guard.reset();
            runner.recovery.answered();
            logInput(deps, "answer", visit.path, intent, payload);
            scope.close();
            resolve(payload === null ? { intent } : { intent, payload });
          }),
      });
      deps.skipping = false;
      runner.notify();
    }
    if (handler) new Promise((run) => run(handler(descriptor, scope))).then(succeed, fail);
  });
}

/** An effect may hold pieces of a draft, which die with their transaction. */
function detached(descriptor: Descriptor): Descriptor {
  if (typeof descriptor?.kind !== "string") {
    throw new InkgateError("fx got something that is no effect.", "Pass { kind, payload }.");
  }
  const { kind, payload, answers } = descriptor;
  return {
    ...descriptor,
    ...(payload !== undefined && { payload: frozenCopy(payload, `The effect "${kind}"`) }),
    ...(answers && { answers: Object.freeze([...answers]) }),
  };
}

/** A handler may return what JSON cannot hold. The node gets it, and the log notes only that something came. */
function recordable(result: unknown): Json {
  try {
    return frozenCopy(result, "result");
  } catch {
    return null;
  }
}
