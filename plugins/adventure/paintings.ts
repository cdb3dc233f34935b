import { compile, type Game } from "../../src/adventure/index.ts";
import type { Assets } from "../screen/assets/index.ts";
import { viewFor } from "./hud/index.ts";

/** A picture with this many times the rows that it is shown in is no pixel art. */
const FINER = 1.5;

/**
 * A small view with pictures is taken for pixel art. This says otherwise for a game that has not chosen, if most of
 * its backgrounds, or failing those its characters, are finer than the view.
 */
export function noticePaintings(game: Game, manifest: Assets.Config["manifest"]): Game {
  const program = compile(game);
  const { spec, scenes, cast, view } = program;
  // Another game would be compiled anew.
  if (spec.pixelArt !== undefined || typeof manifest !== "object" || !viewFor(program, { preset: "classic" }).pixelArt)
    return game;
  const heights = new Map<unknown, number | undefined>();
  for (const file of Object.values(manifest.bundles ?? {}).flatMap(({ files }) => files)) {
    heights.set(file.key, file.kind === "image" ? file.height : undefined);
    for (const [key, { height }] of Object.entries((file.kind === "image" && file.frames) || {}))
      heights.set(key, height);
  }
  // The height of a sheet says nothing of its frames.
  const verdictOn = (art: unknown, rows: number): boolean[] =>
    heights.get(art) === undefined || heights.has(`${art}.json`) ? [] : [(heights.get(art) ?? 0) >= rows * FINER];
  const backgrounds = [...scenes.values()].flatMap((scene) => verdictOn(scene.spec.background, scene.size[1]));
  const verdicts =
    backgrounds.length > 0 ? backgrounds : [...cast.values()].flatMap((who) => verdictOn(who.spec.sprite, view[1]));
  const painted = verdicts.filter(Boolean).length * 2 >= Math.max(1, verdicts.length);
  return painted ? { ...game, spec: { ...(game.spec as object), pixelArt: false } } : game;
}
