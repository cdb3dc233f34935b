import { type DataNode, describeGraph, type Navigator } from "../../../src/graph/index.ts";
import { frozenCopy, InkgateError } from "../../../src/kernel/index.ts";
import { systemSource } from "../clock/index.ts";
import { restart, restoreBookmark, takeBookmark } from "./bookmarks.ts";
import { type Deps, modeOf } from "./deps.ts";
import { graphOf, openGraph } from "./open-graph.ts";
import { PlayClock } from "./play-clock.ts";
import { Runner } from "./runner.ts";
import type { Api, Bookmark, FlowState, Program, RouteStep, WalkOptions } from "./types.ts";
import { Walker } from "./walk.ts";

type Running = { navigator: Navigator; runner: Runner };
export type Flow = { api: Api; stop(): Promise<void> };

export function createFlow(deps: Deps): Flow {
  const { store, gate, effects, journal, features, inbox, stages } = deps;
  const walker = new Walker(deps);
  /** Set by `run()`. It resolves once the save is loaded. */
  let starting: Promise<Running | undefined> | undefined;
  let running: Running | undefined;
  let failed = false;
  let stopped = false;

  async function start(): Promise<Running | undefined> {
    const navigator = openGraph(deps, {
      admits: ({ when }) => when?.(store.snapshot() as never) ?? true,
      substitute: (position) => walker.substitute(position),
    });
    features.seal();
    const dueAt = await store.load();
    if (stopped) return undefined;
    if (dueAt !== undefined) deps.clock.scheduleAt(dueAt);
    const runner = new Runner(deps, navigator);
    running = { navigator, runner };
    runner.jump(runner.visit.position);
    return running;
  }

  /** Acts on the running graph, once no durable write is under way, and before another can start. */
  async function whenReady(call: string, act: (started: Running) => unknown): Promise<void> {
    const started = await starting;
    while (started?.runner.writing) await started.runner.writing;
    if (started?.runner.halted?.fatal) throw started.runner.halted.error;
    if (!started || started.runner.halted) throw notRunning(call);
    await act(started);
  }

  function state(): FlowState {
    const mode = modeOf(deps);
    if (!running) return { running: !!starting && !failed && !stopped, path: "", stack: [], pending: {}, mode };
    const { visit, halted } = running.runner;
    const { path, frames } = visit.position;
    const fx = visit.over ? undefined : visit.fx;
    const pending = gate.waiter ? { gate: gate.allowed() } : {};
    return { running: !halted, path, stack: frames, pending: fx === undefined ? pending : { fx, ...pending }, mode };
  }

  function startOver({ navigator, runner }: Running, options: WalkOptions): void {
    if (options.restart) restart(deps, navigator, runner, options.restart);
    else restoreBookmark(deps, navigator, runner, options.from as Bookmark);
    if (runner.halted?.fatal) throw runner.halted.error;
  }

  async function walkLater(route: readonly RouteStep[], start: WalkOptions | undefined): Promise<FlowState> {
    await whenReady("walk", (started) =>
      walker.walk(started.runner, route, start && (() => startOver(started, start))),
    );
    return state();
  }

  const api: Api = {
    state,
    restore: (from) => whenReady("restore", (started) => startOver(started, { from })),
    endWalk: () => walker.end(),
    started: () => starting !== undefined,
    async run() {
      if (starting) throw new InkgateError("flow.run() was called twice.", "Call it once, from onStart.");
      starting = start();
      const started = await starting.catch((error: unknown) => {
        failed = true;
        throw error;
      });
      if (!started) return;
      const { runner } = started;
      await runner.ended;
      if (runner.halted?.fatal) throw runner.halted.error;
    },
    walk(route, options) {
      const start = options?.from || options?.restart ? options : undefined;
      if (!running || start) return walkLater(route, start);
      try {
        return walker.walk(running.runner, route)?.then(state) ?? Promise.resolve(state());
      } catch (error) {
        return Promise.reject(error);
      }
    },
    bookmark() {
      if (!running) throw notRunning("bookmark");
      return takeBookmark(deps, running.navigator, running.runner);
    },
    onEnter(stage, callback) {
      if (!Object.hasOwn(stages, stage))
        throw new InkgateError(`There is no stage "${stage}".`, 'Pass "load" or "scene".');
      stages[stage] = [...stages[stage], callback];
      return () => {
        stages[stage] = stages[stage].filter((other) => other !== callback);
      };
    },
    describe: () => describeGraph(graphOf(deps)),
    history: () => journal.history(),
    inputs: () => journal.inputs(),
    setMode(mode) {
      if (mode !== "live" && mode !== "fast")
        throw new InkgateError(`There is no mode "${mode}".`, 'Pass "live" or "fast".');
      deps.mode = mode;
    },
    install(program) {
      if (starting || deps.program || deps.config.mainFlow) {
        throw new InkgateError("The game has a main flow already.", "Leave pluginConfigs.flow.mainFlow out.");
      }
      deps.program = program as Program;
      deps.playClock = new PlayClock(deps.program.interpreter, (payload) =>
        api.inbox.post({ type: "elapsed", payload }),
      );
      deps.clock = deps.playClock;
    },
    resting() {
      const node = gate.waiter && running?.runner.visit.position.node;
      return node?.kind === "data" ? (node.definition as DataNode).data : undefined;
    },
    waited: () => Math.floor(deps.playClock?.waited ?? 0),
    setWaited(ms) {
      if (deps.playClock) deps.playClock.waited = ms;
    },
    gate: gate.api,
    inbox: {
      post({ type, payload }) {
        inbox.set(type, frozenCopy(payload ?? null, `The event "${type}"`));
        running?.runner.performer.offerInbox();
      },
    },
    fx: {
      handle: (kind, handler, options) => effects.handle(kind, handler, options),
      dispatch: (descriptor) => effects.dispatch(descriptor, modeOf(deps)),
      recall(source) {
        effects.recalled = source;
      },
      skip() {
        const runner = running?.runner;
        if (!runner || gate.waiter || runner.visit.listening) return;
        deps.skipping = true;
        queueMicrotask(() => deps.skipping && runner.performer.finishCue?.());
      },
    },
    features: features.api,
  };

  async function stop(): Promise<void> {
    stopped = true;
    running?.runner.halt(false);
    effects.stop();
    const writing = running?.runner.writing;
    if (!writing) return;
    await new Promise<void>((resolve, reject) => {
      const timer = systemSource.setTimer(resolve, deps.config.settleTimeoutMs);
      writing.then(resolve, reject).then(() => systemSource.clearTimer(timer));
    });
  }
  return { api, stop };
}

function notRunning(call: string): InkgateError {
  return new InkgateError(`flow.${call}() needs a running graph.`, "Call flow.run() first, or use createHeadless.");
}
