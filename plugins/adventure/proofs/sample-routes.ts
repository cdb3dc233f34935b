import { completePlayer, type FlowRules, GameError, type Problem, type Program } from "../../../src/adventure/index.ts";
import type { FlowDefinition } from "../../../src/graph/index.ts";
import { messageOf } from "../../../src/kernel/index.ts";
import { createApp, createHeadless } from "../../logic/index.ts";

/** Plays the sample route of each outcome on the real flow. The prover's picture of a flow rests on these. */
export async function checkSampleRoutes(program: Program): Promise<void> {
  const problems: Problem[] = [];
  for (const rules of program.flows.values()) {
    for (const outcome of rules.outcomes.keys()) {
      const fault = await faultOf(program, rules, outcome).catch((error: unknown) => messageOf(error).split("\n")[0]);
      if (fault === undefined) continue;
      const message = `the sample route does not lead to "${outcome}". ${fault}\n  Give the answers that a player would, from the flow's start to that outcome.`;
      problems.push({
        code: "bad-sample",
        severity: "error",
        where: `flows.${rules.id}.outcomes.${outcome}.route`,
        message,
      });
    }
  }
  if (problems.length > 0) throw new GameError(problems);
}

async function faultOf(
  { facts }: Program,
  { flow, outcomes }: FlowRules,
  outcome: string,
): Promise<string | undefined> {
  const ends = [...outcomes.keys()].map((name) => [name, `@${name}`] as const);
  const rest = { kind: "node", rest: true, outcomes: { "@again": { kind: "type" } } } as const;
  const mainFlow: FlowDefinition = {
    kind: "flow",
    id: "@sample",
    outcomes: {},
    start: "flow",
    nodes: { flow, ...Object.fromEntries(ends.map(([, end]) => [end, rest])) },
    edges: { flow: Object.fromEntries(ends), ...Object.fromEntries(ends.map(([, end]) => [end, { "@again": end }])) },
  };
  const model = { initialPlayer: completePlayer({}, facts), seed: 1 };
  const run = await createHeadless(
    createApp({ pluginConfigs: { model, flow: { mainFlow }, log: { print: "silent" } } }),
  );
  try {
    const { path } = await run.walk((outcomes.get(outcome)?.route ?? []).map(({ at: _, ...answer }) => answer));
    if (path === `@${outcome}`) return undefined;
    return path.startsWith("@") ? `It leads to "${path.slice(1)}".` : `It stops at "${path.slice("flow/".length)}".`;
  } finally {
    await run.stop();
  }
}
