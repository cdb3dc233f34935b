import { type CompiledMessage, formatMessage } from "../../messages/index.ts";
import type { Value } from "../vocabulary/steps.ts";
import type { Fact, Facts } from "./facts.ts";
import { holds, type Test } from "./tests.ts";

/** A line or a name as the maker wrote it, with the id that it is translated by. */
export type Wording = {
  readonly id: string;
  readonly text: string;
  readonly values: Readonly<Record<string, Fact>> | undefined;
  /** For a text with plurals or choices: its ICU form, and the language that it is written in. */
  readonly icu?: { readonly message: CompiledMessage; readonly language: string };
  /** For a line whose value `item` holds an item's id: the items, whose names it shows. */
  readonly items?: ReadonlyMap<string, Named>;
};

/** What has a name that can change. The first whose test holds is the one, and the last always holds. */
export type Named = { readonly names: readonly { readonly test: Test; readonly wording: Wording }[] };

/** A text as it is shown. `text` has its values filled in; `values`, and the name of `item`, are there for translations. */
export type Spoken = {
  readonly id: string;
  readonly text: string;
  readonly values?: Readonly<Record<string, Value>>;
  readonly item?: Spoken;
};

/** An id can be a word of any language, and so can the name of a placeholder. */
export const OPENING = String.raw`\{\s*([\p{L}\p{M}\p{N}_]+)\s*`;
export const PLACEHOLDER = new RegExp(`${OPENING}\\}`, "gu");
/** A placeholder with a kind, such as `{n, plural, …}`. Any other text keeps its apostrophes and braces as they are. */
export const ICU_ARGUMENT = new RegExp(`${OPENING},\\s*(?:plural|selectordinal|select|number|date|time)\\b`, "u");

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** The ids by which names are translated. */
export const nameId = {
  scene: (scene: string): string => `${scene}.title`,
  target: (scene: string, id: string): string => `${scene}.${id}.name`,
  exit: (scene: string, id: string): string => `${scene}.exits.${id}.name`,
  region: (scene: string, id: string): string => `${scene}.regions.${id}.name`,
  cast: (id: string): string => `cast.${id}.name`,
  item: (id: string): string => `items.${id}.name`,
  bag: (id: string): string => `bags.${id}.name`,
  value: (variable: string, option: string): string => `vars.${variable}.${option}`,
};

export function spoken(wording: Wording, facts: Facts): Spoken {
  const { id, text, values, items } = wording;
  if (!values) return { id, text };
  const filled = Object.fromEntries(Object.entries(values).map(([name, fact]) => [name, facts.get(fact)]));
  const named = items?.get(filled.item as string);
  if (!named) return { id, text: filledIn(wording, filled), values: filled };
  const item = nameOf(named, facts);
  filled.item = item.text;
  return { id, text: filledIn(wording, filled), values: filled, item };
}

/** A text with these values in it. What a value holds is never read as a placeholder. */
function filledIn({ text, icu }: Wording, values: Readonly<Record<string, Value>>): string {
  if (!icu)
    return text.replace(PLACEHOLDER, (whole, name) => (Object.hasOwn(values, name) ? `${values[name]}` : whole));
  const params = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value ?? ""]));
  const scope = { locale: icu.language, params, nested: () => [], missing: () => {} };
  return formatMessage(icu.message, scope)
    .map((part) => ("text" in part ? part.text : ""))
    .join("");
}

/** What a scene, character, item, thing or exit is called now. */
export function nameOf({ names }: Named, facts: Facts): Spoken {
  return spoken(names.find(({ test }) => holds(test, facts))?.wording as Wording, facts);
}
