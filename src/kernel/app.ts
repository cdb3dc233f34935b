import { createEnv, type EnvConfig } from "./env.ts";
import { checkKeys, InkgateError } from "./errors.ts";
import { createBus } from "./events.ts";
import { createLog, defaultLogConfig, type LogConfig } from "./log.ts";
import type { ApiOf, ConfigOf, Core, EventsOf, GlobalConfig, Plugin, PluginContext } from "./plugin.ts";

type Apis<P extends Plugin> = { readonly [One in P as string extends One["name"] ? never : One["name"]]: ApiOf<One> };

/** What app callbacks get: each plugin's api under its name. */
export type AppContext<P extends Plugin> = Core<EventsOf<P>> & Apis<P> & { readonly config: Readonly<GlobalConfig> };
export type App<P extends Plugin> = AppContext<P> & { start(): Promise<void>; stop(): Promise<void> };

export type AppOptions<P extends Plugin> = {
  config?: Partial<GlobalConfig>;
  pluginConfigs?: { [One in P as One["name"]]?: Partial<ConfigOf<One>> } & {
    log?: Partial<LogConfig>;
    env?: Partial<EnvConfig>;
  };
  onReady?: (ctx: AppContext<P>) => void;
  onStart?: (ctx: AppContext<P>) => unknown;
  onStop?: (ctx: AppContext<P>) => unknown;
  onError?: (error: unknown, ctx: AppContext<P>) => void;
};

const RESERVED = ["start", "stop", "emit", "on", "listens", "require", "has", "log", "env", "config", "__proto__"];
const OPTIONS = ["plugins", "config", "pluginConfigs", "onReady", "onStart", "onStop", "onError"];

/** Builds an app from plugins in order: one pass each for config, state, hooks, api and `onInit`. */
export function assembleApp<P extends Plugin>(plugins: readonly P[], options: AppOptions<P>): App<P> {
  checkOrder(plugins);
  checkKeys("createApp", options, OPTIONS);
  const configs: Record<string, object | undefined> = options.pluginConfigs ?? {};
  checkKeys("pluginConfigs", configs, [...plugins.map(({ name }) => name), "log", "env"]);

  const global = merge<GlobalConfig>("config", { orientation: "portrait", referenceSide: 1080 }, options.config);
  const log = createLog(merge("pluginConfigs.log", defaultLogConfig, configs.log));
  const apis = new Map<string, unknown>();
  const bus = createBus((error) => {
    log.error("game: a hook failed", { error });
    try {
      options.onError?.(error, context());
    } catch (second) {
      log.error("game: onError failed", { error: second });
    }
  });
  const core: Core = {
    ...bus,
    log,
    env: createEnv(merge("pluginConfigs.env", { values: {} }, configs.env)),
    has: (plugin) => plugins.some(({ name }) => name === (typeof plugin === "string" ? plugin : plugin.name)),
    require({ name }) {
      if (apis.has(name)) return apis.get(name);
      throw new InkgateError(
        `The plugin "${name}" ${core.has(name) ? "has no api yet" : "is not in this app"}.`,
        "List it in createApp({ plugins }) before the plugin that needs it. Inside hooks, require it when the hook runs.",
      );
    },
  };
  const context = () => ({ ...core, ...Object.fromEntries(apis), config: global }) as AppContext<P>;

  const configured = plugins.map(({ name, spec }) => {
    return { name, spec, config: merge(`pluginConfigs.${name}`, spec.config ?? {}, configs[name]) };
  });
  const members = configured.map(({ name, spec, config }) => {
    const ctx: PluginContext<object> = { ...core, global, config, state: spec.createState?.({ global, config }) };
    return { name, spec, ctx };
  });
  for (const { spec, ctx } of members) {
    for (const [event, hook] of Object.entries<() => unknown>(spec.hooks?.(ctx) ?? {})) bus.on(event, hook);
  }
  for (const { name, spec, ctx } of members) apis.set(name, spec.api?.(ctx) ?? {});
  for (const { spec, ctx } of members) spec.onInit?.(ctx);
  options.onReady?.(context());

  const lifetime = createLifetime([
    ...members.map(({ spec, ctx }) => ({ start: () => spec.onStart?.(ctx), stop: () => spec.onStop?.(ctx) })),
    { start: () => options.onStart?.(context()), stop: () => options.onStop?.(context()) },
  ]);
  return Object.freeze({ ...context(), ...lifetime }) as App<P>;
}

type Part = { start(): unknown; stop(): unknown };

/** Starts parts in order, and stops those that started once, in reverse. A failed start stops them too. */
function createLifetime(parts: readonly Part[]): { start(): Promise<void>; stop(): Promise<void> } {
  const started: Part[] = [];
  let starting: Promise<void> | undefined;
  let stopping: Promise<void> | undefined;

  async function stopStarted(): Promise<unknown[]> {
    const errors: unknown[] = [];
    for (const part of started.splice(0).reverse()) {
      try {
        await part.stop();
      } catch (error) {
        errors.push(error);
      }
    }
    return errors;
  }
  async function startAll(): Promise<void> {
    try {
      for (const part of parts) {
        await part.start();
        started.push(part);
      }
    } catch (error) {
      await stopStarted();
      throw error;
    }
  }
  async function stopAll(): Promise<void> {
    await Promise.allSettled([starting]);
    const errors = await stopStarted();
    if (errors.length > 0) throw errors[0];
  }
  return {
    async start() {
      if (starting) throw new InkgateError("The app was started already.", "Create a new app to play again.");
      starting = startAll();
      await starting;
    },
    async stop() {
      if (!starting) return;
      if (stopping) return void (await Promise.allSettled([stopping]));
      stopping = stopAll();
      await stopping;
    },
  };
}

function checkOrder(plugins: readonly Plugin[]): void {
  const earlier = new Set<string>();
  for (const [index, plugin] of plugins.entries()) {
    if (!plugin?.spec) {
      throw new InkgateError(
        `The entry after "${plugins[index - 1]?.name}" in plugins is not a plugin.`,
        "List what createPlugin or defineFeature returns. Spread a list of plugins: [...screen].",
      );
    }
    const { name, spec } = plugin;
    if (RESERVED.includes(name)) throw new InkgateError(`A plugin cannot be named "${name}".`, "Rename it.");
    if (earlier.has(name)) throw new InkgateError(`Two plugins are named "${name}".`, "Remove or rename one.");
    const missing = spec.depends?.find((needed) => !earlier.has(needed.name));
    if (missing) {
      throw new InkgateError(
        `The plugin "${name}" depends on "${missing.name}", which does not stand before it.`,
        `Put "${missing.name}" earlier in createApp({ plugins }).`,
      );
    }
    earlier.add(name);
  }
}

/** A shallow merge in which `undefined` keeps the default. */
function merge<Config extends object>(where: string, defaults: Config, given: object = {}): Readonly<Config> {
  checkKeys(where, given, Object.keys(defaults));
  const set = Object.entries(given).filter(([, value]) => value !== undefined);
  return Object.freeze({ ...defaults, ...Object.fromEntries(set) });
}
