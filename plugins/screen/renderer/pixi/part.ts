import type { Container, Geometry } from "pixi.js";
import type { Textures } from "./textures.ts";

export type PartContext = { readonly textures: Textures; readonly pixelArt: boolean; resolution: number };

/** Draws one component of one entity. */
export type Part<Data = never> = {
  readonly object: Container;
  /** The assets that it shows or waits for. When one of them changes, it is updated again. */
  keys?: readonly string[];
  update(value: Readonly<Data>): void;
  /** Frees what destroying `object` leaves behind. */
  free?(): void;
};

/** Destroys a container's meshes, and their buffers with them. */
export function freeMeshes({ children }: { children: readonly { geometry: Geometry; destroy(): void }[] }): void {
  for (const mesh of [...children]) {
    const { geometry } = mesh;
    mesh.destroy();
    geometry.destroy(true);
  }
}
