import { type Log, messageOf } from "../../../src/kernel/index.ts";
import type { I18n } from "../i18n/index.ts";
import { Glyphs, Painted } from "../renderer/index.ts";
import type { World } from "../world/index.ts";
import { Text } from "./components.ts";
import { glyphRuns } from "./glyph-runs.ts";
import { place } from "./placement.ts";
import { paintShaped } from "./shaped-text.ts";
import type { TextData } from "./types.ts";
import type { Typesetter } from "./typesetter.ts";

type Deps = { world: World.Api; i18n: I18n.Api; log: Log };

/** Keeps the glyphs of each `Text` in step with it. It works only when a text is written, and never by the frame. */
export function drawTexts({ api, fonts, set }: Typesetter, { world, i18n, log }: Deps): void {
  const reported = new Set<string>();

  function draw(entity: World.Entity, text: Readonly<TextData>): void {
    const { layout, face } = set(text.content, text.style, { width: text.width || undefined });
    const { box, loose, stretches } = place(layout, face, text);
    const atlas = loose.length > 0 ? fonts.atlas(face.style.font) : undefined;
    world.set(entity, Glyphs, { runs: glyphRuns(loose, face, atlas) });
    const family = stretches.length > 0 && fonts.family(face.style.font);
    if (family) world.set(entity, Painted, paintShaped(stretches, box, { ...face.style, family }, i18n.locale()));
    else world.remove(entity, Painted);
  }

  function erase(entity: World.Entity): void {
    world.remove(entity, Glyphs);
    world.remove(entity, Painted);
  }

  function show(entity: World.Entity, text: Readonly<TextData> | undefined): void {
    try {
      if (text) draw(entity, text);
      else erase(entity);
    } catch (error) {
      const problem = messageOf(error);
      if (!reported.has(problem)) log.error(`text: ${problem}`);
      reported.add(problem);
      erase(entity);
    }
  }

  const showAll = (): void => {
    for (const [entity, text] of world.query(Text)) show(entity, text);
  };
  world.onChange(Text, show);
  api.onChange(showAll);
  showAll();
}
