import type { Branches, CompiledMessage, Message, Param, Params, Part, Placeholder } from "./types.ts";

export type FormatScope = {
  readonly locale: string;
  readonly params: Params;
  nested(message: Message): Part[];
  missing(name: string): void;
};

const NUMBER_STYLES = { integer: { maximumFractionDigits: 0 }, percent: { style: "percent" } } as const;
const pluralRules = /* @__PURE__ */ new Map<string, Intl.PluralRules>();

/** Fills a compiled message in. `count` is the number that `#` stands for. */
export function formatMessage(message: CompiledMessage, scope: FormatScope, count = 0): Part[] {
  return (typeof message === "string" ? [message] : message).flatMap((piece): Part[] =>
    typeof piece === "string" ? [{ kind: "text", text: piece }] : fill(piece, scope, count),
  );
}

function fill(placeholder: Placeholder, scope: FormatScope, count: number): Part[] {
  const { locale, params } = scope;
  if (placeholder.type === "count") return value(count.toLocaleString(locale));
  const param: Param | undefined = own(params, placeholder.name);
  if (param === undefined || param === null) {
    scope.missing(placeholder.name);
    return value(`{${placeholder.name}}`);
  }
  switch (placeholder.type) {
    case "value":
      return typeof param === "object" ? scope.nested(param) : value(String(param));
    case "number":
      return value(Number(param).toLocaleString(locale, placeholder.style && NUMBER_STYLES[placeholder.style]));
    case "date":
    case "time": {
      const style = { [`${placeholder.type}Style`]: placeholder.style ?? "medium" };
      return value(new Intl.DateTimeFormat(locale, style).format(Number(param)));
    }
    case "select":
      return formatMessage(branch(placeholder.of, String(param)), scope, count);
    default: {
      const rest = Number(param) - (placeholder.offset ?? 0);
      const exact = own(placeholder.of, `=${param}`);
      return formatMessage(exact ?? branch(placeholder.of, category(rest, locale, placeholder.type)), scope, rest);
    }
  }
}

function category(count: number, locale: string, type: Intl.PluralRuleType): string {
  const id = `${locale} ${type}`;
  const rules = pluralRules.get(id) ?? new Intl.PluralRules(locale, { type });
  pluralRules.set(id, rules);
  return rules.select(count);
}

function branch(branches: Branches, selector: string): CompiledMessage {
  return own(branches, selector) ?? branches.other ?? "";
}

function value(text: string): Part[] {
  return [{ kind: "value", text }];
}

function own<Value>(table: Readonly<Record<string, Value>>, key: string): Value | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
