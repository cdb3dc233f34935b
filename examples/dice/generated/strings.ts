// Written by `inkgate assets` from the strings files. Edit those, not this.
import type { I18n } from "inkgate";

export type Strings = {
  "again": undefined;
  "back": undefined;
  "bank": { "pot": number };
  "language": undefined;
  "leave.no": undefined;
  "leave.question": undefined;
  "leave.yes": undefined;
  "lost": undefined;
  "menu": undefined;
  "play": undefined;
  "record": { "wins": number; "best": I18n.Param };
  "result": { "purse": number; "turns": number };
  "roll": undefined;
  "rules": { "goal": I18n.Param; "turns": I18n.Param };
  "sound": { "on": string | number | boolean };
  "status": { "luck": string | number | boolean; "gain": I18n.Param };
  "title": undefined;
  "turn": { "turn": I18n.Param; "turns": I18n.Param };
  "won": undefined;
};

export const locales: Record<string, I18n.Source> = {
  "en": () => import("./strings.en.ts"),
  "uk": () => import("./strings.uk.ts"),
};
