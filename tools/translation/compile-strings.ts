import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { lineage, localeTag } from "../../plugins/screen/i18n/index.ts";
import { didYouMean, InkgateError } from "../../src/kernel/index.ts";
import { narrower, type ParamUse } from "../../src/messages/index.ts";
import { emitIndex, emitLocale, HEADER } from "./emit-strings.ts";
import { readStrings, type Tables } from "./read-strings.ts";

export type StringsOptions = {
  /** The locale that the others are translated from. It is "en" if there is one, and else the fullest. */
  fallback?: string;
  /** Writes nothing, and only reports what is out of date. */
  check?: boolean;
};

export type StringsReport = {
  locales: string[];
  keys: string[];
  /** The files that were written or removed or, with `check`, that would be. */
  changed: string[];
  /** Messages that a locale lacks, and placeholders that a translation dropped. */
  warnings: string[];
};

/**
 * Compiles the JSON strings under `root` into `strings.ts` and a `strings.<locale>.ts` each, in the folder `out`.
 * It throws one error that lists every problem, and then writes nothing. With no strings files it writes nothing either.
 */
export async function compileStrings(root: string, out: string, options: StringsOptions = {}): Promise<StringsReport> {
  if (!existsSync(root))
    throw new InkgateError(`There is no folder "${root}".`, "Name the folder that holds features/.");
  const problems: InkgateError[] = [];
  const tables = await readStrings(root, problems);
  const locales = [...tables.keys()].sort();
  const { keys, warnings } = compare(tables, fallbackOf(tables, options.fallback), problems);
  const [first, ...rest] = problems;
  if (first) throw new InkgateError(first.problem, [first.fix, ...rest.map(({ message }) => message)].join("\n"));

  const files = new Map([...tables].map(([locale, table]) => [`strings.${locale}.ts`, emitLocale(table)]));
  if (tables.size > 0) files.set("strings.ts", emitIndex(keys, locales));
  const changed = await outdated(out, files);
  for (const name of options.check ? [] : changed) {
    const text = files.get(name);
    await mkdir(out, { recursive: true });
    await (text === undefined ? rm(join(out, name)) : writeFile(join(out, name), text));
  }
  return { locales, keys: [...keys.keys()].sort(), changed: changed.map((name) => join(out, name)), warnings };
}

/** `compileStrings` without the writing: the outputs are up to date when `changed` is empty. */
export function checkStrings(root: string, out: string, options: StringsOptions = {}): Promise<StringsReport> {
  return compileStrings(root, out, { ...options, check: true });
}

function fallbackOf(tables: Tables, given: string | undefined): string {
  const fullest = [...tables].sort(([, a], [, b]) => b.size - a.size)[0]?.[0];
  return given === undefined ? (tables.has("en") ? "en" : (fullest ?? "en")) : localeTag(given);
}

type Comparison = { keys: Map<string, Map<string, ParamUse>>; warnings: string[] };

/** Holds each translation against the fallback, and gathers the params of each key. */
function compare(tables: Tables, fallback: string, problems: InkgateError[]): Comparison {
  const { keys, warnings }: Comparison = { keys: new Map(), warnings: [] };
  for (const [locale, table] of tables) {
    for (const [key, { params, file }] of table) {
      const all = keys.get(key) ?? new Map<string, ParamUse>();
      keys.set(key, all);
      const original = tables.get(fallback)?.get(key)?.params;
      for (const [name, use] of params) {
        all.set(name, narrower(all.get(name), use));
        // A language may choose by something, such as gender, that the original has no use for.
        if (!original || original.has(name) || use === "select") continue;
        const fix = `${didYouMean(name, original.keys())}The names of placeholders are not translated.`;
        problems.push(new InkgateError(`${file}, "${key}": {${name}} is not in the "${fallback}" message.`, fix));
      }
      for (const [name, use] of original ?? []) {
        if (use !== "select" && !params.has(name)) warnings.push(`${file}, "${key}": it leaves out {${name}}.`);
      }
    }
    if (table.size === 0) warnings.push(`"${locale}" has no messages.`);
  }
  for (const locale of tables.keys()) {
    const lacking = [...keys.keys()].filter((key) => !lineage(locale).some((tag) => tables.get(tag)?.has(key)));
    const named = lacking.slice(0, 10).join(", ") + (lacking.length > 10 ? ", …" : "");
    if (lacking.length > 0) warnings.push(`"${locale}" lacks ${lacking.length} of ${keys.size} messages: ${named}`);
  }
  return { keys, warnings };
}

/** The names in `out` that differ from `files`, and those that were written for a locale that is gone. */
async function outdated(out: string, files: ReadonlyMap<string, string>): Promise<string[]> {
  const present = (existsSync(out) ? await readdir(out) : []).filter((name) => /^strings\.(.+\.)?ts$/.test(name));
  const changed = [...files.keys()].filter((name) => !present.includes(name));
  for (const name of present) {
    const text = (await readFile(join(out, name), "utf8")).replaceAll("\r\n", "\n");
    if (text.startsWith(HEADER)) {
      if (text !== files.get(name)) changed.push(name);
    } else if (files.has(name)) {
      const fix = "Move it away, or choose another folder for generated files.";
      throw new InkgateError(`${join(out, name)} was not written by the string compiler.`, fix);
    }
  }
  return changed.sort();
}
