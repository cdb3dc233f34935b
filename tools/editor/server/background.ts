import { spanOf } from "../../project/index.ts";
import { printed } from "../../source-text/index.ts";
import type { Calls } from "../protocol.ts";
import type { Draft } from "./draft.ts";
import { setField, valueAt } from "./fields.ts";
import { Measures, scaled } from "./geometry.ts";

/** Gives a scene its background, and if asked the game a view to match, with every shape scaled to that. */
export function setBackground(draft: Draft, ask: Calls["background"]["ask"]): string {
  const { scene, art, view, size, painting } = ask;
  let told = `Set the background of ${scene}`;
  if (view) {
    draft.source.checkWhole();
    const factors = [view.to[0] / view.from[0], view.to[1] / view.from[1]] as const;
    const measures = new Measures(draft.values);
    measures.game();
    const left = [...new Set(measures.computed.map((ref) => draft.source.placeOf(ref)))];
    draft.editAll((outOf) => {
      for (const one of measures.found.values())
        outOf(one.module).overwrite(...spanOf(one.node), String(scaled(one, factors)));
    });
    setField(draft, ["@game", "view"], printed(view.to));
    told += `, and the view to ${view.to.join(" × ")}`;
    if (left.length > 0) told += `. Scale what is computed by hand: ${left.join(", ")}`;
  }
  if (painting && !valueAt(draft.values, ["@game", "pixelArt"])) {
    setField(draft, ["@game", "pixelArt"], "false");
    told += ". It looks painted, so Pixel art is now off, in World";
  }
  const unseen = valueAt(draft.values, [scene, "background"]) ? [] : sketchedIn(draft, scene);
  if (unseen.length > 0) told += `. These have no sprite, and are now taken to be in the picture: ${unseen.join(", ")}`;
  setField(draft, [scene, "background"], art);
  if (size) setField(draft, [scene, "size"], printed(size));
  return told;
}

/** The things that are drawn only for as long as their scene has no background. */
function sketchedIn({ values }: Draft, scene: string): string[] {
  return values
    .entries(valueAt(values, [scene, "things"]))
    .filter(({ value }) => !["sprite", "states", "placeholder"].some((key) => values.entry(value, key)))
    .map(({ key }) => key);
}
