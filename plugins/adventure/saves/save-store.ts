import { InkgateError } from "../../../src/kernel/index.ts";
import type { Archive } from "./archive.ts";
import type { Edition } from "./edition.ts";
import { decodeSave, encode, type Save, uniqueName } from "./format.ts";
import { SaveError } from "./save-error.ts";
import type { Listing, Storage } from "./types.ts";

/** How many sittings keep their last autosave. */
const SITTINGS_KEPT = 10;
const SLOT = /^[\w-]{1,40}$/;
const ID = /^([\w-]*)@(\d{1,16})-([0-9a-z]+)$/;

/** What an id tells. `writer` is one tab's stretch of play between two loads. */
type Label = { readonly id: string; readonly slot: string; readonly savedAt: number; readonly writer: string };
type Found = Label & { readonly save?: Save; readonly error?: SaveError };

export type Deps = { storage: Storage; archive: Archive; edition: Edition; now(): number };

/**
 * One profile's saves. Nothing is ever written over: each save gets a key of its own, and those that it replaces are
 * deleted afterwards by their exact keys. So neither a crash nor another tab can lose one, and no lock is needed.
 */
export class SaveStore {
  readonly archive: Archive;
  readonly #deps: Deps;
  /** The saves in slots that this app has written, loaded or listed, and may therefore replace. */
  readonly #seen = new Set<string>();
  #latestStamp = 0;

  constructor(deps: Deps) {
    this.#deps = deps;
    this.archive = deps.archive;
  }

  /** The newest first. */
  async labels(): Promise<Label[]> {
    const labels = (await this.#deps.storage.keys("saves/")).flatMap((key) => {
      const [id, slot = "", stamp, writer = ""] = ID.exec(key.slice("saves/".length)) ?? [];
      return id ? [{ id, slot, savedAt: Number(stamp), writer }] : [];
    });
    labels.sort((a, b) => b.savedAt - a.savedAt || (a.id < b.id ? 1 : -1));
    this.#latestStamp = Math.max(this.#latestStamp, labels[0]?.savedAt ?? 0);
    return labels;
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
    const passes = (later: Found, { slot, writer, save }: Found): boolean =>
      slot + later.slot === "" && later.writer === writer && !!save && (later.save?.moves ?? -1) >= save.moves;
    return all.flatMap((found, index) => {
      const later = all.slice(0, index);
      if (later.some((other) => passes(other, found))) return [];
      const displaced = found.slot !== "" && later.some(({ slot }) => slot === found.slot);
      return [listingOf(found, displaced)];
    });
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
  async write(slot: string, writer: string, save: Save, after?: number): Promise<Listing> {
    const savedAt = after === undefined ? Math.max(Math.floor(this.#deps.now()), this.#latestStamp + 1) : after + 1;
    this.#latestStamp = Math.max(this.#latestStamp, savedAt);
    const label = { id: `${slot}@${savedAt}-${writer}`, slot, savedAt, writer };
    await this.#deps.storage.set(`saves/${label.id}`, encode("save", save));
    await this.archive.send();
    return listingOf({ ...label, save }, false);
  }

  /** With no name, the lowest number that is free. */
  async writeSlot(name: string | undefined, save: Save): Promise<Listing> {
    const labels = await this.labels();
    let free = 1;
    while (labels.some(({ slot }) => slot === String(free))) free++;
    const slot = name ?? String(free);
    const listing = await this.write(slot, uniqueName(), save);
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

  delete(id: string): Promise<void> {
    return this.#deps.storage.delete(`saves/${id}`);
  }

  /** Deletes a save at the player's word, with its spares. */
  async remove(name: string, playing: string): Promise<void> {
    const all = await this.all();
    const found = all.find(({ id, slot }) => id === name || (slot === name && name !== ""));
    if (!found) return;
    const spare = ({ slot, writer, savedAt, save }: Found): boolean =>
      slot === "" &&
      writer === found.writer &&
      savedAt < found.savedAt &&
      !!save &&
      save.moves <= (found.save?.moves ?? -1);
    await this.#discard(all, (one) => one === found || spare(one), playing);
  }

  /** Keeps the last two autosaves of the latest sittings, the furthest of every playthrough, and all it cannot read. */
  async prune(playing: string): Promise<void> {
    const all = await this.all();
    const autosaves = all.filter(({ slot, save }) => slot === "" && save);
    const sittings = [...new Set(autosaves.map(({ writer }) => writer))].slice(0, SITTINGS_KEPT);
    const recent = sittings.flatMap((sitting) => autosaves.filter(({ writer }) => writer === sitting).slice(0, 2));
    const furthest = new Map<string, Found>();
    for (const found of autosaves) {
      const { playthrough, moves } = found.save as Save;
      if (moves > (furthest.get(playthrough)?.save?.moves ?? -1)) furthest.set(playthrough, found);
    }
    const kept = new Set([...recent, ...furthest.values()]);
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

function listingOf({ id, slot, savedAt, save, error }: Found, displaced: boolean): Listing {
  const kind = slot === "" ? "auto" : displaced ? "displaced" : "slot";
  const label = { id, kind, slot: slot || null, savedAt } as const;
  if (!save) return { ...label, problem: { reason: error?.reason ?? "damaged", message: error?.problem ?? "" } };
  const { scene, sceneTitle, ending, moves, playTime, thumbnail } = save;
  return { ...label, summary: { scene, sceneTitle, ending, moves, playTime, thumbnail } };
}
