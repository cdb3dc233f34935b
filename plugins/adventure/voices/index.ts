import type { Core, Plugin } from "../../../src/kernel/index.ts";
import type { Assets } from "../../screen/assets/index.ts";
import type { Audio } from "../../screen/audio/index.ts";

/** It is asked for by name, so that a game with no sound does not bundle it. */
export function audioOf(core: Pick<Core, "has" | "require">): Audio.Api | undefined {
  return core.has("audio") ? (core.require({ name: "audio" } as Plugin) as Audio.Api) : undefined;
}

/** The key of a line's clip: that of the player's language, else that of none, and in each that of its speaker first. */
export function clipOfLine(assets: Assets.Api, locale: string, id: string, who: string | null): string | undefined {
  const keys = [`voice.${locale}.${id}`, `voice.${id}`];
  return keys.flatMap((key) => [`${key}.${who?.toLowerCase()}`, key]).find((key) => assets.has(key));
}
