import type { Facts, Move } from "../../../src/adventure/index.ts";
import type { Json } from "../../../src/kernel/index.ts";
import type { Clock } from "../../logic/clock/index.ts";

/** Where saves are kept: text by key. A key is segments joined by `/`. Any call may reject. */
export type Storage = {
  get(key: string): Promise<string | undefined>;
  /** All or nothing. It resolves once the text would outlive a crash. */
  set(key: string, text: string): Promise<void>;
  delete(key: string): Promise<void>;
  /** Every key that starts with `prefix`, which ends in `/`. */
  keys(prefix: string): Promise<string[]>;
  /** Called when the player saves by hand: the moment to ask that the saves never be cleared to make room. */
  persist?(): void;
  /** Whether what it takes is known to go when the browser closes. */
  readonly fleeting?: boolean;
};

export type Config = {
  /** By default IndexedDB in a browser, and memory elsewhere. */
  storage: Storage | undefined;
  autosave: boolean;
  /** How many moves can be taken back. */
  rewindLimit: number;
  /** Dates the saves and paces autosave. By default the system's clock. */
  clock: Clock.ClockSource | undefined;
};

/** Why a save was refused, or why storage failed. A menu can pick its own words by it. */
export type Reason = "damaged" | "foreign" | "newer" | "migration" | "missing" | "full" | "blocked";

/** What a menu shows of a save. */
export type Summary = {
  readonly scene: string;
  readonly sceneTitle: string;
  readonly ending: string | null;
  readonly moves: number;
  /** Milliseconds played, without pauses. */
  readonly playTime: number;
  /** An image as a data URL. */
  readonly thumbnail: string | null;
  /** What the player calls it. */
  readonly name?: string;
};

/** A stored save. It has either a `summary` or a `problem`. */
export type Listing = {
  /** What `load`, `export` and `remove` take. */
  readonly id: string;
  /** A `displaced` save stood in a slot that was written by a tab that had never seen it. */
  readonly kind: "auto" | "slot" | "displaced";
  /** The name that it was saved under. Null for an autosave. */
  readonly slot: string | null;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** It came from a file, or from a tab that another had overtaken. "Continue" passes it over until it is loaded. */
  readonly aside?: "imported" | "stale";
  readonly summary?: Summary;
  readonly problem?: { readonly reason: Reason; readonly message: string };
};

/** Something in a save that today's game has no place for. */
export type Note = {
  readonly code: "unknown-id" | "unfit-value" | "dropped-move" | "script-restarted";
  /** `vars.tide`, or the move. */
  readonly where: string;
  readonly message: string;
};
export type Loaded = { readonly notes: readonly Note[] };

/** A move that can be taken back. `number` counts from 1 since the game began, and `in` is its scene or talk. */
export type PastMove = {
  readonly number: number;
  readonly text: string;
  readonly in?: string | undefined;
  readonly move?: Move | undefined;
  /** What an edit changed. Its `number` is that of the move before it. */
  readonly wrote?: readonly { readonly group: string; readonly id: string; readonly to: Json }[];
};

export type Divergence = { readonly move: number; readonly text: string; readonly message: string };
export type Replayed = {
  /** The number of the first move that the file holds: 1 for a whole playthrough. */
  readonly from: number;
  /** How many moves played as they were recorded. */
  readonly moves: number;
  readonly diverged: Divergence | null;
};

/** What another plugin keeps beside the rules' state. */
export type Part = {
  /** It is called for each save, and as each move is made, for a rewind to come back to. */
  capture(moment: "save" | "move"): Json;
  /**
   * The game stands at the saved beat, which has yet to show. Unless `exact`, `saved` is from a nearby frame: the
   * game was played on without this part, or a rewind went far back past a load. It is `undefined` if there is none.
   */
  resume(saved: Json | undefined, exact: boolean): void;
};

export type Profile = { readonly id: string; readonly name: string };

/** Each profile has its own saves. There is always one: at first `{ id: "default", name: "" }`. */
export type ProfilesApi = {
  current(): Profile;
  list(): Promise<Profile[]>;
  /** A name has 1 to 40 characters, and differs from the others by more than letter case. */
  create(name: string): Promise<Profile>;
  rename(id: string, name: string): Promise<Profile>;
  /** Saves the running game for the old profile, and puts the game back at its start. */
  select(id: string): Promise<void>;
  /** Deletes a profile with its saves. The current one is refused. */
  remove(id: string): Promise<void>;
};

/** The player's options. They belong to the game on this device, and no load or rewind touches them. */
export type SettingsApi = {
  /** Stored settings are there once the app has started. */
  get(key: string): Json | undefined;
  all(): Readonly<Record<string, Json>>;
  /** Takes effect at once. If storage fails, `saves:error` says so. */
  set(key: string, value: Json): void;
};

export type Events = {
  /** Storage has acknowledged a write. */
  "saves:saved": Listing;
  /** The game was put at another position. */
  "saves:loaded": Loaded & { readonly cause: "load" | "rewind" | "undo" | "new" | "replay" };
  /** A write that nobody awaits has failed. Play goes on. It is sent again only after a write has worked. */
  "saves:error": { readonly reason: Reason; readonly message: string };
  /** Another tab has played on, and this is its save. Answer with `resume` or `prevail`. */
  "saves:stale": Listing;
  "saves:setting": { readonly key: string; readonly value: Json };
  "saves:profile": Profile;
};

/** A call that fails rejects with a `SaveError`, and leaves the running game and the stored saves as they were. */
export type Api = {
  /** The current profile's saves, the newest first. */
  list(): Promise<Listing[]>;
  /** What "Continue" would load: the save that was last played or loaded, and can be read. */
  latest(): Promise<Listing | undefined>;
  /** Saves this very frame. A slot's name is 1 to 40 letters, digits, `_` or `-`. With none, a new slot is taken. */
  save(slot?: string, options?: { name?: string | undefined }): Promise<Listing>;
  /** Sets what the player calls a save in a slot: any 1 to 40 characters. It gets another id. */
  rename(id: string, name: string): Promise<Listing>;
  /** Whether a move has been made that no stored save holds. Call `flush` first. */
  unsaved(): boolean;
  /** Whether this browser will forget the saves when it closes. */
  fleeting(): boolean;
  /** Makes the running game the one that "Continue" loads, though another tab has played on. */
  prevail(): Promise<void>;
  /** Takes a listing's id or a slot's name. When it refuses, the error's `fallback` is the last good autosave. */
  load(id: string): Promise<Loaded>;
  /** Loads `latest()`. With no save it does nothing, and gives nothing. */
  resume(): Promise<Loaded | undefined>;
  /** Starts again. The autosave of the game that was running is kept. */
  newGame(options?: { seed?: number }): Promise<void>;
  remove(id: string): Promise<void>;
  /** Writes what autosave has yet to write, and resolves when storage has answered. */
  flush(): Promise<void>;

  /** The running game as the text of a save file, at once and without storage. */
  capture(): string;
  /** Puts the game at the position in a save file's text, and stores nothing. */
  restore(text: string): Promise<Loaded>;
  /** A stored save, or the running game, as one file with its whole playthrough. That is also a bug report. */
  export(id?: string): Promise<{ name: string; text: string }>;
  /** Checks a file's text and stores it, by default in a new slot. It does not load it. */
  import(text: string, slot?: string): Promise<Listing>;
  /** Plays a file's playthrough again, and stops at the first move that differs. With `live`, on screen. */
  replay(text: string, options?: { live?: boolean; signal?: AbortSignal }): Promise<Replayed>;

  canRewind(): boolean;
  /** Takes back so many moves, or as many as it can, and says how many that was. */
  rewind(moves?: number, options?: { edits?: boolean }): Promise<number>;
  /** The game's facts when it last waited at `idle`, so many moves back or a few more, and how many moves that is. */
  past(moves: number): { facts: Facts; moves: number } | undefined;
  /** Whether there has been a rewind since the last move or load. */
  canUndoRewind(): boolean;
  /** Goes forward to where the last rewind came from. False if there is none to undo. */
  undoRewind(): Promise<boolean>;
  /**
   * The moves that can be taken back, the oldest first. With `places`, each has its `in` and its `move`.
   * With `edits`, here and in `rewind`, a change from outside the rules counts as a move: a cheat, for one.
   */
  history(options?: { places?: boolean; edits?: boolean }): PastMove[];

  playTime(): number;
  /** Whether a load, rewind or replay is under way. */
  busy(): boolean;
  /** Adds a part to every save, and returns how to take that back. */
  attach(name: string, part: Part): () => void;
  /** Sets who draws thumbnails, as data URLs. A save goes ahead without one if that fails. */
  thumbnails(draw: () => Promise<string | undefined>): () => void;
  profiles: ProfilesApi;
  settings: SettingsApi;
};
