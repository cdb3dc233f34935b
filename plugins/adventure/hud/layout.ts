import type { Program } from "../../../src/adventure/index.ts";
import { checkKeys, didYouMean, InkgateError } from "../../../src/kernel/index.ts";
import type { Renderer } from "../../screen/renderer/index.ts";
import type { Stage } from "../stage/index.ts";
import { designedRoom, metricsOf, toViewUnits } from "./look.ts";
import { presets } from "./presets.ts";
import type { Clicks, Config, Layout, Preset } from "./types.ts";

const CLICKS = ["best", "ask", "coin"];

export const SIDES = ["left", "top", "right", "bottom"] as const;

export function presetOf({ preset: given = "classic" }: Config): Preset {
  if (typeof given === "function") return given;
  if (Object.hasOwn(presets, given)) return presets[given as keyof typeof presets];
  const known = Object.keys(presets);
  throw new InkgateError(`There is no HUD "${given}".`, `${didYouMean(given, known)}Use ${known.join(", ")}.`);
}

export const NO_CONFIG: Config = {
  preset: undefined,
  widgets: undefined,
  bands: undefined,
  clicks: undefined,
  themes: undefined,
  cursors: undefined,
  portraits: undefined,
  gainSound: undefined,
};

/** The game's `hud`, with the plugin's config over it. */
export function configOf({ spec: { hud = {} } }: Program, config: Config): Config {
  const own = typeof hud === "string" ? { preset: hud } : hud;
  checkKeys("The game's hud", own, Object.keys(NO_CONFIG));
  return { ...own, ...Object.fromEntries(Object.entries(config).filter(([, value]) => value !== undefined)) };
}

export function clicksOf(program: Program, config: Config): Clicks {
  const clicks = config.clicks ?? presetOf(config)(program, designedRoom(program)).clicks;
  if (CLICKS.includes(clicks)) return clicks;
  throw new InkgateError(`hud.clicks is "${clicks}".`, `Use ${CLICKS.join(", ")}.`);
}

export function portraitSizeOf({ portraits = "small" }: Config): NonNullable<Config["portraits"]> {
  if (portraits === "small" || portraits === "large") return portraits;
  throw new InkgateError(`hud.portraits is ${JSON.stringify(portraits)}.`, 'Use "small" or "large".');
}

/** Checked, and with every side. */
export function bandsOf(bands: Layout["bands"]): Stage.Bands {
  checkKeys("hud.bands", bands, SIDES);
  const band = (side: keyof Stage.Bands): number => {
    const length = bands[side] ?? 0;
    if (Number.isFinite(length) && length >= 0) return length;
    throw new InkgateError(`hud.bands.${side} is ${length}.`, "Use a number of HUD units, from 0.");
  };
  return { left: band("left"), top: band("top"), right: band("right"), bottom: band("bottom") };
}

/** The renderer's config for a game: its `view`, and the HUD's bands around that. The HUD refits it to each window. */
export function viewFor(program: Program, given: Config = {}): Pick<Renderer.Config, "view" | "pixelArt"> {
  const [config, metrics] = [configOf(program, given), metricsOf(program)];
  const { left, top, right, bottom } = bandsOf(config.bands ?? presetOf(config)(program, designedRoom(program)).bands);
  const px = (length: number): number => toViewUnits(length, metrics);
  const [width, height] = program.view;
  const view = { width: px(left) + width + px(right), height: px(top) + height + px(bottom) };
  return { view, pixelArt: metrics.pixelArt };
}
