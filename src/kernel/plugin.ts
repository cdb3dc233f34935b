import type { Env } from "./env.ts";
import { checkKeys, InkgateError } from "./errors.ts";
import type { Log } from "./log.ts";

export type GlobalConfig = { orientation: "portrait" | "landscape"; referenceSide: number };

/** What `createPlugin` returns. It holds no state, so any number of apps can share it. */
export type Plugin<Name extends string = string, Config = unknown, Api = unknown, Events = unknown> = {
  readonly name: Name;
  readonly spec: LooseSpec;
  /** Never set: it carries the plugin's types. */
  readonly types?: { config: Config; api: Api; events: Events };
};

export type ApiOf<P extends Plugin> = NonNullable<P["types"]>["api"];
export type ConfigOf<P extends Plugin> = NonNullable<P["types"]>["config"];
/** The events of every plugin in a union, as one map from name to payload. */
export type EventsOf<P extends Plugin> = (
  P extends Plugin
    ? (events: NonNullable<P["types"]>["events"]) => void
    : never
) extends (events: infer All) => void
  ? All
  : never;

/** What every context, and the app itself, can do. */
export type Core<Events = unknown> = {
  readonly log: Log;
  readonly env: Env;
  emit<Name extends string>(name: Name, payload?: Name extends keyof Events ? Events[Name] : unknown): void;
  /** Adds a hook while the app runs, and returns its remover. */
  on<Name extends keyof Events & string>(name: Name, hook: (payload: Events[Name]) => unknown): () => void;
  /** Whether anything hooks this event: a hot path asks before it builds a payload. */
  listens(name: keyof Events & string): boolean;
  require<P extends Plugin>(plugin: P): ApiOf<P>;
  has(plugin: string | Plugin): boolean;
};

export type PluginContext<Config = unknown, State = unknown, Events = unknown> = Core<Events> & {
  readonly global: Readonly<GlobalConfig>;
  readonly config: Readonly<Config>;
  readonly state: State;
};

/** Gives the `events` field its types: `register<Payload>()` for one event, `register.map<Events>()` for all. */
export type Register = { <Payload>(description?: string): Payload; map<Events>(descriptions?: unknown): Events };

export type PluginSpec<Config, State, Api, Own, Deps extends readonly Plugin[]> = {
  /** Every key with its default. A key that is not here is refused in `pluginConfigs`. */
  config?: Config;
  /** Plugins that must stand earlier. Their events can be hooked. */
  depends?: Deps;
  createState?: (ctx: Pick<PluginContext<Config>, "global" | "config">) => State;
  events?: (register: Register) => Own;
  api?: (ctx: PluginContext<Config, State, Own & EventsOf<Deps[number]>>) => Api;
  hooks?: (ctx: PluginContext<Config, State, Own & EventsOf<Deps[number]>>) => Hooks<Own & EventsOf<Deps[number]>>;
  onInit?: (ctx: PluginContext<Config, State, Own & EventsOf<Deps[number]>>) => void;
  onStart?: (ctx: PluginContext<Config, State, Own & EventsOf<Deps[number]>>) => unknown;
  onStop?: (ctx: Pick<PluginContext<Config, State>, "global" | "config" | "state">) => unknown;
};

type Hooks<Events> = { [Name in keyof Events]?: (payload: NoInfer<Events[Name]>) => unknown };
type LooseSpec = PluginSpec<object, unknown, unknown, unknown, readonly Plugin[]>;
type Nothing = Record<never, never>;

const FIELDS = ["config", "depends", "createState", "api", "events", "hooks", "onInit", "onStart", "onStop"];

export function createPlugin<
  const Name extends string,
  Config extends object = Nothing,
  State = undefined,
  Api = Nothing,
  Own = unknown,
  const Deps extends readonly Plugin[] = [],
>(
  name: Name,
  spec: PluginSpec<Config, State, Api, Own, Deps> = {},
): Plugin<Name, Config, Api, Own & EventsOf<Deps[number]>> {
  if (typeof name !== "string" || name === "") {
    throw new InkgateError("A plugin has no name.", 'Call createPlugin("name", { ... }).');
  }
  checkKeys(`The plugin "${name}"`, spec, FIELDS);
  return Object.freeze({ name, spec: spec as LooseSpec });
}
