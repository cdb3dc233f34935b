import fc from "fast-check";
import { expect, it } from "vitest";
import { Module } from "../../project/source/module.ts";
import { literalOf } from "../../project/source/syntax.ts";
import { follow } from "./follow.ts";
import { rewrite } from "./rewrite.ts";

const rootOf = (text) => new Module("a.ts", text).scenes.get("a")[0];
function edit(spec, where, from, to) {
  const text = `scene("a", ${spec});`;
  const path = where.split(".").map((key) => (/^\d+$/.test(key) ? Number(key) : key));
  return rewrite("a.ts", text, rootOf(text), { path, from, to }).text.slice(11, -2);
}
const json = JSON.parse;

// biome-ignore format: a table
it.each([
  ["{ at: [ 0x10,/* y */2.50 , -3, 4 ] as const }", "at", "[16,2.5,-3,4]", "[16,2.5,7,4]", "{ at: [ 0x10,/* y */2.50 , 7, 4 ] as const }"],
  ["{ at: [1, 2, 3, 4] }", "at", "[1,2,3,4]", "[[1,2],[3,2],[3,4],[0,0]]", "{ at: [[1, 2], [3, 2], [3, 4], [0, 0]] }"],
  ["{ at: [[1,1], [2,2]] }", "at", "[[1,1],[2,2]]", "[[1,1],[5,5],[2,2]]", "{ at: [[1,1], [5, 5], [2,2]] }"],
  ["{ at: [\r\n\t[1,1], // a\r\n\t[2,2] // b\r\n] }", "at", "[[1,1],[2,2]]", "[[1,1],[2,2],[5,5]]", "{ at: [\r\n\t[1,1], // a\r\n\t[2,2], // b\r\n\t[5, 5]\r\n] }"],
  ["{ at: [\n  [1,1],\n  [2,2],\n  [3,3],\n] }", "at", "[[1,1],[2,2],[3,3]]", "[[1,1],[3,3]]", "{ at: [\n  [1,1],\n  [3,3],\n] }"],
  ["{ exits: { b: 'left' } }", "exits.b", '"left"', '{"at":"left","stand":[1,2]}', '{ exits: { b: { at: "left", stand: [1, 2] } } }'],
  ["{ 'mug': { look: go() } }", "mug.stand", "", "[1,2]", "{ 'mug': { look: go(), stand: [1, 2] } }"],
  ["{\n  a: 1, // one, two\n}", "things.tin-can.at", "", "[1,2]", '{\n  a: 1, // one, two\n  things: { "tin-can": { at: [1, 2] } },\n}'],
  ["{ ...base, a: (1) }", "stand", "", "[1,2]", "{ ...base, a: (1), stand: [1, 2] }"],
  ["{}", "depth.0", "", "[90,1]", "{ depth: [[90, 1]] }"],
  ["{ a: 1, depth: [[90, 1]] }", "depth.0", "[90,1]", "", "{ a: 1 }"],
  ["{ stand: [1, 2], look: x }", "stand", "[1,2]", "", "{ look: x }"],
])("rewrites %j at %s", (spec, where, from, to, expected) => {
  expect(edit(spec, where, from ? json(from) : undefined, to ? json(to) : undefined)).toBe(expected);
});

it.each([
  ["{ at: [LEFT + 1, 2] }", /a.ts:1: at is computed by \[LEFT \+ 1, 2\]/],
  ["{ at }", /computed by at/],
  ["{ at: [1, 2], ...more }", /computed by \.\.\.more/],
  ["{ ...more }", /computed by \.\.\.more/],
  ["{ at: [1, 2], [key]: 1 }", /computed by \[key\]/],
  ["build()", /computed by build\(\)/],
  ["{ at: [1, 3] }", /changed meanwhile/],
  ["{}", /changed meanwhile/],
])("refuses to write in %s", (spec, message) => {
  expect(() => edit(spec, "at", [1, 2], [3, 4])).toThrow(message);
});

it("finds scenes in any dialect, and not in comments or text", () => {
  const text = `\uFEFF// scene("x", {})\nconst t = 'scene("y", {})', p = <p/>;\nexport default w.scene(\`z\`, {});`;
  expect([...new Module("a.jsx", text).scenes.keys()]).toEqual(["z"]);
});

it("gives back any polygon that is written, and keeps the comments of any layout", () => {
  const point = fc.tuple(fc.integer({ min: -99, max: 99 }), fc.integer({ min: -99, max: 99 }));
  const gap = fc.constantFrom("", " ", "\n  ", "\r\n\t", " /* a, ] */ ", " // b, ]\n");
  const corners = fc.array(fc.record({ point, before: gap, after: gap }), { minLength: 4, maxLength: 7 });
  const change = fc.constantFrom([1, 1], [0, 1], [1, 0]);
  fc.assert(
    fc.property(corners, fc.constantFrom("", ","), fc.nat(7), change, point, (all, comma, at, [cut, put], fresh) => {
      const spec = `{ at: [${all.map(({ point, before, after }) => `${before}[${point}]${after}`)}${comma}], b: 1 }`;
      const from = all.map(({ point }) => [...point]);
      const to = from.toSpliced(Math.min(at, from.length - cut), cut, ...(put ? [[...fresh]] : []));
      const next = edit(spec, "at", from, to);
      expect(literalOf(follow(rootOf(`scene("a", ${next})`), []).node)).toEqual({ at: to, b: 1 });
      if (put) expect(next.match(/[ab], \]/g)).toEqual(spec.match(/[ab], \]/g));
    }),
    { seed: 8, numRuns: 1000 },
  );
});
