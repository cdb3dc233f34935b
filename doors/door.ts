import type { Menus } from "../plugins/adventure/menus/index.ts";
import type { Adventure } from "../plugins/adventure/rules/index.ts";
import type { Saves } from "../plugins/adventure/saves/index.ts";
import type { Stage } from "../plugins/adventure/stage/index.ts";
import type { GameApp } from "../plugins/logic/index.ts";
import type { Anim } from "../plugins/screen/anim/index.ts";
import type { Assets } from "../plugins/screen/assets/index.ts";
import type { Audio } from "../plugins/screen/audio/index.ts";
import type { Effects } from "../plugins/screen/effects/index.ts";
import type { Input } from "../plugins/screen/input/index.ts";
import type { Renderer } from "../plugins/screen/renderer/index.ts";
import type { Ui } from "../plugins/screen/ui/index.ts";
import type { World } from "../plugins/screen/world/index.ts";
import {
  checkCount,
  checkKeys,
  didYouMean,
  frozenCopy,
  InkgateError,
  isRecord,
  type Json,
} from "../src/kernel/index.ts";

// What sources and commands have in common.

type Apis = {
  adventure: Adventure.Api;
  anim: Anim.Api;
  assets: Assets.Api;
  audio: Audio.Api;
  effects: Effects.Api;
  input: Input.Api;
  menus: Menus.Api;
  renderer: Renderer.Api;
  saves: Saves.Api;
  stage: Stage.Api;
  ui: Ui.Api;
  world: World.Api;
};

/** Any app. The engine's other plugins are there if the game lists them. */
export type DoorApp = GameApp & Partial<Readonly<Apis>>;

/** A plugin's api. Doors find it by name, so that they bring no plugin into a bundle. */
export function need<Name extends keyof Apis>(app: DoorApp, name: Name): Apis[Name] {
  const api = (app as Partial<Apis>)[name];
  if (api) return api as Apis[Name];
  throw new InkgateError(`This door needs the plugin "${name}".`, "List it in createApp({ plugins }).");
}

type Kinds = { string: string; number: number; boolean: boolean; json: Json };
/** The kind of each field. With a trailing `?` it can be left out. */
export type InputSchema = Readonly<Record<string, keyof Kinds | `${keyof Kinds}?`>>;
export type InputOf<Schema extends InputSchema> = {
  readonly [Key in keyof Schema as Schema[Key] extends keyof Kinds ? Key : never]: Kinds[Schema[Key] & keyof Kinds];
} & {
  readonly [Key in keyof Schema as Schema[Key] extends keyof Kinds ? never : Key]?:
    | (Schema[Key] extends `${infer Kind extends keyof Kinds}?` ? Kinds[Kind] : never)
    | undefined;
};
/** The input can be left out when every field can. */
export type InputArguments<Schema extends InputSchema> =
  Record<never, never> extends InputOf<Schema> ? [input?: InputOf<Schema>] : [input: InputOf<Schema>];

export type Door<Schema extends InputSchema> = { readonly id: string; readonly title: string; readonly input: Schema };

export function checkOneOf(what: string, value: unknown, options: readonly string[]): void {
  if (options.includes(value as string)) return;
  throw new InkgateError(`${what} is ${JSON.stringify(value)}.`, `Give one of: ${options.join(", ")}.`);
}

export function checkDoor({ id, input }: Door<InputSchema>): void {
  if (typeof id !== "string" || !/^[a-z][a-zA-Z0-9]*(\.[a-z][a-zA-Z0-9]*)+$/.test(id)) {
    const fix = 'Join two or more camelCase words with dots: "dice.rolls".';
    throw new InkgateError(`${JSON.stringify(id)} is not the id of a source or command.`, fix);
  }
  if (!isRecord(input)) throw new InkgateError(`${id} has no input schema.`, "With no fields, give input: {}.");
  const kinds = ["string", "number", "boolean", "json"].flatMap((kind) => [kind, `${kind}?`]);
  for (const [field, kind] of Object.entries(input)) checkOneOf(`The kind of ${id}'s "${field}"`, kind, kinds);
}

/** A frozen copy of an input that fits the door's schema. */
export function checkedInput<Schema extends InputSchema>(door: Door<Schema>, given: unknown = {}): InputOf<Schema> {
  const where = `The input of ${door.id}`;
  const fix = `It takes ${JSON.stringify(door.input)}.`;
  if (!isRecord(given)) throw new InkgateError(`${where} is not an object.`, fix);
  checkKeys(where, given, Object.keys(door.input));
  for (const [field, declared] of Object.entries(door.input)) {
    const [kind, value] = [declared.replace("?", ""), given[field]];
    if (value === undefined && kind === declared) throw new InkgateError(`${where} lacks "${field}".`, fix);
    if (value !== undefined && kind !== "json" && typeof value !== kind) {
      throw new InkgateError(`${where} has a "${field}" that is not a ${kind}.`, fix);
    }
  }
  return frozenCopy(given, `${door.id}: input`) as InputOf<Schema>;
}

export function lastOf<Item>(items: readonly Item[], last: number | undefined): readonly Item[] {
  if (last === undefined) return items;
  checkCount('"last"', last);
  return items.slice(Math.max(0, items.length - last));
}

export function known<Entry>(
  what: string,
  id: string,
  table: ReadonlyMap<string, Entry>,
  fix = "See sources.world.",
): Entry {
  const entry = table.get(id);
  if (entry !== undefined) return entry;
  throw new InkgateError(`There is no ${what} "${id}".`, `${didYouMean(id, table.keys())}${fix}`);
}

/** The entity of a keyed element of the interface, else of a projected item with that key. */
export function entityOf(app: DoorApp, key: string): World.Entity | undefined {
  return (
    app.ui?.find(key) ??
    need(app, "world")
      .entities()
      .find(({ address }) => address?.key === key)?.entity
  );
}
