import { createPlugin, didYouMean, InkgateError, type Plugin } from "../src/kernel/index.ts";
import { type Flow, flowPlugin } from "./flow/index.ts";

export type FeaturePlugin = Plugin & {
  /** The same feature without what it shows, for headless tests. */
  readonly logicOnly: Plugin;
};

const LOGIC_KEYS = ["nodes", "flows", "contribute"];
const SCREEN_KEYS = "projections systems components scenes assets animations ui strings textStyles emitters filters";
const ENGINE_NAMES =
  "time lifecycle model clock flow world renderer input assets scenes anim i18n text ui effects audio platform log env";

/** Bundles flows, slot contributions and screen parts as a plugin. */
export function defineFeature(name: string, description: Flow.FeatureDescription): FeaturePlugin {
  if (ENGINE_NAMES.split(" ").includes(name)) {
    throw new InkgateError(`A feature cannot be named "${name}", which is a plugin of the engine.`, "Rename it.");
  }
  const keys = [...LOGIC_KEYS, ...SCREEN_KEYS.split(" ")];
  const stray = Object.keys(description).find((key) => !keys.includes(key));
  if (stray !== undefined) {
    const fix = `${didYouMean(stray, keys)}A feature's keys are: ${keys.join(", ")}.`;
    throw new InkgateError(`The feature "${name}" has no key "${stray}".`, fix);
  }
  const plugin = (parts: Flow.FeatureDescription): Plugin =>
    createPlugin(name, {
      depends: [flowPlugin],
      onInit: (ctx) => ctx.require(flowPlugin).features.register(name, parts),
    });
  const logic = Object.fromEntries(Object.entries(description).filter(([key]) => LOGIC_KEYS.includes(key)));
  return Object.freeze({ ...plugin(description), logicOnly: plugin(logic) });
}
