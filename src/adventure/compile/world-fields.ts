import * as v from "valibot";
import { type Fields, field, IDS, POSITIVE, SCRIPT, SIZE, TABLE, TEXT } from "../vocabulary/fields.ts";
import { CAST_LOOKS, GAME_LOOKS, ITEM_LOOKS } from "../vocabulary/looks.ts";
import type { CastSpec, GameSpec, ItemSpec, WorldSpec } from "../vocabulary/specs.ts";

export const WORLD_FIELDS: Fields<WorldSpec> = {
  scenes: IDS,
  endings: IDS,
  cast: TABLE,
  items: TABLE,
  vars: TABLE,
  verbs: field(v.union([IDS.schema, TABLE.schema] as v.GenericSchema[]), "a list of ids, or { id: { label, reply } }"),
  scripts: IDS,
  timers: IDS,
  flows: IDS,
};
export const GAME_FIELDS: Fields<GameSpec> = {
  id: field(v.pipe(v.string(), v.nonEmpty()), "a name that saves know the game by"),
  player: TEXT,
  playable: IDS,
  scenes: TABLE,
  goals: IDS,
  intro: SCRIPT,
  story: field(
    v.looseObject({ kind: v.literal("story") }),
    'what an .ink file exports: import story from "./story.ink"',
  ),
  view: SIZE,
  language: field(v.pipe(v.string(), v.check(isLanguage)), 'a language tag, such as "en" or "pt-BR"'),
  items: TABLE,
  cast: TABLE,
  replies: TABLE,
  scripts: TABLE,
  timers: TABLE,
  flows: TABLE,
  saves: TABLE,
  ...GAME_LOOKS,
};
export const CAST_FIELDS: Fields<CastSpec> = { name: TEXT, in: TEXT, speed: POSITIVE, ...CAST_LOOKS };
export const ITEM_FIELDS: Fields<ItemSpec> = { name: TEXT, in: TEXT, bag: TEXT, ...ITEM_LOOKS };

function isLanguage(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}
