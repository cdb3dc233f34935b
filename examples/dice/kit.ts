import { defineGame } from "inkgate";
import type { AssetKey, BundleKey } from "./generated/assets.ts";
import type { Strings } from "./generated/strings.ts";
import type { Round } from "./rules.ts";
import type { SoundKey } from "./sounds.ts";

export type Player = { wins: number; best: number; sound: boolean; locale: "en" | "uk" };

export const kit = defineGame<{
  player: Player;
  session: { round: Round };
  assets: AssetKey | SoundKey;
  bundles: BundleKey;
  scenes: "title" | "table";
  strings: Strings;
  textStyles: "title" | "heading" | "prose" | "small" | "button" | "count";
  emitters: "sparks" | "shower" | "dust";
}>();
