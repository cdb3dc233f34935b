import * as v from "valibot";
import { isRecord } from "../../kernel/index.ts";
import type { Fact } from "../rules/facts.ts";
import { ELSE } from "../rules/ops.ts";
import { set } from "../rules/writes.ts";
import { BOOLEAN, type Fields, field, MILLISECONDS, SCRIPT } from "../vocabulary/fields.ts";
import type { Round, TimerSpec } from "../vocabulary/specs.ts";
import type { Compilation } from "./compilation.ts";
import { dataNode, jump, link, passNode } from "./flow-builder.ts";
import { compileScript } from "./script.ts";

const TIMER_FIELDS: Fields<TimerSpec> = {
  after: MILLISECONDS,
  every: MILLISECONDS,
  do: SCRIPT,
  rounds: field(v.pipe(v.array(v.unknown()), v.nonEmpty()), "a list of { after, do }"),
  running: BOOLEAN,
  background: BOOLEAN,
};
const ROUND_FIELDS: Fields<Round> = { after: MILLISECONDS, do: SCRIPT };

export const timerFlowId = (id: string): string => `@timer.${id}`;

type Timer = {
  readonly id: string;
  readonly spec: TimerSpec;
  readonly rounds: readonly Partial<Round>[];
  readonly left: Fact;
  /** The round that comes next, if there are several. */
  readonly round: Fact | undefined;
};

/** Declares the timers' facts, which any script can name, and returns how to compile their own scripts. */
export function declareTimers(compilation: Compilation): () => void {
  const { ids, spec } = compilation.game;
  const given = new Map(Object.entries(spec.timers ?? {}));
  const declared = [...ids.timers].sort().filter((id) => given.get(id) !== undefined);
  const timers = declared.map((id) => declareTimer(compilation, id, given.get(id)));
  return () => {
    for (const timer of timers) compileTimer(compilation, timer);
  };
}

function declareTimer({ game, problems, timers, timersStarted }: Compilation, id: string, given: unknown): Timer {
  const where = `timers.${id}`;
  const forms = ["after", "every", "rounds"].filter((key) => isRecord(given) && given[key] !== undefined);
  const spec = problems.fields<TimerSpec>(given, TIMER_FIELDS, where, forms.includes("rounds") ? [] : ["do"]);
  if (forms.length !== 1 || (spec.rounds && spec.do !== undefined)) {
    const fix = "Write { after, do }, { every, do } or { rounds }.";
    problems.error("bad-shape", where, "a timer needs exactly one of after, every and rounds.", fix);
  }
  const roundOf = (round: unknown, index: number): Partial<Round> =>
    problems.fields(round, ROUND_FIELDS, `${where}.rounds.${index}`, ["after", "do"]);
  const rounds = spec.rounds?.map(roundOf) ?? [{ after: spec.after ?? spec.every ?? 1, do: spec.do ?? [] }];
  const first = rounds[0]?.after ?? 1;
  const running = spec.running ?? spec.after === undefined;
  if (running) timersStarted.add(id);
  const left = game.mark(`timer:${id}`, running ? first : null);
  const round = rounds.length > 1 ? game.mark(`round:${id}`, 0) : undefined;
  timers.set(id, { id, left, start: [set(left, first), ...(round ? [set(round, 0)] : [])] });
  return { id, spec, rounds, left, round };
}

function compileTimer(compilation: Compilation, { id, spec, rounds, left, round }: Timer): void {
  const where = `timers.${id}`;
  const repeats = spec.after === undefined;
  const background = (spec.background ?? repeats) ? id : undefined;
  const outcomes = round ? rounds.map((_, index) => (index === 0 ? ELSE : String(index))) : ["next"];
  const node = round ? dataNode({ op: "branch", fact: round, cases: new Set(outcomes) }) : passNode();
  const pick = compilation.flow(timerFlowId(id), where).put("round", node);
  for (const [index, outcome] of outcomes.entries()) {
    const next = (index + 1) % rounds.length;
    const wind = [set(left, repeats ? (rounds[next]?.after ?? 1) : null), ...(round ? [set(round, next)] : [])];
    const place = spec.rounds ? `${where}.rounds.${index}` : where;
    const site = { where: place, owner: place, background };
    link(pick, outcome, jump(compileScript(compilation, rounds[index]?.do ?? [], site, wind)));
  }
}
