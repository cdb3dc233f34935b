import { hexHash, InkgateError, isRecord } from "../../kernel/index.ts";
import { parseMessage } from "../../messages/index.ts";
import type { Fact } from "../rules/facts.ts";
import { ALWAYS, allOf } from "../rules/tests.ts";
import { isKind } from "../rules/variables.ts";
import { ICU_ARGUMENT, type Named, PLACEHOLDER, type Wording } from "../rules/wording.ts";
import type { State } from "../vocabulary/looks.ts";
import type { LineValues } from "../vocabulary/steps.ts";
import type { Conditions } from "./conditions.ts";
import type { Declarations } from "./declarations.ts";
import { shown } from "./problems.ts";

type Deps = { readonly game: Declarations; readonly conditions: Conditions };

/** Where a text's placeholders get their values from. A text variable can always be shown by its id. */
type Sources = {
  readonly values?: LineValues | undefined;
  /** It takes no values, as a name or a choice does, so it can show any variable by its id. */
  readonly anyVariable?: boolean;
  readonly anyItem?: boolean | undefined;
};

/** Works out what a line or a name shows. */
export function wordingOf(deps: Deps, text: string, sources: Sources, where: string): Omit<Wording, "id"> {
  const { game, conditions } = deps;
  const { values, anyVariable, anyItem } = sources;
  if (values === undefined && !text.includes("{")) return { text, values };
  if (values !== undefined && (!isRecord(values) || typeof values.kind === "string")) {
    const fix = "Give each line a call of its own. The second argument is for values: { n: v.coins }.";
    game.problems.error("bad-shape", where, `${shown(values)} follows a line.`, fix);
    return { text, values: undefined };
  }
  const facts = new Map<string, Fact | undefined>();
  for (const [name, of] of Object.entries(values ?? {})) facts.set(name, conditions.quantity(of, where)?.fact);
  const isIcu = ICU_ARGUMENT.test(text);
  const parsed = isIcu ? parsedIcu(game, text, where) : undefined;
  if (isIcu && !parsed) return { text: "", values: undefined };
  const showsItem = anyItem === true && !facts.has("item") && text.includes("{item}");
  if (showsItem) facts.set("item", game.otherItem());
  for (const name of parsed?.params.keys() ?? Array.from(text.matchAll(PLACEHOLDER), ([, name = ""]) => name)) {
    const { fact, spec } = game.vars.get(name) ?? {};
    if (facts.has(name)) continue;
    if (anyVariable || parsed ? fact : isKind(spec, "text")) facts.set(name, fact);
    else if (values || parsed) {
      const fix = anyVariable ? "Name a variable by its id." : `Add it: { ${name}: v.… }.`;
      game.problems.error("unknown-id", where, `the line has no value "${name}".`, fix);
    }
  }
  for (const [name, use] of parsed?.params ?? []) {
    if (use !== "number" || typeof (facts.get(name)?.initial ?? 0) === "number") continue;
    game.problems.error(
      "bad-value",
      where,
      `{${name}} is counted, but is no number.`,
      `Give it a counter, or write {${name}, select, …}.`,
    );
  }
  const known = [...facts].filter((entry): entry is [string, Fact] => entry[1] !== undefined);
  return {
    text,
    values: values || known.length > 0 ? Object.fromEntries(known) : undefined,
    ...(parsed && { icu: { message: parsed.message, language: game.spec.language ?? "en" } }),
    ...(showsItem && { items: game.items }),
  };
}

function parsedIcu(
  { problems }: Declarations,
  text: string,
  where: string,
): ReturnType<typeof parseMessage> | undefined {
  try {
    return parseMessage(text);
  } catch (error) {
    if (!(error instanceof InkgateError)) throw error;
    problems.error("bad-line", where, `${shown(text)} cannot be read. ${error.problem}`, error.fix);
    return undefined;
  }
}

type Naming = {
  /** The id that its usual name is translated by. */
  readonly id: string;
  readonly where: string;
  /** Its usual name, or what it shares its name with. */
  readonly usual: string | Named;
  readonly states?: readonly State<object>[] | undefined;
};

/** The names that something can have. A state with no name of its own keeps the usual one. */
export function namesOf(deps: Deps, { id, where, usual, states = [] }: Naming): Named["names"] {
  const named = (id: string, text: string, where: string): Named["names"] => {
    const wording = { id, ...wordingOf(deps, text, { anyVariable: true }, where) };
    if (text.includes("{")) deps.game.namesShown.push([where, wording]);
    return [{ test: ALWAYS, wording }];
  };
  const last = typeof usual === "string" ? named(id, usual, `${where}.name`) : usual.names;
  const changing = states.slice(0, states.findLastIndex(({ name }) => name !== undefined) + 1);
  const changed = changing.flatMap(({ if: condition, name }, index) => {
    const place = `${where}.states.${index}`;
    const test = deps.conditions.test(condition, `${place}.if`);
    const names = name === undefined ? last : named(`${id}:${hexHash(name)}`, name, `${place}.name`);
    return names.map((one) => ({ ...one, test: allOf([test, one.test]) }));
  });
  return changed.length > 0 ? [...changed, ...last] : last;
}
