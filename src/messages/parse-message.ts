import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { InkgateError, messageOf } from "../kernel/index.ts";
import type { CompiledMessage, Placeholder } from "./types.ts";

/** How a message uses a param: shown, counted or formatted as a number, or chosen by. */
export type ParamUse = "value" | "number" | "select";
export type ParsedMessage = { message: CompiledMessage; params: Map<string, ParamUse> };

const MAX_LENGTH = 20_000;
const MAX_DEPTH = 40;
const DATE_STYLES = ["short", "medium", "long", "full"] as const;
const CATEGORIES = ["zero", "one", "two", "few", "many", "other"];

/** Turns ICU MessageFormat into the data that the i18n plugin fills in. Inline tags stay text. */
export function parseMessage(source: string): ParsedMessage {
  const params = new Map<string, ParamUse>();
  return { message: convert(parseIcu(source), params), params };
}

function parseIcu(source: string): MessageFormatElement[] {
  if (source.length > MAX_LENGTH) throw new InkgateError(`It is over ${MAX_LENGTH} characters long.`, "Split it.");
  let depth = 0;
  for (const [brace] of source.matchAll(/[{}]/g)) {
    depth += brace === "{" ? 1 : -1;
    if (depth > MAX_DEPTH) throw new InkgateError(`Its braces nest more than ${MAX_DEPTH} deep.`, "Split it.");
  }
  const elision = /\p{L}'\{[^{}']*\}(?!')/u.exec(source);
  if (elision) {
    const fix = "Write the apostrophe twice (''), or use ’.";
    throw new InkgateError(`In ${elision[0]} the apostrophe turns the placeholder into plain text.`, fix);
  }
  try {
    // The parser takes an apostrophe before a tag as a quote, even when it reads no tags: l'<b>eau</b>.
    return parse(source.replace(/''|'(?=[<>])/g, "''"), { ignoreTag: true, shouldParseSkeletons: false });
  } catch (error) {
    const offset = (error as { location?: { start: { offset: number } } }).location?.start.offset ?? 0;
    throw new InkgateError(
      `It is not valid ICU near character ${offset + 1}: ${messageOf(error).toLowerCase().replaceAll("_", " ")}.`,
      /\{[^{}]*\u00a0/.test(source)
        ? "It has a no-break space between braces. Use plain spaces in placeholders."
        : "Write {name} or {n, plural, one {…} other {…}}. A brace that is only text is written '{'.",
    );
  }
}

function convert(elements: readonly MessageFormatElement[], params: Map<string, ParamUse>): CompiledMessage {
  const pieces = elements.map((element) => piece(element, params));
  return pieces.every((one) => typeof one === "string") ? pieces.join("") : pieces;
}

function piece(element: MessageFormatElement, params: Map<string, ParamUse>): string | Placeholder {
  if (element.type === TYPE.pound) return { type: "count" };
  if (element.type === TYPE.literal || element.type === TYPE.tag) return element.value;
  const name = element.value;
  const use = element.type === TYPE.argument ? "value" : element.type === TYPE.select ? "select" : "number";
  params.set(name, narrower(params.get(name), use));
  switch (element.type) {
    case TYPE.argument:
      return { type: "value", name };
    case TYPE.number:
      return { type: "number", name, ...styleOf(element, ["integer", "percent"] as const) };
    case TYPE.date:
    case TYPE.time:
      return { type: element.type === TYPE.date ? "date" : "time", name, ...styleOf(element, DATE_STYLES) };
  }
  const of = Object.fromEntries(
    Object.entries(element.options).map(([key, { value }]) => [key, convert(value, params)]),
  );
  if (element.type === TYPE.select) return { type: "select", name, of };
  const stray = Object.keys(of).find((key) => !CATEGORIES.includes(key) && !key.startsWith("="));
  if (stray !== undefined) {
    throw new InkgateError(`{${name}} has a branch "${stray}".`, `Use =0, =1 and so on, or ${CATEGORIES.join(", ")}.`);
  }
  return { type: element.pluralType ?? "cardinal", name, ...(element.offset ? { offset: element.offset } : {}), of };
}

/** The use that accepts fewer kinds of value. */
export function narrower(known: ParamUse | undefined, use: ParamUse): ParamUse {
  return known === undefined || known === "value" || use === "number" ? use : known;
}

function styleOf<Style>(
  { value, style }: { value: string; style?: unknown },
  known: readonly Style[],
): { style?: Style } {
  if (style === null || style === undefined) return {};
  if (known.includes(style as Style)) return { style: style as Style };
  const found = typeof style === "string" ? `the style "${style}"` : "a skeleton";
  throw new InkgateError(`{${value}} uses ${found}, which is not supported.`, `Use no style, or ${known.join(", ")}.`);
}
