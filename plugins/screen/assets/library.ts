import { type Core, didYouMean, InkgateError, messageOf } from "../../../src/kernel/index.ts";
import { listen } from "../world/index.ts";
import { type Bundle, Catalogue, type Entry, keysOf } from "./catalogue.ts";
import { canDecode, decodeImage, homeUrl, mayPass, readUrl, urlOf } from "./read-file.ts";
import { createRetries } from "./retries.ts";
import type { Api, Bundles, Config, Events, ImageInfo, Manifest, ManifestFile, Progress } from "./types.ts";

const MB = 1024 * 1024;
/** The side of the placeholder for an image whose size nobody knows. */
const PLACEHOLDER_SIDE = 32;

export type Library = { api: Api; start(declared: readonly Bundles[]): Promise<void>; stop(): void };

const isSettled = ({ status }: Entry): boolean => status === "ready" || status === "missing";
const sizeOf = (entries: readonly Entry[]): number => entries.reduce((sum, { size }) => sum + size, 0);

export function createLibrary(config: Config, core: Core<Events>, wake: () => void): Library {
  const catalogue = new Catalogue();
  const { bundles, entries } = catalogue;
  const listeners = new Set<(key: string) => void>();
  const keepers = new Set<() => Iterable<string>>();
  const reported = new Set<string>();
  const pending = new Set<Promise<void>>();
  const stopped = new AbortController();
  const read = (url: string): Promise<Uint8Array<ArrayBuffer>> => (config.read ?? readUrl)(url, stopped.signal);
  async function readFile({ path, offset, bytes = 0 }: ManifestFile): Promise<Uint8Array<ArrayBuffer>> {
    const url = urlOf(path, base());
    if (offset === undefined) return read(url);
    const got = await (config.read ? read(url) : readUrl(url, stopped.signal, `bytes=${offset}-${offset + bytes - 1}`));
    return got.length === bytes ? got : got.slice(offset, offset + bytes);
  }
  const manifestUrl = typeof config.manifest === "string" ? config.manifest : undefined;
  const base = (): string => new URL(config.baseUrl?.replace(/\/?$/, "/") ?? manifestUrl ?? "", homeUrl()).href;
  let requests = 0;
  let usedBytes = 0;
  let started = false;
  /** The files that were asked for before the start, such as a title's picture. Later ones do not share the line with them. */
  let urgent: Promise<unknown> | undefined;
  /** The keys that were asked for while the manifest is on its way. Nothing once it is here. */
  let early = manifestUrl === undefined ? undefined : new Set<string>();
  if (typeof config.manifest === "object") catalogue.addManifest(config.manifest);

  function report(key: string, problem: () => string): void {
    if (reported.has(key)) return;
    reported.add(key);
    const text = problem();
    core.log.warn(`assets: ${text}`);
    core.emit("assets:missing", { key, problem: text });
  }

  function entryOf(key: string): Entry | undefined {
    const entry = entries.get(key);
    if (entry) entry.used = ++requests;
    else if (early) early.add(key);
    else report(key, () => `there is no asset "${key}". ${didYouMean(key, entries.keys())}`.trim());
    return entry;
  }

  function bundleOf(name: string): Bundle {
    const bundle = bundles.get(name);
    if (bundle) return bundle;
    const fix = `${didYouMean(name, bundles.keys())}Bundles come from the manifest, which \`inkgate assets\` writes.`;
    throw new InkgateError(`There is no bundle "${name}".`, fix);
  }

  function announce(keys: readonly string[]): void {
    for (const key of keys) for (const listener of listeners) listener(key);
    wake();
  }

  function become(entry: Entry, status: Entry["status"], content: Pick<Entry, "bytes" | "bitmap"> = {}): void {
    const { bytes, bitmap } = content;
    const old = entry.bitmap;
    const size = bitmap ? bitmap.width * bitmap.height * 4 : (bytes?.length ?? 0);
    usedBytes += size - entry.size;
    Object.assign(entry, { status, bytes, bitmap, size, loading: undefined });
    announce(keysOf(entry.file));
    old?.close();
  }

  function fail(entry: Entry, reason: string): void {
    const { key, path } = entry.file;
    report(key, () => `"${key}" could not be loaded from ${path.slice(0, 200)}: ${reason}`);
    become(entry, "missing");
  }

  const retryLater = createRetries<Entry>(stopped.signal, (entry) => {
    if (entry.status !== "missing") return;
    entry.status = "idle";
    void request(entry);
  });

  async function fetchEntry(entry: Entry): Promise<void> {
    try {
      if (urgent) await urgent;
      const [bytes] = await Promise.all([readFile(entry.file), ...entry.pages.map(request)]);
      const content = entry.file.kind === "image" ? { bitmap: await decodeImage(bytes, entry.fontPage) } : { bytes };
      if (stopped.signal.aborted) return;
      reported.delete(entry.file.key);
      become(entry, "ready", content);
      trim(entry);
    } catch (error) {
      if (stopped.signal.aborted) return;
      fail(entry, messageOf(error));
      if (!config.read && globalThis.location && mayPass(error)) retryLater(entry);
    }
  }

  function request(entry: Entry): Promise<void> | undefined {
    entry.used = ++requests;
    if (entry.status !== "idle") return entry.loading;
    const { file } = entry;
    if (file.kind === "image" ? !canDecode() : file.kind === "video" || (file.kind === "audio" && file.stream)) {
      entry.status = "ready";
      return undefined;
    }
    entry.status = "loading";
    const loading: Promise<void> = fetchEntry(entry).finally(() => pending.delete(loading));
    if (entry.status === "loading") entry.loading = loading;
    pending.add(loading);
    return loading;
  }

  /** Those of these files that may be unloaded, the longest unused first. */
  function spare(candidates: Iterable<Entry>): Entry[] {
    const inUse = new Set([...keepers].flatMap((keeper) => Array.from(keeper(), (key) => entries.get(key))));
    const pinned = ({ tier, holds }: Bundle): boolean => holds > 0 || tier === "boot" || tier === "core";
    return [...new Set(candidates)]
      .filter((entry) => entry.status === "ready" && !pinned(entry.bundle) && !inUse.has(entry))
      .sort((a, b) => a.used - b.used);
  }

  function trim(newest?: Entry): void {
    if (usedBytes <= config.budgetMb * MB) return;
    for (const entry of spare(entries.values())) {
      if (usedBytes > config.budgetMb * MB && entry !== newest) become(entry, "idle");
    }
  }

  function progress({ entries: files }: Bundle): Progress {
    const weigh = (list: readonly Entry[]): number => list.reduce((sum, { file }) => sum + (file.bytes || 1), 0);
    const done = files.filter(isSettled);
    return { loaded: done.length, total: files.length, fraction: files.length > 0 ? weigh(done) / weigh(files) : 1 };
  }

  async function load(name: string): Promise<void> {
    const bundle = bundleOf(name);
    const waiting = bundle.entries.filter((entry) => !isSettled(entry));
    for (const entry of bundle.entries) entry.used = ++requests;
    if (waiting.length === 0) return;
    bundle.holds += 1;
    await Promise.all(
      waiting.map(async (entry) => {
        await request(entry);
        if (core.listens("assets:progress")) core.emit("assets:progress", { bundle: name, ...progress(bundle) });
      }),
    );
    bundle.holds -= 1;
    core.emit("assets:loaded", { bundle: name });
  }

  function image(key: string): ImageInfo {
    const entry = entryOf(key);
    const file = entry?.file.kind === "image" ? entry.file : undefined;
    if (entry && file) request(entry);
    else if (entry) report(key, () => `"${key}" is used as an image, but it is ${entry.file.path}`);
    const status = entry && file ? entry.status : "missing";
    const frame = file?.key === key ? undefined : file?.frames?.[key];
    const size = frame ?? entry?.bitmap ?? file;
    const unknown = status === "missing" ? PLACEHOLDER_SIDE : 0;
    return {
      status,
      frame,
      width: size?.width ?? unknown,
      height: size?.height ?? unknown,
      borders: (frame ?? file)?.borders,
      bitmap: entry?.bitmap,
      fontPage: entry?.fontPage ?? false,
    };
  }

  const api: Api = {
    load,
    image,
    add(name, contents) {
      const { tier } = catalogue.add(name, contents);
      announce(contents.files.flatMap(keysOf).filter((key) => reported.delete(key)));
      if (started && (tier === "boot" || tier === "core")) void load(name);
    },
    unload(name) {
      for (const entry of spare(bundleOf(name).entries)) become(entry, "idle");
    },
    hold(name) {
      const bundle = bundleOf(name);
      let held = true;
      bundle.holds += 1;
      return () => {
        if (held) bundle.holds -= 1;
        held = false;
        trim();
      };
    },
    keep: (inUse) => listen(keepers, inUse),
    isLoaded: (name) => bundleOf(name).entries.every(isSettled),
    progress: (name) => progress(bundleOf(name)),
    async settled() {
      while (pending.size > 0) await Promise.all(pending);
    },
    firstFiles: async () => void (await urgent),
    has: (key) => entries.has(key),
    keys: () => [...entries.keys()],
    status: (key) => entries.get(key)?.status ?? "missing",
    file: (key) => entries.get(key)?.file,
    url(key) {
      const entry = entryOf(key);
      return entry && urlOf(entry.file.path, base());
    },
    bytes: (key) => entryOf(key)?.bytes,
    async fetch(key) {
      const entry = entryOf(key);
      if (entry) await request(entry);
      return entry?.bytes;
    },
    reject(key, reason) {
      const entry = entryOf(key);
      if (entry) fail(entry, reason);
    },
    async retry() {
      const missing = [...new Set(entries.values())].filter(({ status }) => status === "missing");
      for (const entry of missing) {
        reported.delete(entry.file.key);
        entry.status = "idle";
      }
      await Promise.all(missing.map(request));
    },
    onChange: (listener) => listen(listeners, listener),
    usage: () => ({
      usedMb: usedBytes / MB,
      budgetMb: config.budgetMb,
      bundles: Array.from(bundles.values(), ({ name, tier, entries: files }) => ({
        name,
        tier,
        loaded: files.every(isSettled),
        mb: sizeOf(files) / MB,
      })),
      missing: [...reported],
    }),
  };

  async function readManifest(url: string): Promise<Manifest> {
    try {
      return JSON.parse(new TextDecoder().decode(await read(new URL(url, homeUrl()).href)));
    } catch (cause) {
      const fix = "Run `inkgate assets` to write it, and check pluginConfigs.assets.manifest.";
      throw new InkgateError(`The asset manifest ${url} could not be read: ${messageOf(cause)}.`, fix, { cause });
    }
  }

  return {
    api,
    async start(declared) {
      if (manifestUrl !== undefined) catalogue.addManifest(await readManifest(manifestUrl));
      const asked = [...(early ?? [])];
      early = undefined;
      if (asked.length > 0) announce(asked);
      for (const [name, spec] of declared.flatMap((specs) => Object.entries(specs))) {
        if (spec) catalogue.add(name, { tier: spec.tier, files: [] }).tier = spec.tier;
      }
      started = true;
      const loadTier = (wanted: string): Promise<unknown> =>
        Promise.all([...bundles.values()].filter(({ tier }) => tier === wanted).map(({ name }) => load(name)));
      await loadTier("boot");
      if (pending.size > 0) urgent = Promise.all(pending).then(() => (urgent = undefined));
      void loadTier("core");
    },
    stop() {
      stopped.abort();
      for (const { bitmap } of entries.values()) bitmap?.close();
    },
  };
}
