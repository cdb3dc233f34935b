import { didYouMean, InkgateError } from "../../../src/kernel/index.ts";
import { timePlugin } from "../../logic/time/index.ts";
import { i18nPlugin } from "../../screen/i18n/index.ts";
import { inputPlugin } from "../../screen/input/index.ts";
import { rendererPlugin } from "../../screen/renderer/index.ts";
import { worldPlugin } from "../../screen/world/index.ts";
import { compiledMessages, hudPlugin } from "../hud/index.ts";
import { adventurePlugin } from "../rules/index.ts";
import { SaveError, savesPlugin } from "../saves/index.ts";
import { listenToActions } from "./actions.ts";
import type { Deps } from "./deps.ts";
import { warnIfLost } from "./leaving.ts";
import { menuButton } from "./menu-button.tsx";
import { menusMessages, message } from "./messages.ts";
import { mountScreens } from "./mount.tsx";
import { createNotices } from "./notices.tsx";
import { createOptions } from "./options.ts";
import { warnOfSaves } from "./save-warnings.ts";
import { type Entry, Stack } from "./stack.ts";
import { title } from "./title.tsx";
import type { Api, Context, Screen } from "./types.ts";

export type MenusLife = { api: Api; start(): Promise<void>; stop(): void };

const STARTS = ["auto", "title", "continue", "new"];
/** The screens that are downloaded when one of them first opens. */
const ON_DEMAND = "pause save load confirm problem stale history rewind hints report profiles name options key";

export function createMenus(deps: Deps): MenusLife {
  const { config, require, log } = deps;
  const [saves, hud, input, i18n] = [
    require(savesPlugin),
    require(hudPlugin),
    require(inputPlugin),
    require(i18nPlugin),
  ];
  const names = new Set(["title", ...ON_DEMAND.split(" "), ...Object.keys(config.screens)]);
  if (!STARTS.includes(config.start)) {
    throw new InkgateError(`pluginConfigs.menus.start is "${config.start}".`, `Use ${STARTS.join(", ")}.`);
  }
  for (const locale of i18n.locales()) i18n.add(locale, compiledMessages(menusMessages));

  const stack = new Stack(deps);
  const options = createOptions(deps);
  const notices = createNotices(deps);
  /** Loads and tasks, by the screen that they are for. */
  const working = new Map<Promise<unknown>, Entry | undefined>();
  const wakeSettlers: (() => void)[] = [];
  let revision = 0;

  function changed(): void {
    revision += 1;
    require(timePlugin).wake();
    for (const wake of wakeSettlers.splice(0)) wake();
  }

  function track(work: Promise<unknown>, entry?: Entry): void {
    working.set(work, entry);
    void work.finally(() => {
      working.delete(work);
      changed();
    });
  }

  function contextOf(entry: Entry): Context {
    const ctx: Context = {
      saves,
      config,
      require,
      menus: api,
      signal: entry.closed.signal,
      adventure: require(adventurePlugin),
      look: hud.look(),
      get state() {
        return entry.state;
      },
      text: (key, params) => message(key, { ...hud.keys(), ...params }),
      set(fields) {
        entry.state = { ...entry.state, ...fields };
        changed();
      },
      reload: async () => ctx.set((await entry.screen?.load?.(ctx)) ?? {}),
      close: (result) => stack.close(entry, result),
      task: (work) => () => {
        if (entry.busy) return;
        entry.busy = true;
        const done = (async () => work())()
          .catch(showProblem)
          .finally(() => {
            entry.busy = false;
          });
        track(done, entry);
      },
    };
    return ctx;
  }

  function showProblem(error: unknown): void {
    log[error instanceof SaveError ? "info" : "error"]("menus: a screen failed", { error });
    if (api.has("problem")) void api.open("problem", { error });
  }

  async function load(entry: Entry): Promise<void> {
    const own = config.screens[entry.name] || (entry.name === "title" ? title : undefined);
    const screen: Screen | undefined = own ?? (await import("./screens/index.ts").catch(offline))?.screens[entry.name];
    if (!screen || entry.closed.signal.aborted) return stack.close(entry);
    const ctx = contextOf(entry);
    ctx.set((await screen.load?.(ctx)) ?? {});
    entry.screen = screen;
  }

  function offline(error: unknown): undefined {
    log.warn("menus: the screens did not load", { error });
    api.notify(message("problem.offline"));
  }

  const api: Api = {
    options: options.api,
    notify: notices.show,
    trouble: () => trouble(),
    has: (name) => names.has(name) && config.screens[name] !== false,
    stack: () => stack.entries.map(({ name }) => name),
    closeAll: () => stack.close(stack.entries[0]),
    async open<Result>(name: string, state = {}) {
      if (!api.has(name)) {
        const known = [...names].filter(api.has);
        throw new InkgateError(`There is no screen "${name}".`, `${didYouMean(name, known)}Use ${known.join(", ")}.`);
      }
      const { entry, result } = stack.push(name, state);
      const failed = (error: unknown): void => {
        stack.close(entry);
        if (name !== "problem") showProblem(error);
      };
      track(load(entry).catch(failed));
      return result as Promise<Result | undefined>;
    },
    confirm: async (question, yes) => !api.has("confirm") || (await api.open("confirm", { question, yes })) === true,
    async settled() {
      // A task whose screen is under another is waiting for the player.
      const atWork = (entry: Entry | undefined): boolean => !entry || !stack.entries.slice(0, -1).includes(entry);
      while ([...working.values()].some(atWork)) await new Promise<void>((wake) => wakeSettlers.push(wake));
    },
    async keys(pressed) {
      for (const name of pressed.trim().split(/\s+/)) {
        await api.settled();
        input.key(name);
      }
      await api.settled();
    },
  };

  deps.on("menus:changed", changed);
  deps.on("saves:setting", changed);
  const trouble = warnOfSaves(deps, api);

  function begin(): void {
    const start = config.start === "auto" && require(rendererPlugin).canvas() ? "title" : config.start;
    if (start === "title" && api.has("title")) void api.open("title", { fresh: true });
    else if (start === "title" || start === "continue") {
      // An entry with no screen holds the game still until the save is in.
      const { entry } = stack.push("continue", {});
      const forget = deps.on("model:committed", () => {
        forget();
        const resumed = Promise.resolve().then(saves.resume);
        const shown = resumed.finally(() => stack.close(entry));
        track(shown.then((loaded) => void (loaded && warnIfLost(contextOf(entry)))).catch(showProblem));
      });
    }
  }

  return {
    api,
    async start() {
      await options.start();
      listenToActions(deps, api, () => {
        const entry = stack.entries.at(-1);
        return entry && { screen: entry.screen, ctx: contextOf(entry) };
      });
      mountScreens(require(worldPlugin), { stack, contextOf, look: hud.look, revision: () => revision });
      notices.mount();
      if (config.button && api.has("pause")) hud.mount({ menuButton: menuButton(api, saves) });
      begin();
    },
    stop() {
      api.closeAll();
    },
  };
}
