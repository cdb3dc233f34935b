import { InkgateError, type PluginContext } from "../../../src/kernel/index.ts";
import { systemSource } from "../../logic/clock/index.ts";
import { type Flow, flowPlugin } from "../../logic/flow/index.ts";
import { modelPlugin } from "../../logic/model/index.ts";
import { timePlugin } from "../../logic/time/index.ts";
import { type Adventure, adventurePlugin } from "../rules/index.ts";
import { Archive } from "./archive.ts";
import { planFor } from "./arrival.ts";
import { Edition } from "./edition.ts";
import { decodeSave, encode, type Save } from "./format.ts";
import { countMoves, entryMove, entryText, Log } from "./log.ts";
import { tidyName } from "./names.ts";
import { lastMoves, positionOf } from "./position.ts";
import { createProfiles, FIRST_PROFILE } from "./profiles.ts";
import { progressOf } from "./progress.ts";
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

  function shelfOf(profile: string): SaveStore {
    const own = storageUnder(storage, `of-${profile}`);
    return new SaveStore({
      storage: own,
      archive: new Archive(lasting && own, failed),
      edition,
      now: () => clock.now(),
      progressOf: (save) => progressOf(save, arrivalDeps.fitter),
    });
  }
  let saveStore = shelfOf(FIRST_PROFILE.id);
  const table = { core: ctx, flow, store, adventure };
  const session = new Session({
    ...table,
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
        saveStore = shelfOf(profile.id);
      });
      await storage.set("profile", JSON.stringify(profile.id)).catch(failed);
      ctx.emit("saves:profile", profile);
    }),
  );

  function startAnew(seed: number | undefined, armed: boolean, between?: () => void): Promise<Loaded> {
    const position = session.firstPosition(seed ?? (crypto.getRandomValues(new Uint32Array(1))[0] as number));
    return session.open(planFor(arrivalDeps, position), { cause: "new", armed }, between);
  }

  async function open(save: Save, id?: string, latest = false): Promise<Loaded> {
    const missing = rewindLimit - countMoves(save.log.entries);
    const earlier = await saveStore.archive.before(save.playthrough, save.log, missing, ({ entries }) =>
      countMoves(entries),
    );
    const plan = planFor(arrivalDeps, positionOf(save, Log.of(save.log, earlier)));
    const upgraded = save.version !== edition.version;
    return session.open(plan, { cause: "load", armed: true, playTime: save.playTime, id, upgraded, latest });
  }

  async function load(name: string): Promise<Loaded> {
    const { save, id } = await saveStore.read(name);
    await autosave.flush();
    return open(save, id, (await saveStore.labels()).find(({ aside }) => !aside)?.id === id);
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
  async function listAnyway(): Promise<Listing[]> {
    await autosave.flush();
    return saveStore.list().catch((error: unknown) => {
      failed(error);
      return [];
    });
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
    latest: async () => lastPlayed(await listAnyway()),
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
    load: (name) => offering(() => writing.then(() => load(name)), name),
    resume: () =>
      offering(async () => {
        const listings = await listAnyway();
        const { problem } = listings[0] ?? {};
        if (problem) ctx.emit("saves:error", problem);
        const latest = lastPlayed(listings);
        return latest && load(latest.id);
      }),
    async newGame({ seed } = {}) {
      if (seed !== undefined && !Number.isSafeInteger(seed)) {
        throw new InkgateError(`newGame got the seed ${seed}.`, "Pass a whole number.");
      }
      await session.inTurn(() => startAnew(seed, true));
    },
    remove: (name) => inOrder(() => saveStore.remove(name, arrivalDeps.recorder.playthrough)),

    capture: () => encode("save", session.capture()),
    restore: (text) => offering(() => open(decodeSave(text, edition))),
    async export(name) {
      const save = name === undefined ? session.capture() : (await saveStore.read(name)).save;
      const earlier = await saveStore.archive.before(
        save.playthrough,
        save.log,
        MOST_EXPORTED,
        ({ entries }) => entries.length,
      );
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

    canRewind: () => rewindLimit > 0 && !session.heading && lastMoves(arrivalDeps.recorder, 1).length > 0,
    async rewind(moves = 1, { edits } = {}) {
      checkCount("The number of moves to rewind", moves);
      return session.inTurn(() => session.rewind(Math.min(moves, rewindLimit), edits));
    },
    past(moves) {
      const found = moves <= rewindLimit ? session.before(moves) : undefined;
      if (found?.moves !== moves || found.position.pending[0]?.kind === "start") return undefined;
      const back = moves + countMoves(found.position.pending);
      return back > rewindLimit
        ? undefined
        : { facts: arrivalDeps.adventure.facts(planFor(arrivalDeps, found.position).state.player), moves: back };
    },
    canUndoRewind: () => session.canUndoRewind,
    undoRewind: () => session.inTurn(() => session.undoRewind()),
    history({ places, edits } = {}) {
      const position = arrivalDeps.recorder.position();
      let number = position.moves + countMoves(position.pending);
      return lastMoves(position, rewindLimit, edits)
        .map(({ entry }) => ({
          number: entry.kind === "edit" ? number : number--,
          text: entryText(entry),
          ...(entry.kind === "edit" && {
            wrote: (entry.changes ?? []).map(({ group, id, to = null }) => ({ group, id, to })),
          }),
          ...(places && { in: entry.in, move: entryMove(entry) }),
        }))
        .reverse();
    },

    playTime: () => Math.round(session.playTime),
    busy: () => session.heading !== undefined,
    attach: (name, part) => attachments.attach(name, part),
    thumbnails: (draw) => attachments.drawWith(draw),
    profiles: profiles.api,
    settings: settings.api,
  };

  /** Slots are written in the order in which they were asked for. */
  let writing: Promise<unknown> = Promise.resolve();
  function inOrder<Result>(write: () => Promise<Result>): Promise<Result> {
    const result = writing.then(write);
    writing = result.catch(() => {});
    return result;
  }

  async function start(): Promise<void> {
    let empty = false;
    try {
      await Promise.all([settings.load(), profiles.load()]);
      saveStore = shelfOf(profiles.api.current().id);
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
    await Promise.all([flushed, writing]);
  }
  return { api, start, stop, lookAround: () => autosave.lookAround() };
}

function lastPlayed(listings: readonly Listing[]): Listing | undefined {
  const readable = listings.filter(({ summary }) => summary);
  return readable.find(({ aside }) => !aside) ?? readable[0];
}

function checkCount(what: string, count: number): void {
  if (!(count >= 0 && Math.floor(count) === count)) {
    throw new InkgateError(`${what} is ${count}.`, "Pass a whole number that is 0 or more.");
  }
}
