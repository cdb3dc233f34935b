import { type Core, didYouMean, InkgateError } from "../../../src/kernel/index.ts";
import type { World } from "../world/index.ts";
import { Pointer } from "./components.ts";
import type { Handlers } from "./handlers.ts";
import { keyOf, spell } from "./key-names.ts";
import type { Actions, Bindings, Config, Device, Events, Injection, KeyEvent } from "./types.ts";

const BUILT_IN: Bindings = {
  up: ["ArrowUp", "Pad:Up"],
  down: ["ArrowDown", "Pad:Down"],
  left: ["ArrowLeft", "Pad:Left"],
  right: ["ArrowRight", "Pad:Right"],
  confirm: ["Enter", "Space", "Pad:A"],
  cancel: ["Escape", "Pad:B"],
  next: ["Tab", "Pad:RB"],
  previous: ["Shift+Tab", "Pad:LB"],
};

export type Keys = {
  api: Actions & Pick<Injection, "key" | "action">;
  /** `source` names the physical key, which may spell another binding by the time that it goes up. */
  down(binding: string, source: string, repeat: boolean, timestamp?: number): boolean;
  up(source: string): boolean;
  releaseAll(): void;
};

/** Hears of each key, and tells whether one that `confirms` is late. */
type Lateness = (confirms: boolean, timestamp: number | undefined) => boolean;
type Table = Map<string, readonly string[]>;

const INJECTED = "injected";

/** Whether the player moves a focus, and no pointer. */
export const usesKeys = (device: Device): boolean => device === "keyboard" || device === "gamepad";

const isPad = (binding: string): boolean => binding.startsWith("Pad:");
const tableOf = (bindings: Bindings): Table =>
  new Map(Object.entries(bindings).map(([action, keys]) => [action, [...new Set(keys.map(spell))]]));
const eventOf = (binding: string, repeat: boolean): KeyEvent => ({
  binding,
  repeat,
  key: keyOf(binding),
  device: isPad(binding) ? "gamepad" : "keyboard",
});

/** Keys and gamepad buttons, and the actions that they are bound to. */
export function createKeys(
  config: Config,
  core: Core<Events>,
  world: World.Api,
  handlers: Handlers,
  isLate: Lateness,
): Keys {
  const defaults = tableOf({ ...BUILT_IN, ...config.actions });
  const held = new Map<string, string>();
  let changed: Table = new Map();
  let capture: ((binding: string) => void) | undefined;

  function keysOf(action: string): readonly string[] {
    const keys = defaults.has(action) && (changed.get(action) ?? defaults.get(action));
    if (keys) return keys;
    const fix = `${didYouMean(action, defaults.keys())}Actions are declared in pluginConfigs.input.actions.`;
    throw new InkgateError(`There is no action "${action}".`, fix);
  }

  function rebind(next: Table): void {
    changed = next;
    core.emit("input:rebound", { changed: Object.fromEntries(changed) });
  }

  function down(binding: string, source: string, repeat: boolean, timestamp?: number): boolean {
    const event = eventOf(binding, repeat);
    const { device } = event;
    const confirms = source !== INJECTED && !capture && keysOf("confirm").includes(binding);
    const late = !repeat && isLate(confirms, timestamp);
    world.setResource(Pointer, { device });
    if (capture) {
      const take = capture;
      // A modifier alone is the start of a chord, and a repeat is the key that opened the prompt.
      if (repeat || /^(Ctrl|Alt|Shift|Meta)$/.test(event.key)) return true;
      capture = undefined;
      take(binding);
      return true;
    }
    held.set(source, binding);
    if (late) {
      handlers.send("late", { device });
      return true;
    }
    if (handlers.send("key", event)) return true;
    return api.actionsOf(binding).some((action) => handlers.send("action", { action, repeat, device }));
  }

  function up(source: string): boolean {
    const binding = held.get(source);
    held.delete(source);
    return binding !== undefined && handlers.send("keyUp", eventOf(binding, false));
  }

  const api: Keys["api"] = {
    defineActions(more) {
      for (const [action, keys] of tableOf(more))
        if (!Object.hasOwn(config.actions, action)) defaults.set(action, keys);
    },
    bindings: () => Object.fromEntries(Array.from(defaults.keys(), (action) => [action, keysOf(action)])),
    bind(action, keys) {
      keysOf(action);
      rebind(new Map([...changed, ...tableOf({ [action]: keys })]));
    },
    setBindings: (given = {}) => rebind(tableOf(given)),
    actionsOf(binding) {
      const spelt = spell(binding);
      return [...defaults.keys()].filter((action) => keysOf(action).includes(spelt));
    },
    label(action) {
      const onPad = world.resource(Pointer).device === "gamepad";
      const keys = keysOf(action);
      return (keys.find((key) => isPad(key) === onPad) ?? keys[0])?.replace(/Pad:|Arrow/, "");
    },
    captureKey(take) {
      capture = take;
      return () => {
        if (capture === take) capture = undefined;
      };
    },
    isDown: (action) => keysOf(action).some((key) => [...held.values()].includes(key)),
    key(binding) {
      const taken = down(spell(binding), INJECTED, false);
      up(INJECTED);
      return taken;
    },
    action(action) {
      keysOf(action);
      return handlers.send("action", { action, repeat: false, device: world.resource(Pointer).device });
    },
  };
  return {
    api,
    down,
    up,
    releaseAll() {
      for (const source of [...held.keys()]) up(source);
    },
  };
}
