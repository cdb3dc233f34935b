import type { Program, Value } from "../../../src/adventure/index.ts";
import type { Advice, Hint, Standing } from "../../../src/prover/index.ts";
import { flowPlugin } from "../../logic/flow/index.ts";
import { rewindSearch, standingOf } from "../saves/index.ts";
import type { Context } from "./types.ts";

type Deps = Pick<Context, "adventure" | "saves" | "require" | "config">;
type Ask = (standing: Standing) => Promise<Hint<Advice>>;

/** What the worker is sent: the game once, and then each state. Only data can be sent, so facts go by their index. */
export type HintQuestion = Omit<Standing, "facts"> & { readonly game?: unknown; readonly values: readonly Value[] };

/** A hinter keeps what it has worked out. One worker serves the page, and gives way when the game is edited. */
let current: { readonly program: Program; readonly ask: Ask; end(): void } | undefined;

/** A copy that can be sent, with a mark in the place of each function. Those are a flow's nodes, migrations and the like, none of which a hint runs. */
function dataOf(value: unknown, copies = new Map<unknown, unknown>()): unknown {
  if (typeof value === "function") return /function/;
  if (typeof value !== "object" || value === null) return value;
  if (!copies.has(value)) {
    const copy = (Array.isArray(value) ? [] : {}) as Record<string, unknown>;
    copies.set(value, copy);
    for (const [key, part] of Object.entries(value)) copy[key] = dataOf(part, copies);
  }
  return copies.get(value);
}

function onThisThread(program: Program): Ask {
  const hinter = import("../../../src/prover/index.ts").then(({ createHinter }) => createHinter(program));
  return async (standing) => (await hinter).hint(standing);
}

function askerOf({ adventure: { program }, config }: Deps): Ask {
  if (current?.program === program) return current.ask;
  current?.end();
  const worker = config.hintWorker && new Worker(config.hintWorker.url, { type: "module" });
  const waiting: ((hint: Hint<Advice> | undefined) => void)[] = [];
  let game: unknown = dataOf(config.hintWorker?.game);
  let spare = worker ? undefined : onThisThread(program);
  worker?.addEventListener("message", ({ data }) => waiting.shift()?.(data));
  worker?.addEventListener("error", () => {
    spare ??= onThisThread(program);
    for (const answer of waiting.splice(0)) answer(undefined);
  });
  async function ask({ facts, ...rest }: Standing): Promise<Hint<Advice>> {
    if (!spare)
      worker?.postMessage({
        ...rest,
        game,
        values: program.facts.map((fact) => facts.get(fact)),
      } satisfies HintQuestion);
    game = undefined;
    const answer = spare ? undefined : await new Promise<Hint<Advice> | undefined>((resolve) => waiting.push(resolve));
    return answer ?? (spare as Ask)({ facts, ...rest });
  }
  current = { program, ask, end: () => worker?.terminate() };
  return ask;
}

/** A hint for where the game stands, worked out off the page's thread. A lost game's says how far to rewind. */
export async function advise(deps: Deps): Promise<Hint<Advice>> {
  const { adventure, saves, require } = deps;
  const ask = askerOf(deps);
  const hint = await ask(standingOf({ adventure, flow: require(flowPlugin) }));
  if (hint.kind !== "lost") return hint;
  const search = rewindSearch(adventure, saves);
  let step = search.next();
  while (!step.done) step = search.next((await ask(step.value)).kind !== "step");
  return step.value === undefined ? hint : { ...hint, rewind: step.value };
}
