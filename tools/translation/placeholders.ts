import { OPENING, type Program, type VarSpec, type Wording } from "../../src/adventure/index.ts";
import { type Entry, noteOf } from "./po-file.ts";

/** Marks a message with placeholders, which is read as ICU. Any other is plain text, braces and all. */
export const ICU = "icu-message-format";
/** gettext drops a flag that it does not know, and keeps notes. So a note says the same. */
const FORMAT = "Format";
const PLACEHOLDER = new RegExp(`${OPENING}[,}]`, "gu");

export const placeholdersIn = (source: string): Set<string> =>
  new Set(Array.from(source.matchAll(PLACEHOLDER), ([, name = ""]) => name));

export function isIcu(entry: Entry): boolean {
  const format = noteOf(entry, FORMAT);
  return entry.flags.includes(ICU) || (format === undefined ? placeholdersIn(entry.source).size > 0 : format === "ICU");
}

function rangeOf(spec: VarSpec | undefined, initial: unknown): string {
  if (typeof spec === "boolean" || typeof initial === "boolean") return "true or false";
  if (spec?.kind === "oneOf") return `one of ${spec.options.map((option) => JSON.stringify(option)).join(", ")}`;
  if (spec?.kind === "upTo") return `a whole number from ${spec.min ?? 0} to ${spec.max}`;
  return typeof initial === "number" ? "a number" : "any text";
}

/** A message with the notes that a translator needs on its placeholders: that they are ICU, and what each can be. */
export function withPlaceholderNotes(entry: Entry, { vars }: Program, wording?: Wording): Entry {
  const icu = entry.flags.includes(ICU);
  if (!icu && placeholdersIn(entry.source).size === 0) return entry;
  const ranges = Object.entries(wording?.values ?? {}).map(([name, fact]) => {
    if (name === "item" && wording?.items) return "{item}: the name of an item";
    const variable = vars.get(fact.id);
    return `{${name}}: ${rangeOf(variable?.fact === fact ? variable.spec : undefined, fact.initial)}`;
  });
  return { ...entry, notes: [...entry.notes, `${FORMAT}: ${icu ? "ICU" : "plain text"}`, ...ranges] };
}
