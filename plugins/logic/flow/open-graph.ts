import { type Graph, Navigator, type Steering, validateGraph } from "../../../src/graph/index.ts";
import { InkgateError } from "../../../src/kernel/index.ts";
import type { Deps } from "./deps.ts";

export function graphOf({ program, config, features }: Deps): Graph {
  const main = program?.main ?? config.mainFlow;
  if (main?.kind !== "flow") {
    throw new InkgateError("The game has no main flow.", "Set pluginConfigs.flow.mainFlow to what defineFlow returns.");
  }
  const listed = features.api.all().flatMap(({ description }) => description.flows ?? []);
  return { main, callable: program?.callable, slots: features.slots, listed };
}

/** Checks every graph rule, and throws one error that lists all that are broken. */
export function openGraph(deps: Deps, steering: Steering): Navigator {
  const { config, core, features } = deps;
  const graph = graphOf(deps);
  const names = features.api.all().map(({ name }) => name);
  const problems = validateGraph(graph, names);
  const navigator = new Navigator(graph, steering);
  const errors = problems.filter(({ severity }) => severity === "error");
  for (const { severity, problem, fix } of problems) if (severity === "warning") core.log.warn(`${problem} ${fix}`);
  if (errors.length === 0 && config.safeNode !== undefined && !navigator.find(config.safeNode)?.node.checkpoint) {
    const problem = `The safeNode "${config.safeNode}" is not the path of a checkpoint.`;
    errors.push({ severity: "error", problem, fix: "Name a rest node that has checkpoint: true." });
  }
  const last = errors.pop();
  if (!last) return navigator;
  throw new InkgateError(
    [...errors.map(({ problem, fix }) => `${problem}\n  ${fix}`), last.problem].join("\n"),
    last.fix,
  );
}
