import type { Spoken } from "../../../src/adventure/index.ts";
import type { Adventure } from "../rules/index.ts";
import type { Saves } from "../saves/index.ts";
import type { Word } from "./messages.ts";

export type Deps = {
  readonly adventure: Adventure.Api;
  readonly saves: Saves.Api;
  locale(): string;
  word(word: Word): string;
  translate(line: Spoken): string;
  /** Tells the reader something, in sight and to a screen reader. */
  tell(text: string, ...actions: HTMLElement[]): void;
  /** Does something that may fail, and tells the reader if it does. */
  attempt(work: () => Promise<unknown>): void;
};
