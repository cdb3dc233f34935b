import type { Json, Patch } from "../../../src/kernel/index.ts";

export type { Json, Patch };

/** The seed, and the 32-bit state of each stream that has been drawn from. */
export type RngState = { readonly seed: number; readonly streams: Readonly<Record<string, number>> };
/** `dueAt` is the moment of the alarm, while one is set. */
export type SaveDoc = { readonly player: Json; readonly rng: RngState; readonly dueAt?: number };
export type Snapshot = { readonly player: Json; readonly rng: RngState; readonly session: Json };
/** One commit. `number` counts them all, and `patches` are those that `apply` was given for it. */
export type Revision = { readonly number: number; readonly patches: readonly Patch[]; readonly state: Snapshot };
/** A part that is left out stays as it is. */
export type GivenState = { player: Json; session?: Json | undefined; rng?: RngState | undefined };
export type Root = keyof Snapshot;

/** `doc` is rooted at the save document, `session` at the session tree. */
export type Changes = { readonly doc: readonly Patch[]; readonly session: readonly Patch[] };

/** Whole numbers only, so every machine draws the same. */
export type RngStream = {
  int(maxExclusive: number): number;
  range(min: number, maxInclusive: number): number;
  pick<Item>(items: readonly Item[]): Item;
  weighted<Entry extends { readonly weight: number }>(table: readonly Entry[]): Entry;
  chance(numerator: number, denominator: number): boolean;
};
export type RngView = { stream(id: string): RngStream };

/** `player` and `session` are drafts, opened when first read. Nothing shows in the store before `commit`. */
export type Transaction = {
  readonly player: Json;
  readonly session: Json;
  readonly rng: RngView;
  commit(): Changes;
  discard(): void;
};

export type PlayerStateProvider = {
  load(): Promise<{ state: Json; version: number } | null>;
  commit(patches: readonly Patch[], version: number): void;
  commitDurable(patches: readonly Patch[], txId: string, version: number): Promise<void>;
  flush(): Promise<void>;
};

/** Turns a whole save document of version `from` into one of the next version. */
export type Migration = { readonly from: number; up(state: Json): Json };

export type Config = {
  playerProvider: PlayerStateProvider | undefined;
  initialPlayer: Json;
  initialSession: Json;
  /** The seed of a new player. With "from-save" it is drawn by chance. A save keeps its own. */
  seed: "from-save" | number;
  schemaVersion: number;
  migrations: readonly Migration[];
};

export type Cause = "edge" | "rollback" | "restore" | "load";
export type Events = { "model:committed": { roots: readonly Root[]; cause: Cause } };

export type Store = {
  /** Gives the moment of the alarm that was saved. */
  load(): Promise<number | undefined>;
  /** The committed state, frozen. Branches that a commit did not touch keep their identity. */
  snapshot(): Snapshot;
  /** The committed state without the cost of freezing it. */
  current(): Snapshot;
  /** The last commit. It costs nothing until its state is read. */
  revision(): Revision;
  /** The state that `rollback` returns to. */
  restPoint(): Snapshot;
  begin(): Transaction;
  /** Commits patches of the save document, for a writer that knows them. They must not change afterwards. */
  apply(patches: readonly Patch[]): Changes;
  /** Saves the alarm with the next rest point. */
  keepAlarm(dueAt: number | undefined): void;
  markRest(): void;
  markBarrier(txId: string): Promise<void>;
  rollback(): void;
  restore(state: GivenState): void;
  /** Restores a state as it is, with no check and no copy. It must be complete, and never change. */
  adopt(state: Snapshot): void;
  /** The state that `restore` would put in place. It throws what `restore` would throw. */
  checked(state: GivenState): Snapshot;
  flush(): Promise<void>;
  /** Lets a plugin fill in what it needs in each player tree that is new, loaded or restored. */
  completeWith(complete: (player: Json) => Json): void;
  /** Lets a plugin refuse what a draft has written, by throwing. Nothing of that draft is then committed. */
  guardWith(guard: (patches: readonly Patch[]) => void): void;
};

/** All that the screen gets of the store. */
export type ReadOnlyStore = Pick<Store, "snapshot" | "current">;

export type Api = { store: Store; rng: { peek(id: string): number | undefined } };
