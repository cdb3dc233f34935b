import { changedFields, type Plain } from "./plain-data.ts";
import type { Component, Entity, System, SystemContext } from "./types.ts";

/** Runs a system once. It gets copies of its `mut` terms, and what it changed in them is written afterwards. */
export function runSystem(system: System, ctx: SystemContext): void {
  const { world } = ctx;
  const rows: unknown[][] = world.query(...system.query.map((term) => (term.kind === "mut" ? term.type : term)));
  const written = system.query.flatMap((term, index) =>
    term.kind === "mut" ? [{ type: term.type as Component, at: index + 1 }] : [],
  );
  const originals = written.map(({ at }) => rows.map((row) => row[at] as Plain));
  for (const { at } of written) for (const row of rows) row[at] = { ...(row[at] as Plain) };
  system.run([...rows] as never, ctx);
  for (const [term, { type, at }] of written.entries()) {
    for (const [index, row] of rows.entries()) {
      const fields = changedFields(originals[term]?.[index] as Plain, row[at] as Plain, Object.is);
      if (fields && world.has(row[0] as Entity, type)) world.set(row[0] as Entity, type, fields);
    }
  }
}
