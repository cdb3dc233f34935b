import type { World } from "../world/index.ts";

export type SceneSpec<Bundle extends string = string, Key extends string = string> = {
  /** Loaded before the scene shows, and kept while it does. */
  readonly bundle?: Bundle | readonly Bundle[];
  /** From back to front, between "world" and "ui". */
  readonly layers?: Readonly<Record<string, World.LayerOptions>>;
  /** Mounted while it shows. One that the next scene lists too keeps its entities. */
  readonly projections?: readonly World.Projection[];
  /** The track that `audio` switches to. `null` is silence, and without it the music goes on. */
  readonly music?: Key | null;
};
export type Scene = SceneSpec & { readonly id: string };

export type Events = {
  "scenes:changed": { from: string | undefined; to: string; music: string | null | undefined };
};

export type Api = {
  current(): string | undefined;
  all(): readonly Scene[];
  /** Loads a scene's bundles and shows it, as entering a node with that `scene` does. The latest call wins. */
  show(id: string): Promise<void>;
};
