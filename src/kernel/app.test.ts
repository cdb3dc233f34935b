import { createApp, createPlugin, flowPlugin } from "inkgate";
import { describe, expect, it, vi } from "vitest";

const quiet = { log: { print: "silent" } };
const fail = () => {
  throw new Error("boom");
};

function traced(name, order, overrides = {}) {
  const note = (phase, value) => () => order.push(`${phase} ${name}`) && value;
  const later = (phase) => () => Promise.resolve().then(note(phase));
  const passes = { createState: note("state"), hooks: note("hooks", {}), api: note("api", {}), onInit: note("init") };
  return createPlugin(name, { ...passes, onStart: later("start"), onStop: later("stop"), ...overrides });
}

const counter = createPlugin("counter", {
  config: { by: 1, look: { colour: "red", size: 1 } },
  createState: ({ config }) => ({ count: config.by }),
  api: ({ state, config, global }) => ({ config, global, add: () => (state.count += config.by) }),
});

describe("createApp", () => {
  it("makes one pass for each phase, starts in order and stops in reverse, once", async () => {
    const order = [];
    const callbacks = Object.fromEntries(
      ["onReady", "onStart", "onStop"].map((name) => [name, () => order.push(name)]),
    );
    const app = createApp({ plugins: [traced("a", order), traced("b", order)], ...callbacks });
    expect(order.splice(0).join()).toBe("state a,state b,hooks a,hooks b,api a,api b,init a,init b,onReady");
    await app.start();
    await expect(app.start()).rejects.toThrow("started already");
    await Promise.all([app.stop(), app.stop()]);
    await app.stop();
    expect(order.join()).toBe("start a,start b,onStart,onStop,stop b,stop a");
  });

  it("stops what did start when a start fails", async () => {
    const order = [];
    const app = createApp({ plugins: [traced("a", order), traced("b", order, { onStart: fail }), traced("c", order)] });
    order.length = 0;
    await expect(app.start()).rejects.toThrow("boom");
    await app.stop();
    expect(order).toEqual(["start a", "stop a"]);
  });

  it("lets a start finish before it stops, and stops the rest when one onStop throws", async () => {
    const order = [];
    const app = createApp({ plugins: [traced("a", order), traced("b", order, { onStop: fail })] });
    order.length = 0;
    app.start();
    await expect(app.stop()).rejects.toThrow("boom");
    expect(order).toEqual(["start a", "start b", "stop a"]);
  });

  it("gives two apps that share a plugin their own state, and merges config shallowly", () => {
    const pluginConfigs = { counter: { by: 5, look: { size: 2 } } };
    const one = createApp({ plugins: [counter], pluginConfigs, config: { referenceSide: 720 } });
    const two = createApp({ plugins: [counter], pluginConfigs: { counter: { by: undefined } } });
    expect([one.counter.add(), two.counter.add()]).toEqual([10, 2]);
    expect(one.counter.config.look).toEqual({ size: 2 });
    expect(one.counter.global).toEqual({ orientation: "portrait", referenceSide: 720 });
    expect(two.counter.global.referenceSide).toBe(1080);
  });

  it("is frozen, and gives callbacks and plugins the apis", () => {
    let ready;
    const user = createPlugin("user", { depends: [counter], api: (ctx) => ({ got: ctx.require(counter) }) });
    const app = createApp({ plugins: [counter, user], onReady: (ctx) => (ready = ctx.counter) });
    expect(Object.isFrozen(app)).toBe(true);
    for (const api of [ready, app.user.got, app.require(counter)]) expect(api).toBe(app.counter);
    expect([app.has("counter"), app.has(flowPlugin), app.has("other")]).toEqual([true, true, false]);
  });

  it.each([
    [{ plugin: [] }, 'createApp has no key "plugin".\n  Did you mean "plugins"?'],
    [{ pluginConfigs: { modle: {} } }, 'Did you mean "model"?'],
    [{ pluginConfigs: { flow: { safenode: "home" } } }, 'Did you mean "safeNode"?'],
    [{ config: { orientaton: "landscape" } }, 'Did you mean "orientation"?'],
    [{ plugins: [counter, counter] }, 'Two plugins are named "counter"'],
    [{ plugins: [createPlugin("start")] }, 'cannot be named "start"'],
    [{ plugins: [[counter]] }, "Spread a list of plugins"],
    [{ plugins: [createPlugin("user", { depends: [counter] }), counter] }, "does not stand before it"],
    [{ plugins: [createPlugin("user", { onInit: (ctx) => ctx.require(counter) })] }, "is not in this app"],
  ])("names a mistake and its fix (%#)", (options, message) => {
    expect(() => createApp(options)).toThrow(message);
  });

  it("refuses a plugin with a misspelt field, which would never run", () => {
    expect(() => createPlugin("timer", { onstart() {} })).toThrow('Did you mean "onStart"?');
  });
});

describe("events", () => {
  const hooking = (name, ping) => createPlugin(name, { hooks: () => ({ ping }) });

  it("runs hooks in order inside emit, past one that throws or rejects", async () => {
    const [heard, onError] = [[], vi.fn(fail)];
    const plugins = [hooking("a", fail), hooking("b", async () => fail()), hooking("c", (value) => heard.push(value))];
    const app = createApp({ plugins, onError, pluginConfigs: quiet });
    app.emit("ping", 1);
    expect(heard).toEqual([1]);
    await Promise.resolve();
    expect(onError.mock.calls.map(([error, ctx]) => [error.message, ctx.flow === app.flow])).toEqual([
      ["boom", true],
      ["boom", true],
    ]);
    expect(
      app.log
        .trace()
        .slice(0, 2)
        .map(({ event }) => event),
    ).toEqual(["game: a hook failed", "game: onError failed"]);
  });

  it("removes only the hook that a remover was made for", () => {
    const [app, hook] = [createApp(), vi.fn()];
    const [first, second] = [app.on("ping", hook), app.on("ping", hook)];
    first();
    first();
    app.emit("ping");
    second();
    expect([hook.mock.calls.length, app.listens("ping")]).toEqual([1, false]);
  });
});

describe("the log", () => {
  it("keeps its recent end, and prints from a level up", () => {
    const printed = vi.spyOn(console, "error").mockImplementation(() => {});
    const warned = vi.spyOn(console, "warn").mockImplementation(() => {});
    const { log } = createApp({ pluginConfigs: { log: { limit: 3, print: "error" } } });
    for (const level of ["debug", "info", "warn", "error"]) log[level]("event", 1);
    expect(log.trace()).toEqual(["info", "warn", "error"].map((level) => ({ level, event: "event", data: 1 })));
    expect([printed.mock.calls, warned.mock.calls]).toEqual([[["[inkgate]", "event", 1]], []]);
    vi.restoreAllMocks();
  });
});
