import type { Flow } from "../plugins/logic/flow/index.ts";
import type { Model } from "../plugins/logic/model/index.ts";
import type { Input } from "../plugins/screen/input/index.ts";

/** Each step is followed by frames of no length until the screen stands still. Only `frames` moves time. */
export type VisualStep =
  | { readonly tap: Input.Where }
  | { readonly hover: Input.Where }
  | { readonly drag: { readonly from: Input.Where; readonly to: Input.Where } }
  | { readonly key: string }
  | { readonly answer: Flow.Answer }
  | { readonly walk: readonly Flow.RouteStep[] }
  /** So many frames of a sixtieth of a second. */
  | { readonly frames: number }
  /** Compares the picture with the baseline of this name. */
  | { readonly checkpoint: string };

export type VisualTest = {
  readonly name: string;
  /** The state to start from, and the path of the node to start at. What is left out is that of a new game. */
  readonly start?: {
    readonly player?: Model.Json;
    readonly session?: Model.Json;
    readonly rng?: Model.RngState;
    readonly checkpoint?: string;
  };
  readonly steps: readonly VisualStep[];
};

/** The page must start its app, run its graph and put the app in `globalThis.game`. */
export type VisualSetup = (
  | { readonly url: string }
  /** An entry to bundle and serve, and a folder of files to serve beside it. */
  | { readonly entry: string | URL; readonly root?: string | URL }
) & {
  /** Where the baselines are kept, as `<test>/<checkpoint>.png`. */
  readonly dir: string | URL;
  /** The window, by default 640×360. */
  readonly viewport?: { readonly width: number; readonly height: number };
  /** The share of pixels that may differ, by default none. */
  readonly tolerance?: number;
};

export type VisualOptions = {
  /** Writes baselines that are absent or differ, in place of failing. */
  readonly update?: boolean;
  /** The names of the tests to run. By default all. */
  readonly only?: readonly string[];
};

export type VisualResult = {
  readonly test: string;
  readonly checkpoint: string | undefined;
  readonly status: "same" | "written" | "missing" | "different" | "failed";
  /** What went wrong, and where to look. */
  readonly problem?: string;
};
export type VisualReport = { readonly ok: boolean; readonly results: readonly VisualResult[] };
