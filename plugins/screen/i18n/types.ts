export type Param = string | number | boolean | Message;
export type Params = { readonly [name: string]: Param };

/** What to say, in no language yet. It is plain JSON, so it can sit in state, payloads and props. */
export type Message = { readonly key: string; readonly params?: Params };

/** `text` was written by a translator and may hold inline tags. A `value` came from a param and is shown as it is. */
export type Part = { readonly kind: "text" | "value"; readonly text: string };

export type Branches = { readonly [selector: string]: CompiledMessage };
export type DateStyle = "short" | "medium" | "long" | "full";

/** An ICU placeholder. `count` is the `#` of the plural around it. */
export type Placeholder =
  | { readonly type: "value"; readonly name: string }
  | { readonly type: "count" }
  | { readonly type: "number"; readonly name: string; readonly style?: "integer" | "percent" }
  | { readonly type: "date" | "time"; readonly name: string; readonly style?: DateStyle }
  | { readonly type: "select"; readonly name: string; readonly of: Branches }
  | { readonly type: "cardinal" | "ordinal"; readonly name: string; readonly offset?: number; readonly of: Branches };

/** A message as the string compiler writes it. A string is final text: no ICU is read in it. */
export type CompiledMessage = string | readonly (string | Placeholder)[];
export type CompiledMessages = { readonly [key: string]: CompiledMessage };

/** Messages, or a function that imports a module whose default export they are. */
export type Source = CompiledMessages | (() => Promise<unknown>);

/** `tr`, typed by the `Strings` that the string compiler writes. */
export type Tr<Strings> = <Key extends keyof Strings & string>(
  key: Key,
  ...params: unknown extends Strings[Key]
    ? [params?: Params]
    : Strings[Key] extends object
      ? [params: Strings[Key]]
      : []
) => Message;

export type Config = {
  locale: string;
  /** The locale that supplies what the current one lacks. */
  fallback: string;
  /** The game's own messages by locale. They win over those of features and plugins. */
  locales: Readonly<Record<string, Source>>;
};

export type Events = { "i18n:locale-changed": { locale: string; previous: string } };

export type Api = {
  locale(): string;
  /** Loads the locale and then switches to it. Of overlapping calls, the last wins. */
  setLocale(locale: string): Promise<void>;
  /** Loads a locale without switching, so that `format` can be asked for it. */
  load(locale: string): Promise<void>;
  format(message: Message, locale?: string): Part[];
  plain(message: Message, locale?: string): string;
  /** Whether the current locale or the fallback has this key. */
  has(key: string): boolean;
  locales(): string[];
  /** Lets a plugin bring messages of its own, before the app starts. Features and the config override them. */
  add(locale: string, source: Source): void;
};
