import type { CompiledMessage, Message, Params, Part } from "../../../src/messages/index.ts";

export type {
  Branches,
  CompiledMessage,
  DateStyle,
  Message,
  Param,
  Params,
  Part,
  Placeholder,
} from "../../../src/messages/index.ts";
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
