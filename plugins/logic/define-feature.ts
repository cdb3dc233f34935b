import { checkKeys, createPlugin, InkgateError, type Plugin } from "../../src/kernel/index.ts";
import { type Flow, flowPlugin } from "./flow/index.ts";

export type FeaturePlugin<Name extends string = string> = Plugin<Name> & {
  /** The same feature without what it shows, for headless tests. */
  readonly logicOnly: Plugin<Name>;
};

const LOGIC_KEYS = ["nodes", "flows", "contribute"];
const SCREEN_KEYS = "projections systems components scenes assets animations ui strings textStyles emitters filters";
const ENGINE_NAMES =
  "time lifecycle model clock flow world renderer input assets scenes anim i18n text ui effects audio platform log env";

/** Bundles flows, slot contributions and screen parts as a plugin. */
export function defineFeature<const Name extends string>(
  name: Name,
  description: Flow.FeatureDescription,
): FeaturePlugin<Name> {
  if (ENGINE_NAMES.split(" ").includes(name)) {
    throw new InkgateError(`A feature cannot be named "${name}", which is a plugin of the engine.`, "Rename it.");
  }
  checkKeys(`The feature "${name}"`, description, [...LOGIC_KEYS, ...SCREEN_KEYS.split(" ")]);
  const plugin = (parts: Flow.FeatureDescription): Plugin<Name> =>
    createPlugin(name, {
      depends: [flowPlugin],
      onInit: (ctx) => ctx.require(flowPlugin).features.register(name, parts),
    });
  const logic = Object.fromEntries(Object.entries(description).filter(([key]) => LOGIC_KEYS.includes(key)));
  return Object.freeze({ ...plugin(description), logicOnly: plugin(logic) });
}
