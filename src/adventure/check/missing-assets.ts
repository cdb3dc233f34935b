import { didYouMean, isRecord, nearest } from "../../kernel/index.ts";
import type { Compilation } from "../compile/compilation.ts";
import { MOST_SUGGESTIONS, type Problem, problem, shown } from "../compile/problems.ts";
import { whereOf } from "../compile/site.ts";
import { keysOf, portraitsOf } from "../rules/art.ts";
import type { Art } from "../vocabulary/looks.ts";

type Use = readonly [where: string, art: Art | null | undefined];

const FIX = 'A key is a path in assets/, with dots and no extension: assets/yard/wall.png is "yard.wall".';
const SHIPPED_FONTS = ["auto", "body", "pixel"];

function* usesOf({ game, scenes, soundsPlayed }: Compilation): Generator<Use> {
  for (const { id, spec, states, portrait } of game.cast.values()) {
    yield [`defineWorld.cast.${id}.sprite`, spec.sprite];
    for (const key of portraitsOf(portrait)) yield [`defineWorld.cast.${id}.portrait`, key];
    for (const { sprite, portrait } of states) {
      for (const art of [sprite, ...portraitsOf(portrait)]) yield [`cast.${id}.states`, art];
    }
  }
  for (const { id, spec, states } of game.items.values()) {
    yield [`defineWorld.items.${id}.icon`, spec.icon];
    for (const { icon } of states) yield [`items.${id}.states`, icon];
  }
  for (const { id, spec, targets, exits } of scenes.values()) {
    yield [`${id}.background`, spec.background];
    yield [`${id}.music`, spec.music];
    for (const key of [spec.ambience].flat()) yield [`${id}.ambience`, key];
    for (const { sprite } of spec.layers ?? []) yield [`${id}.layers`, sprite];
    for (const target of [...targets.values(), ...exits.values()]) {
      const where = whereOf(id, target);
      yield [`${where}.sprite`, target.spec.sprite];
      for (const { sprite } of target.spec.states ?? []) yield [`${where}.states`, sprite];
    }
  }
  yield* soundsPlayed;
  const { hud } = game.spec;
  for (const [name, theme] of Object.entries(isRecord(hud) && isRecord(hud.themes) ? hud.themes : {})) {
    for (const key of ["font", "frameImage", "buttonImage", "slotImage"]) {
      const asset = isRecord(theme) && theme[key];
      if (typeof asset === "string" && !SHIPPED_FONTS.includes(asset)) yield [`game.hud.themes.${name}.${key}`, asset];
    }
  }
}

/** The key of a file, for one who wrote its path, with or without the extension. */
function asKey(path: string, assets: ReadonlySet<string>): string {
  const key = path.replace(/^[./]*assets[\\/]/, "").replace(/[\\/]/g, ".");
  const stem = key.replace(/\.\w{3,5}$/, "");
  return nearest(key, assets) === undefined || assets.has(stem) ? stem : key;
}

/** Each key that no file has, at the first place that names it. */
export function missingAssets(compilation: Compilation, assets: ReadonlySet<string>): Problem[] {
  const missing = new Map<string, Problem>();
  for (const [where, art] of usesOf(compilation)) {
    for (const key of keysOf(art ?? undefined)) {
      if (assets.has(key) || missing.has(key)) continue;
      const slip = missing.size < MOST_SUGGESTIONS ? didYouMean(asKey(key, assets), assets) : "";
      missing.set(key, problem("missing-asset", "warning", where, `there is no asset ${shown(key)}.`, slip + FIX));
    }
  }
  return [...missing.values()];
}
