import type { Api, Config, LayerInfo, LayerOptions } from "./types.ts";

const UI_Z = 1000;

/** The layers of an app. A new one with no `z` goes in front of all that are behind "ui". */
export function createLayers(config: Config): Pick<Api, "addLayer" | "layers"> {
  let added: readonly LayerInfo[] = [];
  let sorted: readonly LayerInfo[] = [];

  function keep(next: readonly LayerInfo[]): void {
    added = next;
    sorted = [...new Map(added.map((layer) => [layer.name, layer])).values()].sort((a, b) => a.z - b.z);
  }

  function addLayer(name: string, options: LayerOptions = {}): () => void {
    const known = sorted.find((layer) => layer.name === name);
    const next = (sorted.findLast(({ z }) => z < UI_Z)?.z ?? -1) + 1;
    const layer = { name, z: options.z ?? known?.z ?? next, sort: options.sort ?? known?.sort ?? "order" };
    keep([...added, layer]);
    return () => keep(added.filter((other) => other !== layer));
  }

  addLayer("world");
  addLayer("ui", { z: UI_Z });
  for (const [name, options] of Object.entries(config.layers)) addLayer(name, options);
  return { addLayer, layers: () => sorted };
}
