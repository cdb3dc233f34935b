import { checkCount, InkgateError, type PluginContext } from "../../../src/kernel/index.ts";
import { systemSource } from "../../logic/clock/index.ts";
import { type Flow, flowPlugin } from "../../logic/flow/index.ts";
import { modelPlugin } from "../../logic/model/index.ts";
import { timePlugin } from "../../logic/time/index.ts";
import { type Adventure, adventurePlugin } from "../rules/index.ts";
import { planFor } from "./arrival.ts";
import { Edition } from "./edition.ts";
import { decodeSave, encode, type Save } from "./format.ts";
import { Log } from "./log.ts";
import { tidyName } from "./names.ts";
import { positionOf } from "./position.ts";
import { createProfiles, FIRST_PROFILE } from "./profiles.ts";
import { progressOf } from "./progress.ts";
import { createQueue } from "./queue.ts";
import { createRewind } from "./rewind.ts";
import { SaveError, storageError } from "./save-error.ts";
import { checkSlot, SaveStore } from "./save-store.ts";
import { Session } from "./session.ts";
import { createSettings } from "./settings.ts";
import { indexedDbStorage } from "./storage/indexed-db.ts";
import { memoryStorage } from "./storage/memory.ts";
import { storageUnder } from "./storage/storage-under.ts";
import type { Api, Config, Events, Listing, Loaded } from "./types.ts";

/** How many entries of the log an exported file holds at most, which keeps it within the size that can be read. */
const MOST_EXPORTED = 250_000;

export type SavesLife = { api: Api; lookAround(): Promise<void>; start(): Promise<void>; stop(): Promise<void> };

export function createSaves(ctx: PluginContext<Config, unknown, Events & Flow.Events & Adventure.Events>): SavesLife {
  const { config } = ctx;
  const [flow, time, adventure] = [ctx.require(flowPlugin), ctx.require(timePlugin), ctx.require(adventurePlugin)];
  const { store } = ctx.require(modelPlugin);
  const edition = new Edition(adventure.program);
  checkCount("pluginConfigs.saves.rewindLimit", config.rewindLimit);
  const rewindLimit = edition.rewinds ? config.rewindLimit : 0;
  const clock = config.clock ?? systemSource;
  const browser = typeof document !== "undefined" || "indexedDB" in globalThis;
  const lasting = config.storage ?? (browser ? indexedDbStorage() : undefined);
  const storage = storageUnder(lasting ?? memoryStorage(), edition.id);
  const stopping = new AbortController();
  // The browser opens its database while the plugins before this one start. A failure is met in `start`.
  if (lasting && !config.storage) storage.get("profile").catch(() => {});

  let complained = false;
  function failed(error: unknown): void {
    const { reason, message } = storageError(error);
    if (!complained) ctx.emit("saves:error", { reason, message });
    complained = true;
  }
  function saved(listing: Listing): Listing {
    complained = false;
    ctx.emit("saves:saved", listing);
    return listing;
  }

  function storeOf(profile: string): SaveStore {
    return new SaveStore({
      storage: storageUnder(storage, `of-${profile}`),
      lasting: lasting !== undefined,
      edition,
      rewindLimit,
      failed,
      now: () => clock.now(),
      progressOf: (save) => progressOf(save, arrivalDeps.fitter),
      playing: () => ({ playthrough: arrivalDeps.recorder.playthrough, log: arrivalDeps.recorder.log.tail() }),
    });
  }
  let saveStore = storeOf(FIRST_PROFILE.id);
  /** Slots are written, renamed and removed in the order in which that was asked for. */
  const inOrder = createQueue();
  const slotsWritten = (): Promise<void> => inOrder(() => {});
  const session = new Session({
    core: ctx,
    flow,
    store,
    adventure,
    events: ctx,
    config,
    time,
    clock,
    edition,
    saved,
    failed,
    saveStore: () => saveStore,
  });
  const { arrivalDeps, autosave, attachments } = session;
  const settings = createSettings(storage, {
    failed,
    changed: (key, value) => ctx.emit("saves:setting", { key, value }),
  });
  const profiles = createProfiles(storage, (profile, commit) =>
    session.inTurn(async () => {
      await startAnew(undefined, false, () => {
        commit();
        saveStore = storeOf(profile.id);
      });
      await storage.set("profile", JSON.stringify(profile.id)).catch(failed);
      ctx.emit("saves:profile", profile);
    }),
  );

  function startAnew(seed: number | undefined, armed: boolean, between?: () => void): Promise<Loaded> {
    const position = session.firstPosition(seed ?? (crypto.getRandomValues(new Uint32Array(1))[0] as number));
    return session.open(planFor(arrivalDeps, position), { cause: "new", armed }, between);
  }

  async function open(save: Save, id?: string): Promise<Loaded> {
    const plan = planFor(arrivalDeps, positionOf(save, Log.of(save.log, await saveStore.archive.rewindable(save))));
    const upgraded = save.version !== edition.version;
    return session.open(plan, { cause: "load", armed: true, playTime: save.playTime, id, upgraded });
  }

  async function load(name: string): Promise<Loaded> {
    await slotsWritten();
    const { save, ...label } = await saveStore.read(name);
    // The game that is left is stored first, so that it does not count as newer than the choice.
    await autosave.flush();
    const loaded = await open(save, label.id);
    await saveStore.choose(label).catch(failed);
    return loaded;
  }

  async function resume(): Promise<Loaded | undefined> {
    await slotsWritten();
    const { newest, latest } = await survey();
    if (newest?.problem) ctx.emit("saves:error", newest.problem);
    return latest && open((await saveStore.read(latest.id)).save, latest.id);
  }

  /** Adds the last good autosave to a refusal. */
  async function offering<Result>(work: () => Promise<Result>, refused?: string): Promise<Result> {
    try {
      return await session.inTurn(work);
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      const listings = await saveStore.list().catch(() => []);
      error.fallback = listings.find(({ id, kind, summary }) => kind === "auto" && summary && id !== refused);
      throw error;
    }
  }

  /** A title screen must come up even if storage is blocked. */
  async function survey(): Promise<{ newest?: Listing | undefined; latest?: Listing | undefined }> {
    await autosave.flush();
    try {
      const listings = await saveStore.list();
      return { newest: listings[0], latest: await saveStore.lastPlayed(listings) };
    } catch (error) {
      failed(error);
      return {};
    }
  }

  async function flush(): Promise<void> {
    await Promise.all([autosave.flush(), settings.flush(), saveStore.archive.send()]);
  }

  const api: Api = {
    flush,
    async list() {
      await autosave.flush();
      const listings = await saveStore.list();
      saveStore.see(listings);
      return listings;
    },
    latest: async () => (await survey()).latest,
    async save(slot, options = {}) {
      checkSlot(slot);
      const name = options.name === undefined ? undefined : tidyName(options.name, "save");
      lasting?.persist?.();
      const [save, to, picture, noted] = [session.capture(), saveStore, attachments.thumbnail(), autosave.noting()];
      const listing = await inOrder(async () => to.writeSlot(slot, { ...save, name, thumbnail: await picture }));
      noted();
      return saved(listing);
    },
    rename: (id, name) => inOrder(() => saveStore.rename(id, tidyName(name, "save"))),
    unsaved: () => autosave.unsaved,
    fleeting: () => lasting?.fleeting === true,
    prevail: () => autosave.prevail(),
    load: (name) => offering(() => load(name), name),
    resume: () => offering(resume),
    async newGame({ seed } = {}) {
      if (seed !== undefined && !Number.isSafeInteger(seed)) {
        throw new InkgateError(`newGame got the seed ${seed}.`, "Pass a whole number.");
      }
      await session.inTurn(() => startAnew(seed, true));
    },
    remove: (name) => inOrder(() => saveStore.remove(name)),

    capture: () => encode("save", session.capture()),
    restore: (text) => offering(() => open(decodeSave(text, edition))),
    async export(name) {
      const save = name === undefined ? session.capture() : (await saveStore.read(name)).save;
      const earlier = await saveStore.archive.before(save, MOST_EXPORTED, ({ entries }) => entries.length);
      const log = { previous: (earlier[0]?.[1] ?? save.log).previous, entries: Log.of(save.log, earlier).entries };
      const stem = `${edition.id}-${save.scene}-${save.moves}`.replace(/[^\p{L}\p{N}_-]+/gu, "-");
      return { name: `${stem}.save.json`, text: encode("save", { ...save, log }) };
    },
    async import(text, slot) {
      checkSlot(slot);
      const [save, to] = [decodeSave(text, edition), saveStore];
      planFor(arrivalDeps, positionOf(save));
      const log = Log.of(save.log);
      log.settle({ keepMoves: 0, store: (name, chunk) => to.archive.store(save.playthrough, name, chunk) });
      return saved(await inOrder(() => to.writeSlot(slot, { ...save, log: log.tail() }, "imported")));
    },
    replay: (text, { live = false, signal } = {}) =>
      session.inTurn(async () => {
        const { replay } = await import("./replay.ts");
        const save = decodeSave(text, edition);
        const position = positionOf(save);
        planFor(arrivalDeps, position);
        void autosave.flush();
        const signals = AbortSignal.any(signal ? [signal, stopping.signal] : [stopping.signal]);
        try {
          return await session.during(position, () => replay(arrivalDeps, position, { time, live, signal: signals }));
        } finally {
          session.sit({ armed: false, begun: false }, save.playTime);
          ctx.emit("saves:loaded", { cause: "replay", notes: [] });
        }
      }),

    ...createRewind(session, rewindLimit),

    playTime: () => Math.round(session.playTime),
    busy: () => session.heading !== undefined,
    attach: (name, part) => attachments.attach(name, part),
    thumbnails: (draw) => attachments.drawWith(draw),
    profiles: profiles.api,
    settings: settings.api,
  };

  async function start(): Promise<void> {
    let empty = false;
    try {
      await Promise.all([settings.load(), profiles.load()]);
      saveStore = storeOf(profiles.api.current().id);
      empty = (await saveStore.labels()).length === 0;
    } catch (error) {
      failed(error);
    }
    session.sit({ armed: config.autosave && empty, begun: false }, 0);
  }

  async function stop(): Promise<void> {
    stopping.abort();
    const flushed = flush();
    autosave.armed = false;
    await Promise.all([flushed, slotsWritten()]);
  }
  return { api, start, stop, lookAround: () => autosave.lookAround() };
}
