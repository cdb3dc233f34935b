import { didYouMean, InkgateError, isRecord } from "../../../src/kernel/index.ts";
import { animPlugin } from "../../screen/anim/index.ts";
import { audioPlugin } from "../../screen/audio/index.ts";
import { i18nPlugin } from "../../screen/i18n/index.ts";
import { type Input, inputPlugin } from "../../screen/input/index.ts";
import { worldPlugin } from "../../screen/world/index.ts";
import { hudPlugin } from "../hud/index.ts";
import { savesPlugin } from "../saves/index.ts";
import { StageSettings, stagePlugin } from "../stage/index.ts";
import type { Deps } from "./deps.ts";
import type { Options, OptionsApi } from "./types.ts";

/** `range` is the least and the most that a number can be. */
type Option<Value> = { get(): Value; apply(value: Value): unknown; range?: [number, number] };
type Table = { [Name in keyof Options]: Option<Options[Name]> };

function tableOf({ require }: Deps): Table {
  const [audio, hud, stage, i18n] = [
    require(audioPlugin),
    require(hudPlugin),
    require(stagePlugin),
    require(i18nPlugin),
  ];
  const staged = (): typeof StageSettings.initial => require(worldPlugin).resource(StageSettings);
  const volume = (bus: string): Option<number> => ({
    get: () => audio.volume(bus),
    apply: (value) => audio.setVolume(bus, value),
    range: [0, 1],
  });
  const shown = (name: "subtitles" | "highContrast"): Option<boolean> => ({
    get: () => hud.state()[name],
    apply: (on) => hud.set({ [name]: on }),
  });
  return {
    "volume.master": volume("master"),
    "volume.music": volume("music"),
    "volume.sfx": volume("sfx"),
    "volume.voice": volume("voice"),
    textSpeed: {
      get: () => staged().textSpeed,
      apply: (textSpeed) => stage.configure({ textSpeed }),
      range: [0.25, 4],
    },
    textSize: { get: () => hud.state().textSize, apply: (textSize) => hud.set({ textSize }), range: [1, 1.5] },
    autoAdvance: { get: () => staged().autoAdvance, apply: (autoAdvance) => stage.configure({ autoAdvance }) },
    subtitles: shown("subtitles"),
    highContrast: shown("highContrast"),
    locale: { get: i18n.locale, apply: i18n.setLocale },
    reducedMotion: {
      get: () => staged().reducedMotion,
      apply(reducedMotion) {
        stage.configure({ reducedMotion });
        require(animPlugin).setReducedMotion(reducedMotion);
      },
    },
    selfVoicing: { get: () => require(savesPlugin).settings.get("selfVoicing") === true, apply: () => {} },
  };
}

/** The player's options and keys. Only those that they have changed are stored, so the game's defaults can move. */
export function createOptions(deps: Deps): { api: OptionsApi; start(): Promise<void> } {
  const [{ settings }, input] = [deps.require(savesPlugin), deps.require(inputPlugin)];
  const table: Record<string, Option<unknown>> = tableOf(deps);
  input.defineActions({ menu: ["Escape", "Pad:Start"] });

  function optionOf(name: string): Option<unknown> {
    const names = Object.keys(table);
    if (names.includes(name)) return table[name] as Option<unknown>;
    throw new InkgateError(`There is no option "${name}".`, `${didYouMean(name, names)}Use ${names.join(", ")}.`);
  }

  function apply(name: string, value: unknown): unknown {
    const { get, apply, range } = optionOf(name);
    if (typeof value === typeof get() && (!range || (Number(value) >= range[0] && Number(value) <= range[1]))) {
      return apply(value);
    }
    const fix = range ? `Give a number from ${range.join(" to ")}.` : `Give a ${typeof get()}.`;
    throw new InkgateError(`The option "${name}" cannot be ${JSON.stringify(value)}.`, fix);
  }

  async function restore(name: string, stored: unknown): Promise<void> {
    try {
      if (name === "keys" && isRecord(stored)) input.setBindings(stored as Input.Bindings);
      else if (Object.hasOwn(table, name)) await apply(name, stored);
    } catch (error) {
      deps.log.warn(`menus: the stored option "${name}" was passed over`, { error });
    }
  }

  return {
    api: {
      get: (name) => optionOf(name).get() as never,
      async set(name, value) {
        const applying = apply(name, value);
        if (applying) await applying;
        settings.set(name, value);
      },
    },
    async start() {
      await Promise.all(Object.entries(settings.all()).map(([name, stored]) => restore(name, stored)));
      deps.on("input:rebound", ({ changed }) => settings.set("keys", changed));
    },
  };
}
