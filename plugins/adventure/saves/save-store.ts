import { InkgateError } from "../../../src/kernel/index.ts";
import type { Archive } from "./archive.ts";
import type { Edition } from "./edition.ts";
import { decodeSave, encode, type Save, UNIQUE_LENGTH, uniqueName } from "./format.ts";
import { furthest, lead, type Progress } from "./progress.ts";
import { SaveError } from "./save-error.ts";
import type { Listing, Storage } from "./types.ts";

/** How many sittings keep their last autosave. */
const SITTINGS_KEPT = 10;
const SLOT = /^[\w-]{1,40}$/;
const ID = /^([\w-]*)@(\d{1,16})-([0-9a-z]+)$/;

/** Why a save is not one that was played when it was stored. It stands before the writer in the id. */
const ASIDES = ["imported", "stale"] as const;
type Aside = (typeof ASIDES)[number];

/** What an id tells. `writer` is one tab's stretch of play between two loads. */
type Label = {
  readonly id: string;
  readonly slot: string;
  readonly savedAt: number;
  readonly writer: string;
  readonly aside: Aside | undefined;
};
type Found = Label & { readonly save?: Save; readonly error?: SaveError };
type Writing = { readonly after?: number | undefined; readonly aside?: Aside | undefined };

export type Deps = {
  storage: Storage;
  archive: Archive;
  edition: Edition;
  now(): number;
  progressOf(save: Save): Progress;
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
  readonly #progress = new WeakMap<Found, Progress>();
  #latestStamp = 0;

  constructor(deps: Deps) {
    this.#deps = deps;
    this.archive = deps.archive;
  }

  get latestStamp(): number {
    return this.#latestStamp;
  }

  /** The newest first. */
  async labels(): Promise<Label[]> {
    const labels = (await this.#deps.storage.keys("saves/")).flatMap((key) => {
      const [id, slot = "", stamp, name = ""] = ID.exec(key.slice("saves/".length)) ?? [];
      const aside = ASIDES.find((one) => one === name.slice(0, -UNIQUE_LENGTH));
      return id ? [{ id, slot, savedAt: Number(stamp), writer: name.slice(aside?.length), aside }] : [];
    });
    labels.sort((a, b) => b.savedAt - a.savedAt || (a.id < b.id ? 1 : -1));
    this.#latestStamp = Math.max(this.#latestStamp, labels[0]?.savedAt ?? 0);
    return labels;
  }

  /** The save that was last played, if another app has written it since a stamp. */
  async newsSince(stamp: number): Promise<Listing | undefined> {
    const label = (await this.labels()).find(({ aside }) => !aside);
    if (!label || label.savedAt <= stamp || this.#writers.has(label.writer)) return undefined;
    const found = await this.#find(label);
    return found?.save ? listingOf(found, false) : undefined;
  }

  async #find(label: Label): Promise<Found | undefined> {
    const text = await this.#deps.storage.get(`saves/${label.id}`);
    try {
      return text === undefined ? undefined : { ...label, save: decodeSave(text, this.#deps.edition) };
    } catch (error) {
      if (error instanceof SaveError) return { ...label, error };
      throw error;
    }
  }

  /** Reads saves. If another tab replaced one meanwhile, it looks again, so as to miss neither the old nor the new. */
  async all(wanted: (label: Label) => boolean = () => true): Promise<Found[]> {
    for (let tries = 3; ; tries--) {
      const found = await Promise.all((await this.labels()).filter(wanted).map((label) => this.#find(label)));
      if (tries === 0 || !found.includes(undefined)) return found.filter((one) => one !== undefined);
    }
  }

  /** An autosave that a later one of the same sitting has passed is a spare. It shows only if that one is damaged. */
  async list(): Promise<Listing[]> {
    const all = await this.all();
    return all.flatMap((found, index) => {
      const later = all.slice(0, index);
      if (this.#passedBy(found, all).length > 0) return [];
      const displaced = found.slot !== "" && later.some(({ slot }) => slot === found.slot);
      return [listingOf(found, displaced)];
    });
  }

  /** The later autosaves of its sitting that make one needless. After a rewind, more moves alone do not. */
  #passedBy(found: Found, all: readonly Found[]): Found[] {
    const { slot, writer, save } = found;
    if (slot !== "" || !save) return [];
    const later = all.slice(0, all.indexOf(found)).filter((other) => other.slot === "" && other.writer === writer);
    const further = (other: Found): boolean =>
      later.length === 1 || lead(this.#progressOf(other), this.#progressOf(found)) >= 0;
    return later.filter((other) => (other.save?.moves ?? -1) >= save.moves && further(other));
  }

  #progressOf(found: Found): Progress {
    const progress = this.#progress.get(found) ?? this.#deps.progressOf(found.save as Save);
    this.#progress.set(found, progress);
    return progress;
  }

  /** Notes that the player has been shown these, and so knows what saving to their slots replaces. */
  see(listings: readonly Listing[]): void {
    for (const { id, kind, summary } of listings) if (kind === "slot" && summary) this.#seen.add(id);
  }

  /** The save under an id, or in a slot. */
  async read(name: string): Promise<Label & { save: Save }> {
    const [found] = await this.all(({ id, slot }) => id === name || (slot === name && name !== ""));
    if (!found)
      throw new SaveError("missing", `There is no save "${name}".`, "saves.list() gives those that there are.");
    if (!found.save) throw found.error;
    if (found.slot !== "") this.#seen.add(found.id);
    return { ...found, save: found.save };
  }

  /**
   * With `""` as the slot, an autosave. It is stamped as the latest of all, whatever the device's clock says, or else
   * just `after` another stamp.
   */
  async write(slot: string, writer: string, save: Save, { after, aside }: Writing = {}): Promise<Listing> {
    const savedAt = after === undefined ? Math.max(Math.floor(this.#deps.now()), this.#latestStamp + 1) : after + 1;
    this.#latestStamp = Math.max(this.#latestStamp, savedAt);
    this.#writers.add(writer);
    const label = { id: `${slot}@${savedAt}-${aside ?? ""}${writer}`, slot, savedAt, writer, aside };
    await this.#deps.storage.set(`saves/${label.id}`, encode("save", save));
    await this.archive.send();
    return listingOf({ ...label, save }, false);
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
        .then((old) => old?.save && this.delete(label.id))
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
  async remove(name: string, playing: string): Promise<void> {
    const all = await this.all();
    const found = all.find(({ id, slot }) => id === name || (slot === name && name !== ""));
    if (!found) return;
    await this.#discard(all, (one) => one === found || this.#passedBy(one, all).includes(found), playing);
  }

  /** Keeps the last two autosaves of the latest sittings, the furthest of every playthrough, and all it cannot read. */
  async prune(playing: string): Promise<void> {
    const all = await this.all();
    const autosaves = all.filter(({ slot, save }) => slot === "" && save);
    const sittings = [...new Set(autosaves.map(({ writer }) => writer))].slice(0, SITTINGS_KEPT);
    const recent = sittings.flatMap((sitting) => autosaves.filter(({ writer }) => writer === sitting).slice(0, 2));
    const listed = autosaves.filter((found) => this.#passedBy(found, all).length === 0);
    const best = [...new Set(listed.map(({ save }) => save?.playthrough))].flatMap((playthrough) =>
      furthest(
        listed.filter(({ save }) => save?.playthrough === playthrough),
        (found) => this.#progressOf(found),
      ),
    );
    const kept = new Set([...recent, ...best]);
    await this.#discard(all, (one) => autosaves.includes(one) && !kept.has(one), playing);
  }

  async #discard(all: readonly Found[], unwanted: (found: Found) => boolean, playing: string): Promise<void> {
    const gone = all.filter(unwanted);
    for (const { id } of gone) await this.delete(id);
    const left = all.filter((found) => !gone.includes(found));
    if (gone.length === 0 || left.some(({ save }) => !save)) return;
    await this.archive.keepOnly(new Set([playing, ...left.map(({ save }) => save?.playthrough ?? "")]));
  }
}

export function checkSlot(slot: string | undefined): void {
  if (slot === undefined || (typeof slot === "string" && SLOT.test(slot))) return;
  throw new InkgateError(`${JSON.stringify(slot)} cannot name a slot.`, 'Use 1 to 40 letters, digits, "_" or "-".');
}

function listingOf({ id, slot, savedAt, aside, save, error }: Found, displaced: boolean): Listing {
  const kind = slot === "" ? "auto" : displaced ? "displaced" : "slot";
  const label = { id, kind, slot: slot || null, savedAt, ...(aside && { aside }) } as const;
  if (!save) return { ...label, problem: { reason: error?.reason ?? "damaged", message: error?.problem ?? "" } };
  const { scene, sceneTitle, ending, moves, playTime, thumbnail, name } = save;
  return { ...label, summary: { scene, sceneTitle, ending, moves, playTime, thumbnail, ...(name && { name }) } };
}
