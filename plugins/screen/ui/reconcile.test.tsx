/** @jsxImportSource inkgate */
import fc from "fast-check";
import { createElement, defineComponent, Fragment } from "inkgate";
import { expect, it } from "vitest";
import { show } from "./fixtures/show.ts";

const Wrapper = defineComponent("Wrapper", { view: ({ children }) => children });
const style = fc.record(
  {
    width: fc.constantFrom(40, 100),
    padding: fc.constantFrom(2, 4),
    gap: fc.constant(2),
    direction: fc.constantFrom("row", "column"),
    position: fc.constant("absolute"),
  },
  { requiredKeys: [] },
);
const { node } = fc.letrec((tie) => ({
  node: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, "a", "several words that wrap"),
    fc
      .tuple(
        fc.constantFrom("row", "column", "button", "scroll", Wrapper, Fragment),
        style,
        fc.uniqueArray(fc.tuple(fc.constantFrom("a", "b", "c"), tie("node")), { selector: ([key]) => key }),
      )
      .map(([tag, given, children]) =>
        createElement(
          tag,
          { style: given },
          ...children.map(([key, child]) => (child?.tag ? { ...child, key } : child)),
        ),
      ),
  ),
}));

const withoutEntities = (app) =>
  JSON.parse(JSON.stringify(app.ui.tree(), (name, value) => (name === "entity" ? undefined : value)));
const view = ({ make }) => <screen>{make()}</screen>;

it("ends any run of changes in the screen that a fresh app would show", async () => {
  const changed = await show(view, { make: () => null });
  await fc.assert(
    fc.asyncProperty(node, async (element) => {
      changed.set({ make: () => element });
      const fresh = await show(view, { make: () => element });
      expect(withoutEntities(changed.app)).toEqual(withoutEntities(fresh.app));
      expect([changed.app.world.entities().length, changed.errors()]).toEqual([fresh.app.world.entities().length, []]);
      await fresh.app.stop();
    }),
    { seed: 3, numRuns: 150, endOnFailure: true },
  );
});
