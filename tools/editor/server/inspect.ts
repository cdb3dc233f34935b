import type { Values } from "../../project/index.ts";
import type { Address, Calls } from "../protocol.ts";
import type { Draft } from "./draft.ts";
import { appendTo, fieldAt, reach, setField, valueAt } from "./fields.ts";
import { checkNewId } from "./ids.ts";
import { changedMeanwhile } from "./rewrite.ts";
import { partsOf } from "./script-parts.ts";

// What the inspector reads and writes.

export function describe(values: Values, address: Address): Calls["describe"]["answer"] {
  const keysAt = (inner: Address): string[] => values.entries(valueAt(values, inner)).map(({ key }) => key);
  const paths = ["at", ...keysAt(address)].flatMap((key) => [
    [key],
    ...(key === "with" || key === "give" ? keysAt([...address, key]).map((item) => [key, item]) : []),
  ]);
  const fields = paths.flatMap((path) => {
    const field = fieldAt(values, [...address, ...path]);
    const own = field?.shared ? undefined : valueAt(values, [...address, ...path]);
    return field ? [[path.join("."), { ...field, ...(own && partsOf(values, own)) }] as const] : [];
  });
  const place = fieldAt(values, address)?.place;
  return { ...(place && { place }), fields: Object.fromEntries(fields) };
}

/** One of the inspector's writes. It is refused if the file no longer has what the inspector showed. */
export function writeField(draft: Draft, { address, from, to, append }: Calls["set"]["ask"]["writes"][number]): void {
  const now = fieldAt(draft.values, address);
  if (now?.code !== from) throw changedMeanwhile(draft.source.nameOf(reach(draft.values, address).at.module.path));
  const [scene, kind, id] = address;
  // A new thing must not take an id that older saves have for another.
  if (!now && address.length === 3 && (kind === "things" || kind === "regions"))
    checkNewId(draft, new Set(), { kind, scene, id: String(id) });
  // The script of a handler `{ if, do }` is its `do`.
  const handler = valueAt(draft.values, address);
  const script: Address = draft.values.entry(handler, "do") ? [...address, "do"] : address;
  if (append && now && to !== undefined) appendTo(draft, script, to);
  else setField(draft, address, to);
}
