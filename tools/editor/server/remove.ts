import { followRenames } from "../../../src/adventure/index.ts";
import { InkgateError } from "../../../src/kernel/index.ts";
import { keyOf, type Mention, Mentions, type Ref, type Syntax } from "../../project/index.ts";
import type { Subject } from "../protocol.ts";
import type { Draft } from "./draft.ts";
import { fieldAt, removeMember, setField, valueAt } from "./fields.ts";
import { savedAs, WORDS } from "./ids.ts";
import { removeStatement } from "./imports.ts";
import type { InkIds } from "./ink-ids.ts";
import { namesakesOf } from "./rename.ts";

const MOST_LISTED = 6;

/** Deletes something, with the exits, entries and handlers that are there for it alone. Any other use forbids it. */
export function remove(draft: Draft, subject: Subject, ink: InkIds): string {
  const { kind, id } = subject;
  draft.source.checkWhole();
  const first = new Mentions(draft.values);
  const gone = namesakesOf(first.declared, subject);
  // An exit that is named after its scene means that scene too.
  const leadsTo = (meaning: string): boolean => (kind === "exits" ? meaning === `scene:${id}` : false);
  const usesOf = (mentions: Mentions): Mention[] =>
    mentions
      .all()
      .filter(
        ({ meanings }) =>
          [...meanings].some((one) => gone.has(one)) && [...meanings].every((one) => gone.has(one) || leadsTo(one)),
      );
  const scene = kind === "scene" ? statementOf(draft.source.scene(id)) : undefined;
  const uses = usesOf(first);
  const parts = [...uses.flatMap((use) => partFor(draft, use) ?? []), ...(scene ? [scene] : [])];
  const left = uses.filter((use) => !parts.some((part) => holds(part, use)));
  const inInk = ink.mentions(first.declared, gone).map(({ place }) => place);
  const places = [...new Set([...left.map((use) => draft.source.placeOf(use)), ...inInk])];
  if (places.length > 0) {
    const more = places.length > MOST_LISTED ? `, and ${places.length - MOST_LISTED} more` : "";
    throw new InkgateError(
      `The ${WORDS[kind]} "${id}" is still used at ${places.slice(0, MOST_LISTED).join(", ")}${more}.`,
      "Change those first.",
    );
  }

  // From the end of each file, so that the parts that are left stay where they were.
  const outer = parts.filter((part) => !parts.some((other) => other.node !== part.node && holds(other, part)));
  const ordered = [...new Map(outer.map((part) => [part.node, part])).values()].sort(
    (a, b) => (b.node.start ?? 0) - (a.node.start ?? 0),
  );
  for (const { module: old, node: was } of ordered) {
    const module = draft.source.modules.get(old.path);
    const node = module?.nodes.find(({ type, start }) => type === was.type && start === was.start);
    if (!module || !node) continue;
    if (was === scene?.node) draft.edit(module, (out) => removeStatement(out, node));
    else removeMember(draft, { module, node });
  }
  if (scene) dropFile(draft, scene.module.path);
  const { key, entry } = savedAs(subject);
  const table = entry.slice(0, -1) as [string];
  const renames = (fieldAt(draft.values, table)?.value ?? {}) as Record<string, string>;
  for (const old of Object.keys(renames))
    if (followRenames(renames, old) === key) setField(draft, [...table, old], undefined);
  return `Deleted the ${WORDS[kind]} ${id}`;
}

const holds = (outer: Ref, inner: Ref): boolean =>
  outer.module === inner.module &&
  (outer.node.start ?? 0) <= (inner.node.start ?? 0) &&
  (inner.node.end ?? 0) <= (outer.node.end ?? 0);

const statementOf = ({ module, node }: Ref): Ref => ({ module, node: module.statementOf(node) });

/** The member that has no sense without the id that it holds. */
function partFor({ values }: Draft, { module, node }: Mention): Ref | undefined {
  const parent = module.parentOf(node) as Syntax;
  if (node.type === "ObjectProperty") return parent.type === "ObjectExpression" ? { module, node } : undefined;
  if (parent.type === "ArrayExpression") return { module, node };
  const key = keyOf(parent);
  if (key === "to") return { module, node: module.parentOf(module.parentOf(parent) as Syntax) as Syntax };
  const player = values.textOf(valueAt(values, ["@game", "player"])) ?? "";
  return key === "in" && valueAt(values, ["@world", "cast", player, "in"])?.node !== node
    ? { module, node: parent }
    : undefined;
}

/** The imports of a scene that is gone go too, and so does its file if that exports nothing more. */
function dropFile(draft: Draft, path: string): void {
  const { source } = draft;
  const emptied =
    path !== draft.project.file && !source.modules.get(path)?.body.some(({ type }) => type.startsWith("Export"));
  for (const module of source.modules.values()) {
    const statement = module
      .all("ImportDeclaration")
      .find((one) => source.pathOf(module.path, one.source.value) === path);
    const unread = statement?.specifiers.filter(
      ({ local }) => module.variables().filter(({ name }) => name === local.name).length === 1,
    );
    const [name] = unread ?? [];
    if (!statement || !name) continue;
    const end = (name.end ?? 0) + (/^\s*,\s*/.exec(module.text.slice(name.end ?? 0))?.[0].length ?? 0);
    draft.edit(module, (out) =>
      unread?.length === statement.specifiers.length
        ? removeStatement(out, statement)
        : out.remove(name.start ?? 0, end),
    );
  }
  if (emptied) draft.put(path, null);
}
