import type { Contribution } from "../../../src/graph/index.ts";
import { InkgateError } from "../../../src/kernel/index.ts";
import type { Model } from "../model/index.ts";
import type { FeatureDescription, FeaturesApi } from "./types.ts";

export type Features = {
  api: FeaturesApi;
  slots: ReadonlyMap<string, readonly Contribution<Model.Snapshot>[]>;
  seal(): void;
};

export function createFeatures(): Features {
  const features: { name: string; description: FeatureDescription }[] = [];
  const slots = new Map<string, readonly Contribution<Model.Snapshot>[]>();
  let sealed = false;
  const api: FeaturesApi = {
    register(name, description) {
      if (sealed)
        throw new InkgateError(`The feature "${name}" came after run().`, "List it in createApp({ plugins }).");
      if (features.some((feature) => feature.name === name)) {
        throw new InkgateError(`Two features are named "${name}".`, "Rename one of them.");
      }
      features.push({ name, description });
      for (const [slot, contribution] of Object.entries(description.contribute ?? {})) {
        if (contribution?.flow?.kind !== "flow") {
          throw new InkgateError(`"${name}" adds no flow to the slot "${slot}".`, `Write ${slot}: { flow, order }.`);
        }
        const list = [...api.contributions(slot), { ...contribution, feature: name }];
        slots.set(slot, Object.freeze(list.sort((a, b) => a.order - b.order)));
      }
    },
    all: () => [...features],
    contributions: (slot) => slots.get(slot) ?? [],
  };
  return {
    api,
    slots,
    seal() {
      sealed = true;
    },
  };
}
