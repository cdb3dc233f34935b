import fc from "fast-check";
import { enablePatches, produceWithPatches } from "immer";
import { expect, it } from "vitest";
import { deepFreeze } from "./json.ts";
import { applyPatches } from "./patches.ts";

enablePatches();

it("applies a run of patches as immer does, and changes neither the tree nor the patches", () => {
  const edits = [
    (tree, n) => (tree.a.b[`k${n}`] = { n }),
    (tree, n) => delete tree.a.b[`k${n}`],
    (tree, n) => (tree.a = { b: { k0: n }, list: [n] }),
    (tree, n) => tree.a.list.splice(n, 0, n),
    (tree, n) => tree.a.list.splice(n, 1),
    (tree, n) => (tree.count = n),
  ];
  const property = fc.property(fc.array(fc.tuple(fc.constantFrom(...edits), fc.nat(2))), (steps) => {
    const first = deepFreeze({ a: { b: {}, list: [1, 2] }, count: 0, untouched: {} });
    let expected = first;
    const patches = steps.flatMap(([edit, n]) => {
      const [next, made] = produceWithPatches(expected, (draft) => void edit(draft, n));
      expected = next;
      return deepFreeze(made);
    });
    const patched = applyPatches(first, patches);
    expect(patched).toEqual(expected);
    expect(patched.untouched).toBe(first.untouched);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it('takes "__proto__" for a key like any other', () => {
  const patched = applyPatches({}, [{ op: "add", path: ["__proto__"], value: { odd: true } }]);
  expect([Object.keys(patched), patched.odd]).toEqual([["__proto__"], undefined]);
});
