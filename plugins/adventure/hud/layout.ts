import type { Program } from "../../../src/adventure/index.ts";
import { checkKeys, didYouMean, InkgateError } from "../../../src/kernel/index.ts";
import type { Renderer } from "../../screen/renderer/index.ts";
import type { Stage } from "../stage/index.ts";
import { metricsOf, toViewUnits } from "./look.ts";
import { presets } from "./presets.ts";
import type { Config, Layout, Preset, Widget } from "./types.ts";

const CLICKS = ["best", "ask", "coin"];

function presetOf(given: string | Preset): Preset {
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
};

/** The game's `hud`, with the plugin's config over it. */
export function configOf({ spec: { hud = {} } }: Program, config: Config): Config {
  const own = typeof hud === "string" ? { preset: hud } : hud;
  checkKeys("The game's hud", own, Object.keys(NO_CONFIG));
  return { ...own, ...Object.fromEntries(Object.entries(config).filter(([, value]) => value !== undefined)) };
}

/** The preset with the maker's changes. Its bands are in view units. */
export function layoutOf(program: Program, config: Config): Layout & { bands: Stage.Bands } {
  const preset = presetOf(config.preset ?? "classic")(program);
  const [bands, clicks] = [config.bands ?? preset.bands, config.clicks ?? preset.clicks];
  checkKeys("hud.bands", bands, ["left", "top", "right", "bottom"]);
  if (!CLICKS.includes(clicks)) throw new InkgateError(`hud.clicks is "${clicks}".`, `Use ${CLICKS.join(", ")}.`);
  const band = (side: keyof Stage.Bands): number => {
    const length = bands[side] ?? 0;
    if (Number.isFinite(length) && length >= 0) return toViewUnits(length, metricsOf(program));
    throw new InkgateError(`hud.bands.${side} is ${length}.`, "Use a number of HUD units, from 0.");
  };
  const widgets = new Map<string, Widget>(Object.entries(preset.widgets));
  for (const [name, widget] of Object.entries(config.widgets ?? {})) {
    if (widget === false) checkKeys("The HUD", { [name]: widget }, Object.keys(preset.widgets));
    if (widget === false) widgets.delete(name);
    else widgets.set(name, widget);
  }
  return {
    clicks,
    bands: { left: band("left"), top: band("top"), right: band("right"), bottom: band("bottom") },
    widgets: Object.fromEntries(widgets),
  };
}

/** The renderer's config for a game: its `view`, and the HUD's bands around that. */
export function viewFor(program: Program, config: Config = {}): Pick<Renderer.Config, "view" | "pixelArt"> {
  const { left, top, right, bottom } = layoutOf(program, configOf(program, config)).bands;
  const [width, height] = program.view;
  const view = { width: left + width + right, height: top + height + bottom };
  return { view, pixelArt: metricsOf(program).pixelArt };
}
