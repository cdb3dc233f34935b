export type Rect = { readonly x: number; readonly y: number; readonly width: number; readonly height: number };
/** The edges of a nine-slice image that do not stretch, in its pixels. */
export type Borders = { readonly left: number; readonly top: number; readonly right: number; readonly bottom: number };

/**
 * When a bundle loads. "boot": before the game starts. "core": in the background from the start. Neither is ever
 * unloaded. "scene": when a scene that names it is entered. "lazy": by `load`. Any file also loads when it is first used.
 */
export type Tier = "boot" | "core" | "scene" | "lazy";

type FileBase = {
  readonly key: string;
  /** Relative to `baseUrl`, with `/` between folders and nothing escaped. A whole URL is taken as it is. */
  readonly path: string;
  /** The size of the file, which weighs it in progress. */
  readonly bytes?: number;
  /** Where its `bytes` start, if the file at `path` holds several. */
  readonly offset?: number;
};
export type Frame = Rect & {
  readonly borders?: Borders;
  /** The point that it stands on, from 0 to 1. */
  readonly pivot?: { readonly x: number; readonly y: number };
  /** Its pixels to a unit of the scene. */
  readonly scale?: number;
};
export type ImageFile = FileBase & {
  readonly kind: "image";
  /** With these, sizes are known before the file has loaded, and headless. */
  readonly width?: number;
  readonly height?: number;
  readonly borders?: Borders;
  /** Makes it an atlas: each frame is an image under a key of its own. */
  readonly frames?: Readonly<Record<string, Frame>>;
};
/** A BMFont description. Its pages are images with the keys `<key>#0`, `<key>#1` and so on. */
export type FontFile = FileBase & {
  readonly kind: "font";
  readonly pages: readonly string[];
  /** How many pages load with it, by default all. Each of the others loads when a letter on it is first drawn. */
  readonly eager?: number;
  /** A font file, keyed `<key>#face`, with which the browser draws the letters that the pages lack. */
  readonly face?: string;
};
/** A sound that is streamed is never fetched here: play it from `url(key)`. */
export type AudioFile = FileBase & {
  readonly kind: "audio";
  readonly stream?: boolean;
  /** In seconds. */
  readonly loop?: { readonly start: number; readonly end?: number };
};
/** It is never fetched here: play it from `url(key)`. */
export type VideoFile = FileBase & { readonly kind: "video" };
export type DataFile = FileBase & { readonly kind: "data" };
export type ManifestFile = ImageFile | FontFile | AudioFile | VideoFile | DataFile;

export type ManifestBundle = { readonly tier: Tier; readonly files: readonly ManifestFile[] };
export type Manifest = { readonly version: 1; readonly bundles: Readonly<Record<string, ManifestBundle>> };

/** `files` are globs inside the feature's `assets/` folder, for the scanner. `tier` wins over the manifest's. */
export type BundleSpec = { readonly tier: Tier; readonly files?: readonly string[] };
export type Bundles<Name extends string = string> = { readonly [Bundle in Name]?: BundleSpec };

/** "missing" is a key that no bundle has, or a file that could not be read or decoded. */
export type Status = "idle" | "loading" | "ready" | "missing";

export type ImageInfo = {
  readonly status: Status;
  /** The size, or 0 while it is not known. A missing image has the size of its placeholder. */
  readonly width: number;
  readonly height: number;
  readonly borders: Borders | undefined;
  /** Where it lies in `bitmap`, if it is a frame of an atlas. */
  readonly frame: Rect | undefined;
  /** Only when it is ready, and never headless. */
  readonly bitmap: ImageBitmap | undefined;
  /** A font's page, whose pixels are distances and not colours. */
  readonly fontPage: boolean;
};

export type Progress = { readonly loaded: number; readonly total: number; readonly fraction: number };

export type Config = {
  /** The manifest, or its URL. */
  manifest: Manifest | string | undefined;
  /** What paths are relative to. By default the manifest's URL, else the page, or headless the working directory. */
  baseUrl: string | undefined;
  /** Past this many megabytes of decoded images and other files, those unused for longest are unloaded. */
  budgetMb: number;
  /** Reads a file in place of `fetch`. */
  read: ((url: string, signal: AbortSignal) => Promise<Uint8Array<ArrayBuffer>>) | undefined;
};

export type Events = {
  /** `loaded` and `total` count files. `fraction` is weighed by their bytes. */
  "assets:progress": Progress & { bundle: string };
  "assets:loaded": { bundle: string };
  "assets:missing": { key: string; problem: string };
};

export type Api = {
  /** Adds a bundle that the manifest lacks, or more files to one that it has. */
  add(bundle: string, contents: ManifestBundle): void;
  /** Resolves when each file is ready or missing: only a bundle that does not exist is an error. */
  load(bundle: string): Promise<void>;
  /** Frees the files of a bundle that are not held or in use. */
  unload(bundle: string): void;
  /** Keeps a bundle from being unloaded until the returned function is called. */
  hold(bundle: string): () => void;
  /** Names keys that are in use, and so may not be unloaded. It is asked only when something is to be freed. */
  keep(inUse: () => Iterable<string>): () => void;
  isLoaded(bundle: string): boolean;
  progress(bundle: string): Progress;
  /** Resolves when nothing is loading. */
  settled(): Promise<void>;
  /** Resolves when the files that were asked for before the start have loaded. Any other waits for that. */
  firstFiles(): Promise<void>;
  has(key: string): boolean;
  keys(): readonly string[];
  status(key: string): Status;
  /** The manifest's entry. For a frame of an atlas, that of the atlas. */
  file(key: string): ManifestFile | undefined;
  url(key: string): string | undefined;
  /** What is known of an image now. It starts the file loading, and `onChange` tells when there is more. */
  image(key: string): ImageInfo;
  /** The contents of a font, sound or data file, if it is ready. They are shared: copy them before decoding audio. */
  bytes(key: string): Uint8Array<ArrayBuffer> | undefined;
  /** Loads one file, and a font's pages with it. It gives the `bytes`, or nothing if it is missing. */
  fetch(key: string): Promise<Uint8Array<ArrayBuffer> | undefined>;
  /** For a plugin that could not make sense of a file: marks it missing, with one line in the log. */
  reject(key: string, reason: string): void;
  /** Tries the missing files again, as after a dropped connection. */
  retry(): Promise<void>;
  /** Called with each key that became ready or missing, or was unloaded. */
  onChange(listener: (key: string) => void): () => void;
  usage(): {
    usedMb: number;
    budgetMb: number;
    bundles: readonly { name: string; tier: Tier; loaded: boolean; mb: number }[];
    missing: readonly string[];
  };
};
