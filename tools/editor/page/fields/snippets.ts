import { isPlainKey } from "../../../source-text/index.ts";
import type { Option } from "../select.tsx";
import type { World } from "../session.ts";

// The bits of code that the inspector writes.

export const quoted = (text: string): string => JSON.stringify(text);

/** `v.gold`, or `v["old-gold"]`. */
export const member = (table: string, id: string): string =>
  isPlainKey(id) ? `${table}.${id}` : `${table}[${quoted(id)}]`;

/** `Rusty key` has the id `rustyKey`. */
export function idOf(name: string): string {
  const words =
    name
      .normalize()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}_]+/gu) ?? [];
  const kept = words.length > 1 && /^(the|an?)$/i.test(words[0] ?? "") ? words.slice(1) : words;
  return kept
    .map((word, at) => (at === 0 ? word.charAt(0).toLowerCase() : word.charAt(0).toUpperCase()) + word.slice(1))
    .join("");
}

/** What is typed for an id stands as it is, unless it is several words. */
export const idTyped = (typed: string): string => (/\s/.test(typed) ? idOf(typed) : typed);

/** The conditions that can be picked from a list. Any other is written in the code. */
export function conditionsOf({ vars, items }: World, scene?: string): Option[] {
  return [
    ...vars.flatMap(({ id, spec }): Option[] => {
      const code = member("v", id);
      if (typeof spec === "boolean")
        return [
          [code, id],
          [`not(${code})`, `not ${id}`],
        ];
      if (spec.kind === "upTo")
        return [
          [`${code}.atLeast(1)`, `${id} is 1 or more`],
          [`${code}.is(0)`, `${id} is 0`],
        ];
      return spec.kind === "oneOf" ? spec.options.map((one) => [`${code}.is(${quoted(one)})`, `${id} is ${one}`]) : [];
    }),
    ...items.flatMap(({ id }): Option[] => [
      ...(scene === undefined ? [] : [[`lies(${quoted(id)}, ${quoted(scene)})`, `${id} lies here`] as const]),
      [`has(${quoted(id)})`, `has ${id}`],
      [`not(has(${quoted(id)}))`, `does not have ${id}`],
    ]),
  ];
}
