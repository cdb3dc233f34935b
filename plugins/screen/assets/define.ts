import { InkgateError } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import type { Bundles, Tier } from "./types.ts";

const TIERS: readonly Tier[] = ["boot", "core", "scene", "lazy"];

export function checkTier(bundle: string, tier: Tier | undefined): void {
  if (tier && TIERS.includes(tier)) return;
  throw new InkgateError(`The bundle "${bundle}" has the tier "${tier}".`, `The tiers are: ${TIERS.join(", ")}.`);
}

/** Declares a feature's bundles, for its `assets` key. */
export function defineBundles<Name extends string = string>(bundles: Bundles<Name>): Bundles<Name> {
  for (const [name, spec] of Object.entries(bundles as Bundles)) checkTier(name, spec?.tier);
  return Object.freeze(bundles);
}

/** An effect that loads bundles: `await fx(load("cellar"))`. In fast mode it loads nothing. */
export function load<Name extends string = string>(...bundles: Name[]): Flow.Descriptor {
  return { kind: "load", payload: { bundles } };
}
