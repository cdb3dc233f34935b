import type { TargetMove } from "../../../src/adventure/index.ts";
import { messageOf } from "../../../src/kernel/index.ts";
import { Pointer } from "../../screen/input/index.ts";
import { literal } from "../../screen/text/index.ts";
import { StageCaptions, StageView } from "../stage/index.ts";
import { Arrangement } from "./arrangement.ts";
import { captionBoxes } from "./captions.ts";
import { trackInventory } from "./carried.ts";
import { showCursors } from "./cursors.ts";
import type { Deps } from "./deps.ts";
import { showGains } from "./gains.ts";
import { clicksOf, portraitSizeOf } from "./layout.ts";
import { FIRST_MOVES, teachControls } from "./lessons.ts";
import { listenToPlayer } from "./listen.ts";
import { keepLog } from "./log.ts";
import type { Look } from "./look.ts";
import { compiledMessages, hudMessages, keyParams, verbKey } from "./messages.ts";
import { offerFor, usesItemsOnHeroes } from "./offers.ts";
import { HudState } from "./resources.ts";
import { allThemes, DEFAULT_THEME, themeNamed } from "./themes.ts";
import type { Api, StateData } from "./types.ts";
import { createWords } from "./words.ts";

export type HudLife = { api: Api; start(): void };

const EMPTY_HANDED = { verb: undefined, held: undefined, coin: undefined, overMove: undefined };

export function createHud(deps: Deps): HudLife {
  const { config, core, time, adventure, world, i18n, ui, stage } = deps;
  const { program } = adventure;
  const clicks = clicksOf(program, config);
  const themes = allThemes(config.themes ?? {});
  const words = createWords(deps);
  const inventory = trackInventory(deps, words);
  const state = (): StateData => world.resource(HudState);
  let themeName = program.spec.theme ?? DEFAULT_THEME;
  const arrangement = new Arrangement(deps, themeNamed(themes, themeName), () => api);
  let startOver: (() => unknown) | undefined = deps.newGame;
  let movesMade = 0;
  const heroTakesItems = usesItemsOnHeroes(program);

  const labels = [...program.verbs.values()].map(({ id, label }) => [verbKey(id), literal(label)]);
  for (const locale of i18n.locales())
    i18n.add(locale, { ...compiledMessages(hudMessages), ...Object.fromEntries(labels) });

  function set(fields: Partial<StateData>): void {
    world.setResource(HudState, fields);
    stage.targetHero(heroTakesItems && state().held !== undefined);
    if ("textSize" in fields || "highContrast" in fields || "subtitles" in fields) arrangement.setOptions(state());
    // The outlines come with names of their own.
    if (fields.hotspots !== undefined && arrangement.has("hotspots"))
      world.setResource(StageCaptions, { shown: !fields.hotspots });
    time.wake();
  }

  /** A script that names an unknown theme leaves the one in use. */
  function currentLook(): Look {
    const name = world.resource(StageView).theme ?? program.spec.theme ?? DEFAULT_THEME;
    if (name === themeName) return arrangement.look;
    themeName = name;
    try {
      arrangement.setTheme(themeNamed(themes, name));
    } catch (error) {
      core.log.error(`hud: ${messageOf(error)}`);
    }
    return arrangement.look;
  }

  function perform(move: TargetMove): boolean {
    if (stage.whenFree(() => perform(move))) return true;
    const made = stage.perform(move);
    if (made) movesMade += 1;
    set({ ...EMPTY_HANDED, hints: state().hints && movesMade < FIRST_MOVES });
    return made;
  }

  const api: Api = {
    clicks,
    portraits: portraitSizeOf(config),
    words,
    keys: () => keyParams(deps.input, i18n),
    mount: (more) => arrangement.add(more),
    captions: () => captionBoxes(deps),
    state,
    set,
    inventory,
    perform,
    look: currentLook,
    themes: () => [...themes.keys()],
    setTheme(name) {
      themeNamed(themes, name);
      stage.setTheme(name);
    },
    chooseVerb: (verb) => set({ ...EMPTY_HANDED, verb: verb === state().verb ? undefined : verb }),
    cancel() {
      const { verb, held, coin } = state();
      if ((verb ?? held ?? coin) === undefined) return false;
      set(EMPTY_HANDED);
      return true;
    },
    offer(subject, secondary = false) {
      const offer = offerFor(
        {
          ...state(),
          referee: adventure.referee,
          facts: adventure.facts(),
          clicks,
          scene: world.resource(StageView).scene,
        },
        subject,
        secondary,
      );
      return offer.does === "ask" && !arrangement.has("verbCoin")
        ? { does: "move", move: offer.moves[0] as TargetMove }
        : offer;
    },
    activate(subject, { secondary = false, at = world.resource(Pointer), others = [] } = {}) {
      if (stage.whenFree(() => api.activate(subject, { secondary, at, others }))) return;
      if (world.resource(StageView).phase !== "idle" || (secondary && !state().coin?.which && api.cancel())) return;
      if (others.length > 0 && arrangement.has("verbCoin")) {
        const subjects = [subject, ...others].sort((a, b) => a.name.localeCompare(b.name));
        const name = subjects.map((one) => one.name).join(" / ");
        return set({ coin: { at: { x: at.x, y: at.y }, name, moves: [], which: { subjects, secondary } } });
      }
      const offer = api.offer(subject, secondary);
      if (offer.does === "move") perform(offer.move);
      else if (offer.does !== "ask") set({ ...EMPTY_HANDED, held: offer.does === "hold" ? subject.id : undefined });
      else set({ ...EMPTY_HANDED, coin: { at: { x: at.x, y: at.y }, name: subject.name, moves: offer.moves } });
    },
    focus: (key) => ui.focus(key),
    canPlayAgain: () => startOver !== undefined,
    playAgain: async () => void (await startOver?.()),
    onPlayAgain(handler) {
      startOver = handler;
    },
  };

  // An open drawer would lie over the map that was taken out of it.
  core.on("stage:scene", () => set({ drawer: false }));
  core.on("model:committed", ({ cause }) => {
    const { held } = state();
    if (cause === "restore" || (held !== undefined && !inventory().items.some(({ id }) => id === held))) api.cancel();
  });

  return {
    api,
    start() {
      arrangement.start();
      teachControls(deps, api, () => movesMade);
      listenToPlayer(deps, api);
      showCursors(deps, api);
      showGains(deps, api);
      keepLog(deps, words);
    },
  };
}
