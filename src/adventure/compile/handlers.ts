import { isRecord } from "../../kernel/index.ts";
import { isStep } from "../vocabulary/shapes.ts";
import type { Script } from "../vocabulary/steps.ts";
import type { Compilation } from "./compilation.ts";
import { anyKnown } from "./problems.ts";
import { compileScript } from "./script.ts";
import { type Site, within } from "./site.ts";

/** Compiles the scripts under a thing, person or item. Each key is a verb, `give`, or `with <id>` or `give <id>`. */
export function compileHandlers(
  compilation: Compilation,
  spec: object,
  site: Site,
  others: "item" | "item, thing or person",
): Map<string, string> {
  const { game, problems, spotNames } = compilation;
  const known = others === "item" ? game.items : anyKnown(game.items, game.cast, spotNames);
  const flows = new Map<string, string>();
  const shared = new Map<unknown, string>();
  for (const [key, value] of Object.entries(spec) as [string, unknown][]) {
    if (key === "with" || (key === "give" && isRecord(value) && !isStep(value))) {
      const inner = within(site, key);
      for (const [id, script] of Object.entries(value as Record<string, Script | undefined>)) {
        problems.known(others, id, known, inner.where);
        if (script !== undefined) flows.set(`${key} ${id}`, compileScript(compilation, script, within(inner, id)));
      }
    } else if (key === "give" || game.verbs.has(key)) {
      const flow = shared.get(value) ?? compileScript(compilation, value as Script, within(site, key));
      if (isStep(value) && value.kind === "shared") shared.set(value, flow);
      flows.set(key, flow);
    }
  }
  return flows;
}
