import { defineGame } from "inkgate";

export const { defineNode, defineFlow, defineFeature } = defineGame<{
  player: { coins: number };
  session: { rolls: number };
  assets: string;
  strings: Record<string, unknown>;
}>();
