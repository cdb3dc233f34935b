import * as v from "valibot";

/** The part of a value that is at fault, with the keys that lead to it, and the key that it lacks or must not have. */
export type InnerFault = {
  readonly path: readonly string[];
  readonly input: unknown;
  readonly key?: { readonly name: string; readonly missing: boolean };
};

/** The deepest fault that lies under a named key. A plain list, such as a point, reads better as a whole. */
export function innerFault(schema: v.GenericSchema, value: unknown): InnerFault | undefined {
  const faults: (InnerFault & { depth: number })[] = [];
  function gather({ path: own, issues, expected }: v.BaseIssue<unknown>, above: readonly v.IssuePathItem[]): void {
    const whole = [...above, ...(own ?? [])];
    for (const inner of issues ?? []) gather(inner, whole);
    const items = whole.slice(
      0,
      whole.findLastIndex(({ type, input }) => type === "object" && !Array.isArray(input)) + 1,
    );
    const [last, path] = [items.at(-1), items.map(({ key }) => String(key))];
    if (!last) return;
    const missing = expected !== "never";
    if (last.origin !== "key") faults.push({ path, input: last.value, depth: path.length });
    else {
      // A mistyped key is also a missing one, and says more.
      const key = { name: String(last.key), missing };
      faults.push({ path: path.slice(0, -1), input: last.input, key, depth: path.length + (missing ? 0 : 0.5) });
    }
  }
  for (const issue of v.safeParse(schema, value).issues ?? []) gather(issue, []);
  return faults.sort((a, b) => b.depth - a.depth)[0];
}
