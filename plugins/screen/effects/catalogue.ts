import { InkgateError } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import { Alpha, Blur, ColorMatrix, Displacement, Glow, Noise, Outline } from "./components.ts";
import type { EmitterDefinition, FilterType } from "./types.ts";

export type Catalogue = {
  readonly emitters: ReadonlyMap<string, EmitterDefinition>;
  readonly filters: readonly FilterType[];
};

function byId<Item extends { id: string }>(kind: string, items: readonly Item[]): Map<string, Item> {
  const table = new Map<string, Item>();
  for (const item of items) {
    if ((table.get(item.id) ?? item) !== item)
      throw new InkgateError(`Two ${kind} are named "${item.id}".`, "Rename one.");
    table.set(item.id, item);
  }
  return table;
}

/** The emitters and filters that the features list. */
export function catalogueOf(features: Flow.FeaturesApi): Catalogue {
  const listed = (key: "emitters" | "filters"): object[] =>
    features.all().flatMap(({ description }) => description[key] ?? []);
  const builtIn = [Glow, Outline, Blur, ColorMatrix, Noise, Displacement, Alpha];
  const filters = byId<{ id: string }>("filters", [...builtIn, ...(listed("filters") as FilterType[])]);
  return {
    emitters: byId("emitters", listed("emitters") as EmitterDefinition[]),
    filters: [...filters.values()].slice(builtIn.length) as FilterType[],
  };
}
