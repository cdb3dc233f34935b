import type { Clock } from "../../logic/clock/index.ts";
import { type Save, uniqueName } from "./format.ts";
import type { SaveStore } from "./save-store.ts";
import type { Listing } from "./types.ts";

export type Deps = {
  readonly clock: Clock.ClockSource;
  /** What to save now, or nothing if this moment must not be kept. */
  take(): Save | undefined;
  saved(listing: Listing): void;
  failed(error: unknown): void;
  /** Another tab has saved since this one did. */
  outrun(latest: Listing): void;
};

export type Start = {
  readonly armed: boolean;
  readonly begun: boolean;
  /** The id of the save that was loaded. */
  readonly continues?: string | undefined;
  /** Whether it comes from no stored save, and so is the game to continue whatever other tabs have stored. */
  readonly fresh?: boolean;
};

/** A stale tab that nobody answers for is taken to be meant after so many moves. */
const MEANT_AFTER = 10;

/** One stretch of play between two loads. It replaces only its own autosaves, and the one that it went on from. */
type Sitting = {
  readonly saveStore: SaveStore;
  readonly writer: string;
  /** The oldest first. */
  own: { id: string; moves: number }[];
  readonly continues: string | undefined;
  /** When it last wrote. */
  stamp?: number;
  /** The latest stamp that it knows of. A later save is news from another tab. */
  knows: number | undefined;
  /** How much had been played when such a save was found. */
  outrunAt?: number | undefined;
};

/** Writes the running game after each beat, one write at a time. Beats that pass during a write share the next. */
export class Autosave {
  /** False until a game that was only booted is played, or that would be what "Continue" loads. */
  armed = false;
  readonly #deps: Deps;
  #sitting: Sitting | undefined;
  #stale = false;
  /** Whether anything but time has happened in this sitting. */
  #begun = false;
  /** The same since the last write. A tab that only stood open must not outrank one that was played. */
  #played = false;
  /** Counts moves and rewinds, and how many of them are in a save. */
  #plays = 0;
  #savedPlays = 0;
  #timer: { handle: unknown } | undefined;
  #writes = 0;
  #again = false;
  #written: Promise<void> = Promise.resolve();

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  begin(saveStore: SaveStore, { armed, begun, continues, fresh }: Start): void {
    this.#sitting = {
      saveStore,
      writer: uniqueName(),
      own: [],
      continues,
      knows: fresh ? undefined : saveStore.latestStamp,
    };
    this.#savedPlays = this.#plays;
    this.armed = armed;
    this.#begun = begun;
    this.#stale = false;
  }

  /** Whether a move has been made that no save holds. */
  get unsaved(): boolean {
    return this.#savedPlays < this.#plays;
  }

  /** Notes a move or a rewind. */
  played(): void {
    this.#plays++;
    this.touch();
  }

  /** Gives what to call once a save of this moment has been written. */
  noting(): () => void {
    const plays = this.#plays;
    return () => {
      this.#savedPlays = Math.max(this.#savedPlays, plays);
    };
  }

  /** Looks for a save that another tab has written meanwhile. Never rejects. */
  lookAround(): Promise<void> {
    const sitting = this.#sitting;
    if (sitting && this.armed) this.#written = this.#written.then(() => this.#look(sitting).catch(() => {}));
    return this.#written;
  }

  /** Makes this game the one to continue, whatever other tabs have saved. */
  prevail(): Promise<void> {
    this.#written = this.#written.then(() => {
      if (this.#sitting) this.#sitting.knows = this.#sitting.outrunAt = undefined;
      this.touch();
    });
    return this.#written.then(() => this.flush());
  }

  /** Notes that time has passed. With `due`, it is written soon. */
  tick(due: boolean): void {
    this.#stale = this.armed && this.#begun;
    if (!due || !this.#stale || this.#timer) return;
    if (this.#writes > 0) this.#again = true;
    else this.#timer = { handle: this.#deps.clock.setTimer(() => void this.flush(), 0) };
  }

  /** Notes that the player has done or seen something. */
  touch(): void {
    this.#begun = this.#played = true;
    this.tick(true);
  }

  /** Takes the save before it returns, and never rejects. */
  flush(): Promise<void> {
    if (this.#timer) this.#deps.clock.clearTimer(this.#timer.handle);
    this.#timer = undefined;
    this.#again = false;
    const sitting = this.#sitting;
    const save = this.#stale ? this.#deps.take() : undefined;
    if (!save || !sitting) return this.#written;
    const [played, noted] = [this.#played, this.noting()];
    this.#stale = this.#played = false;
    this.#writes++;
    this.#written = this.#written.then(async () => {
      try {
        await this.#write(sitting, save, played);
        noted();
      } catch (error) {
        if (sitting === this.#sitting) this.#stale = this.#played = true;
        this.#deps.failed(error);
      }
      if (--this.#writes === 0 && this.#again) this.tick(true);
    });
    return this.#written;
  }

  async #look(sitting: Sitting): Promise<void> {
    if (sitting.outrunAt !== undefined || sitting.knows === undefined) return;
    const latest = await sitting.saveStore.newsSince(sitting.knows);
    if (!latest || sitting !== this.#sitting) return;
    sitting.outrunAt = this.#plays;
    this.#deps.outrun(latest);
  }

  async #write(sitting: Sitting, save: Save, played: boolean): Promise<void> {
    const { saveStore, writer, stamp } = sitting;
    if (played) await this.#look(sitting);
    if (this.#plays - (sitting.outrunAt ?? Infinity) >= MEANT_AFTER) sitting.outrunAt = undefined;
    // A stale tab loses nothing, but Continue passes its saves over. One that only stands open stays where it was.
    const aside = sitting.outrunAt === undefined ? undefined : "stale";
    const write = (): Promise<Listing> =>
      saveStore.write("", writer, save, {
        aside,
        after: played ? undefined : (sitting.stamp ?? (sitting.knows || undefined)),
      });
    const first = stamp === undefined;
    if (first) sitting.own = await inherited(sitting);
    // A sitting has its own spare before it lets go of those of the sitting that it goes on from.
    if (first && sitting.own.length > 0) {
      const spare = await write();
      sitting.stamp = spare.savedAt;
      sitting.own.push({ id: spare.id, moves: save.moves });
    }
    const listing = await write();
    sitting.stamp = sitting.knows = listing.savedAt;
    this.#deps.saved(listing);

    // One that got further, before a rewind, is left for `prune` to judge. Of the rest, the last stays as a spare.
    const passed = sitting.own.filter(({ moves }) => moves <= save.moves);
    const rewound = passed.length < sitting.own.length;
    sitting.own = [...passed.slice(-1), { id: listing.id, moves: save.moves }];
    for (const { id } of passed.slice(0, -1)) await saveStore.delete(id);
    if (first || rewound) await saveStore.prune();
  }
}

/** The autosave that a sitting goes on from, and its spares, the oldest first. */
async function inherited({ saveStore, continues }: Sitting): Promise<Sitting["own"]> {
  const from = (await saveStore.labels()).find(({ id, slot }) => id === continues && slot === "");
  if (!from) return [];
  const earlier = await saveStore.all(({ writer, savedAt }) => writer === from.writer && savedAt <= from.savedAt);
  return earlier.flatMap(({ id, digest }) => (digest ? [{ id, moves: digest.summary.moves }] : [])).reverse();
}
