import { isRecord } from "../../kernel/index.ts";
import { ANY } from "../rules/outcomes.ts";
import type { Test } from "../rules/tests.ts";
import { CONDITION, SCRIPT } from "../vocabulary/fields.ts";
import { isStep } from "../vocabulary/shapes.ts";
import type { TriggerSpec } from "../vocabulary/specs.ts";
import type { Script } from "../vocabulary/steps.ts";
import type { Compilation } from "./compilation.ts";
import { anyKnown } from "./problems.ts";
import { compileScript } from "./script.ts";
import { type Site, within } from "./site.ts";

/** What makers try for "*". */
const OTHER_WORDS = ["any", "other", "else", "default", "_"];
const GUARDED_FIELDS = { if: CONDITION, do: SCRIPT };

/**
 * Compiles the scripts under a thing, person or item. Each key is a verb, `give`, or `with <id>` or `give <id>`. The
 * `if` of a handler goes into `guards`.
 */
export function compileHandlers(
  compilation: Compilation,
  { spec, guards }: { readonly spec: object; readonly guards: Map<string, Test> },
  site: Site,
  others: "item" | "item, thing or person",
): Map<string, string> {
  const { game, problems, spotNames, conditions } = compilation;
  const known = others === "item" ? game.items : anyKnown(game.items, game.cast, spotNames);
  const flows = new Map<string, string>();
  const shared = new Map<unknown, string>();
  const isTable = (value: unknown): value is Record<string, unknown> =>
    isRecord(value) && !isStep(value) && value.kind !== "ask";
  const isGuarded = (value: unknown): boolean =>
    isTable(value) && ["if", "do"].some((key) => key in value && !known.has(key));

  function add(key: string, handler: unknown, own: Site): void {
    let script = handler as Script;
    if (isGuarded(handler)) {
      const given = problems.fields<Partial<TriggerSpec>>(handler, GUARDED_FIELDS, own.where, ["if", "do"]);
      if (given.if !== undefined) guards.set(key, conditions.test(given.if, `${own.where}.if`));
      script = given.do ?? [];
    }
    const verb = !key.includes(" ");
    const flow = (verb ? shared.get(script) : undefined) ?? compileScript(compilation, script, own);
    if (verb && isStep(script) && script.kind === "shared") shared.set(script, flow);
    flows.set(key, flow);
  }

  for (const [key, value] of Object.entries(spec) as [string, unknown][]) {
    const own = within(site, key);
    if (key === "with" && (isGuarded(value) || !isTable(value))) {
      problems.error(
        "bad-shape",
        own.where,
        "this names no item.",
        `Write with: { key: … }, or with: { "${ANY}": … } for any item.`,
      );
    } else if (key === "with" || (key === "give" && isTable(value) && !isGuarded(value))) {
      for (const [id, handler] of Object.entries(value as object)) {
        if (OTHER_WORDS.includes(id) && !known.has(id)) {
          problems.error("unknown-id", own.where, `there is no item "${id}".`, `For any other item, write "${ANY}".`);
        } else if (id !== ANY) problems.known(others, id, known, own.where);
        if (handler !== undefined)
          add(`${key} ${id}`, handler, { ...within(own, id), ...(id === ANY && { anyItem: true }) });
      }
    } else if (key === "give" || game.verbs.has(key)) add(key, value, own);
  }
  return flows;
}
