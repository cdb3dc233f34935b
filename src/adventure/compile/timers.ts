import * as v from "valibot";
import { ELSE } from "../rules/ops.ts";
import { set } from "../rules/writes.ts";
import { BOOLEAN, type Fields, field, MILLISECONDS, SCRIPT } from "../vocabulary/fields.ts";
import type { Round, TimerSpec } from "../vocabulary/specs.ts";
import type { Compilation } from "./compilation.ts";
import { dataNode, link } from "./flow-builder.ts";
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

/** Declares the timers' facts, which any script can name, and returns how to compile their own scripts. */
export function declareTimers(compilation: Compilation): () => void {
  const { game, problems } = compilation;
  const later = [...game.ids.timers].sort().flatMap((id) => {
    const where = `timers.${id}`;
    const given = game.spec.timers?.[id];
    if (given === undefined) return [];
    const spec = problems.fields<TimerSpec>(given, TIMER_FIELDS, where, given.rounds ? [] : ["do"]);
    if ([given.after, given.every, given.rounds].filter((form) => form !== undefined).length !== 1) {
      problems.error("bad-shape", where, "a timer needs one of after, every and rounds.", "Give exactly one of them.");
    }
    const repeats = spec.after === undefined;
    const rounds = spec.rounds?.map((round, index) =>
      problems.fields<Round>(round, ROUND_FIELDS, `${where}.rounds.${index}`, ["after", "do"]),
    ) ?? [{ after: spec.after ?? spec.every ?? 1, do: spec.do ?? [] }];
    const first = rounds[0]?.after ?? 1;
    const left = game.mark(`timer:${id}`, (spec.running ?? repeats) ? first : null);
    const round = rounds.length > 1 ? game.mark(`round:${id}`, 0) : undefined;
    compilation.timers.set(id, { id, left, start: [set(left, first), ...(round ? [set(round, 0)] : [])] });

    return () => {
      const outcomes = rounds.map((_, index) => (index === 0 ? ELSE : String(index)));
      const op = { op: "branch", fact: round ?? game.owed, cases: new Set(outcomes) } as const;
      const pick = compilation
        .flow(timerFlowId(id), where)
        .put("round", dataNode(round ? op : { op: "write", writes: [] }));
      for (const [index, { do: script = [] }] of rounds.entries()) {
        const next = (index + 1) % rounds.length;
        const wind = [set(left, repeats ? (rounds[next]?.after ?? 1) : null), ...(round ? [set(round, next)] : [])];
        const place = spec.rounds ? `${where}.rounds.${index}` : where;
        const site = { where: place, owner: place, background: (spec.background ?? repeats) ? id : undefined };
        link(pick, round ? (outcomes[index] as string) : "next", {
          kind: "jump",
          flow: compileScript(compilation, script, site, wind),
        });
      }
    };
  });
  return () => {
    for (const compile of later) compile();
  };
}
