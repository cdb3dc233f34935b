import { InkgateError, isRecord } from "../../../src/kernel/index.ts";
import { Archive, type Tail } from "./archive.ts";
import type { Edition } from "./edition.ts";
import { decodeSave, encode, type Save, uniqueName } from "./format.ts";
import type { Progress } from "./progress.ts";
import { needless, passedBy } from "./retention.ts";
import { SaveError } from "./save-error.ts";
import { parsed } from "./settings.ts";
import {
  type Aside,
  digestOf,
  type Found,
  isNamed,
  type Label,
  labelOf,
  listingOf,
  parseLabel,
} from "./stored-save.ts";
import type { Listing, Storage } from "./types.ts";

/** How often to look again for a save that another tab replaces between listing and reading it. */
const TRIES = 3;
const SLOT = /^[\w-]{1,40}$/;

type Writing = { readonly after?: number | undefined; readonly aside?: Aside | undefined };

export type Deps = {
  readonly storage: Storage;
  /** Whether the storage outlives the app, and so is worth a log. */
  readonly lasting: boolean;
  readonly edition: Edition;
  readonly rewindLimit: number;
  now(): number;
  progressOf(save: Save): Progress;
  /** The log of the running game. */
  playing(): Tail;
  failed(error: unknown): void;
};

/**
 * One profile's saves. Nothing is ever written over: each save gets a key of its own, and those that it replaces are
 * deleted afterwards by their exact keys. So neither a crash nor another tab can lose one, and no lock is needed.
 */
export class SaveStore {
  readonly archive: Archive;
  readonly #deps: Deps;
  /** The saves in slots that this app has written, loaded or listed, and may therefore replace. */
  readonly #seen = new Set<string>();
  readonly #writers = new Set<string>();
  /** What each save was found to be, so that only a new or changed text is decoded. */
  readonly #known = new Map<string, { text: string; found: Found }>();
  #latestStamp = 0;

  constructor(deps: Deps) {
    this.#deps = deps;
    const { storage, lasting, rewindLimit, failed } = deps;
    this.archive = new Archive({
      storage: lasting ? storage : undefined,
      rewindLimit,
      failed,
      tails: () => this.#tails(),
    });
  }

  get latestStamp(): number {
    return this.#latestStamp;
  }

  /** The newest first. */
  async labels(): Promise<Label[]> {
    const keys = await this.#deps.storage.keys("saves/");
    const labels = keys.flatMap((key) => parseLabel(key.slice("saves/".length)) ?? []);
    const ids = new Set(labels.map(({ id }) => id));
    for (const id of this.#known.keys()) if (!ids.has(id)) this.#known.delete(id);
    labels.sort((a, b) => b.savedAt - a.savedAt || (a.id < b.id ? 1 : -1));
    this.#latestStamp = Math.max(this.#latestStamp, labels[0]?.savedAt ?? 0);
    return labels;
  }

  /** The save that was last played, if another app has written it since a stamp. */
  async newsSince(stamp: number): Promise<Listing | undefined> {
    const label = (await this.labels()).find(({ aside }) => !aside);
    if (!label || label.savedAt <= stamp || this.#writers.has(label.writer)) return undefined;
    const found = await this.#find(label);
    return found?.digest ? listingOf(found) : undefined;
  }

  async #find(label: Label): Promise<Found | undefined> {
    const text = await this.#deps.storage.get(`saves/${label.id}`);
    if (text === undefined) return undefined;
    const known = this.#known.get(label.id);
    if (known?.text === text) return known.found;
    const found = this.#examine(label, text);
    this.#known.set(label.id, { text, found });
    return found;
  }

  #examine(label: Label, text: string): Found {
    try {
      const save = decodeSave(text, this.#deps.edition);
      return {
        ...label,
        digest: { ...digestOf(save), ...(label.slot === "" && { progress: this.#deps.progressOf(save) }) },
      };
    } catch (error) {
      if (error instanceof SaveError) return { ...label, error };
      throw error;
    }
  }

  /** Reads saves. If another tab replaced one meanwhile, it looks again, so as to miss neither the old nor the new. */
  async all(wanted: (label: Label) => boolean = () => true): Promise<Found[]> {
    for (let tries = TRIES; ; tries--) {
      const found = await Promise.all((await this.labels()).filter(wanted).map((label) => this.#find(label)));
      if (tries === 0 || !found.includes(undefined)) return found.filter((one) => one !== undefined);
    }
  }

  /** An autosave that a later one of the same sitting has passed is a spare. It shows only if that one is damaged. */
  async list(): Promise<Listing[]> {
    const all = await this.all();
    return all.flatMap((found, index) => {
      const later = all.slice(0, index);
      if (passedBy(found, all).length > 0) return [];
      const displaced = found.slot !== "" && later.some(({ slot }) => slot === found.slot);
      return [listingOf(found, displaced)];
    });
  }

  /** Makes a save the one to continue, until a newer one is written. */
  choose({ slot, savedAt }: Label): Promise<void> {
    return this.#deps.storage.set("loaded", JSON.stringify({ slot, savedAt, latest: this.#latestStamp }));
  }

  /** Of these listings, the one that was last played or chosen, and can be read. */
  async lastPlayed(listings: readonly Listing[]): Promise<Listing | undefined> {
    const readable = listings.filter(({ summary }) => summary);
    const newest = readable.find(({ aside }) => !aside);
    const choice = readable.length > 1 && parsed(await this.#deps.storage.get("loaded"));
    const stands = isRecord(choice) && (newest?.savedAt ?? 0) <= Number(choice.latest);
    const chosen =
      stands && readable.find(({ slot, savedAt }) => (slot ?? "") === choice.slot && savedAt === choice.savedAt);
    return chosen || (newest ?? readable[0]);
  }

  /** Notes that the player has been shown these, and so knows what saving to their slots replaces. */
  see(listings: readonly Listing[]): void {
    for (const { id, kind, summary } of listings) if (kind === "slot" && summary) this.#seen.add(id);
  }

  /** The save under an id, or in a slot. */
  async read(name: string): Promise<Label & { save: Save }> {
    for (let tries = TRIES; tries > 0; tries--) {
      const label = (await this.labels()).find((one) => isNamed(one, name));
      if (!label) break;
      const text = await this.#deps.storage.get(`saves/${label.id}`);
      if (text === undefined) continue;
      const save = decodeSave(text, this.#deps.edition);
      if (label.slot !== "") this.#seen.add(label.id);
      return { ...label, save };
    }
    throw new SaveError("missing", `There is no save "${name}".`, "saves.list() gives those that there are.");
  }

  /**
   * With `""` as the slot, an autosave. It is stamped as the latest of all, whatever the device's clock says, or else
   * just `after` another stamp.
   */
  async write(slot: string, writer: string, save: Save, { after, aside }: Writing = {}): Promise<Listing> {
    const savedAt = after === undefined ? Math.max(Math.floor(this.#deps.now()), this.#latestStamp + 1) : after + 1;
    this.#latestStamp = Math.max(this.#latestStamp, savedAt);
    this.#writers.add(writer);
    const [label, text] = [labelOf({ slot, savedAt, writer, aside }), encode("save", save)];
    await this.archive.withRoom(() => this.#deps.storage.set(`saves/${label.id}`, text));
    await this.archive.send();
    return listingOf({ ...label, digest: digestOf(save) });
  }

  /** With no name, the lowest number that is free. */
  async writeSlot(name: string | undefined, save: Save, aside?: Aside): Promise<Listing> {
    const labels = await this.labels();
    let free = 1;
    while (labels.some(({ slot }) => slot === String(free))) free++;
    const slot = name ?? String(free);
    const listing = await this.write(slot, uniqueName(), save, { aside });
    for (const label of labels.filter((label) => label.slot === slot && this.#seen.has(label.id))) {
      // The new save is safe by now. An old one that cannot be read or deleted is listed as displaced.
      await this.#find(label)
        .then((old) => old?.digest && this.delete(label.id))
        .catch(() => {});
      this.#seen.delete(label.id);
    }
    this.#seen.add(listing.id);
    return listing;
  }

  /** Stores a save again under what the player calls it, with the date that it had. */
  async rename(idOrSlot: string, name: string): Promise<Listing> {
    const { id, slot, savedAt, aside, save } = await this.read(idOrSlot);
    if (slot === "") throw new InkgateError("An autosave has no name.", "Load it, and save it to a slot.");
    const listing = await this.write(slot, uniqueName(), { ...save, name }, { after: savedAt - 1, aside });
    await this.delete(id);
    this.#seen.add(listing.id);
    return listing;
  }

  delete(id: string): Promise<void> {
    return this.#deps.storage.delete(`saves/${id}`);
  }

  /** Deletes a save at the player's word, with its spares. */
  async remove(name: string): Promise<void> {
    const all = await this.all();
    const found = all.find((one) => isNamed(one, name));
    if (found) await this.#discard(all.filter((one) => one === found || passedBy(one, all).includes(found)));
  }

  async prune(): Promise<void> {
    await this.#discard(needless(await this.all()));
  }

  async #discard(saves: readonly Label[]): Promise<void> {
    for (const { id } of saves) await this.delete(id);
    if (saves.length > 0) await this.archive.sweep();
  }

  async #tails(): Promise<Tail[] | undefined> {
    const all = await this.all();
    if (all.some(({ error }) => error?.reason === "newer")) return undefined;
    return [...all.flatMap(({ digest }) => digest?.tail ?? []), this.#deps.playing()];
  }
}

export function checkSlot(slot: string | undefined): void {
  if (slot === undefined || (typeof slot === "string" && SLOT.test(slot))) return;
  throw new InkgateError(`${JSON.stringify(slot)} cannot name a slot.`, 'Use 1 to 40 letters, digits, "_" or "-".');
}
