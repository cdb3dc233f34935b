import { InkgateError } from "../../../src/kernel/index.ts";
import {
  argumentsOf,
  type Entry,
  keyOf,
  literalOf,
  membersOf,
  type ObjectNode,
  type Ref,
  type Syntax,
  spanOf,
  type Values,
} from "../../project/index.ts";
import { printedKey } from "../../source-text/index.ts";
import type { Address, Field } from "../protocol.ts";
import type { Draft } from "./draft.ts";
import { append, insertBefore, remove } from "./members.ts";
import { chainOf, choicesOf, isChoices } from "./script-calls.ts";

// Reads and writes the keys of the maker's tables, wherever in the game's files they stand.

/** Where a new key goes among those that are there. */
const ORDER =
  `id title view pixelArt player playable name in to at size background layers music ambience sprite placeholder icon
  portrait color if needs else look use take talk with give floor floors depth walkBehinds spots regions exits things
  people enter leave scenes endings cast items vars intro saves`.split(/\s+/);
/** Tables that say nothing once they are empty. */
const OPTIONAL = /^(with|give|things|people|exits|regions|spots|floors|paths|renames|saves)$/;

type Reached = {
  /** The deepest expression on the way, and the steps that are left from there. */
  readonly at: Ref;
  readonly rest: readonly (string | number)[];
  readonly entry?: Entry | undefined;
  readonly shared: boolean;
};

function rootOf(values: Values, root: string): Ref {
  if (!root.startsWith("@")) return values.source.scene(root);
  const word = root === "@world" ? "defineWorld" : "game";
  const found = values.given(word);
  if (found) return found;
  values.source.checkWhole();
  throw new InkgateError(`No file in the game's folder has ${word}({ … }).`, "What code builds cannot be edited here.");
}

/** Whether a constant is read in more than one place. */
function isShared(values: Values, used: Ref, defined: Ref): boolean {
  if (used.node.type !== "Identifier") return used.node.type === "MemberExpression";
  const { name } = used.node;
  const reads = [...values.source.modules.values()].flatMap((module) =>
    module
      .variables()
      .filter((node) => node.name === name && module.bindingOf(node) !== node)
      .filter((node) => !module.parentOf(node)?.type.startsWith("Export"))
      .filter((node) => values.definition({ module, node }).node === defined.node),
  );
  return reads.length > 1;
}

export function reach(values: Values, [root, ...path]: Address): Reached {
  let found: Reached = { at: rootOf(values, root), rest: path, shared: false };
  for (const key of path) {
    const defined = values.definition(found.at);
    const shared = found.shared || isShared(values, found.at, defined);
    // A conversation's keys are its choices, and a choice or a `when` is a list of its arguments.
    const chain = chainOf(values, defined, "ask", "when");
    const table = choicesOf(values, defined) ?? defined;
    const entry = values.entry(table, String(key));
    const list = table.node.type === "ArrayExpression" ? values.elements(table) : chain.flatMap(argumentsOf);
    const next = entry?.value ?? (typeof key === "number" ? list[key] : undefined);
    if (!next) return { at: table, rest: found.rest, shared };
    const { module, node } = entry?.member ?? next;
    const own = [table, ...chain].some((holder) => holder.node === module.parentOf(node));
    found = { at: next, rest: found.rest.slice(1), entry, shared: shared || !own };
  }
  return found;
}

/** What is written at an address, if anything. */
export function valueAt(values: Values, address: Address): Ref | undefined {
  const { at, rest } = reach(values, address);
  return rest.length === 0 ? at : undefined;
}

export function fieldAt(values: Values, address: Address): Field | undefined {
  const { at, rest, shared } = reach(values, address);
  // An exit's short form is its `at`.
  const short = rest.length === 1 && rest[0] === "at" && at.node.type === "StringLiteral";
  return rest.length > 0 && !short ? undefined : fieldOf(values, at, shared);
}

export function fieldOf(values: Values, at: Ref, shared: boolean): Field {
  const [value, defined] = [literalOf(at.node), values.definition(at)];
  const place = values.source.placeOf(defined.node.type === "Identifier" ? at : defined);
  return { code: at.module.codeOf(at.node), place, shared, ...(value !== undefined && { value }) };
}

function fixed({ source }: Draft, at: Ref, why: string): InkgateError {
  return new InkgateError(`${source.placeOf(at)} ${why}, so nothing was written.`, "Change it in the code.");
}

/** Writes code at an address, with any tables that lead to it. With no code, the key is removed. */
export function setField(draft: Draft, address: Address, code: string | undefined): void {
  const { at, rest, entry, shared } = reach(draft.values, address);
  const { module, node } = at;
  const [key, ...inner] = rest.map(String);
  if (key !== undefined && code === undefined) return;
  if (shared) throw fixed(draft, at, "is shared with other places");
  if (key === undefined) {
    if (code === undefined) removeMember(draft, entry?.member ?? at);
    else {
      const label = entry && entry.member.node.start === node.start ? `${entry.key}: ` : "";
      draft.edit(module, (out) => out.overwrite(...spanOf(node), label + code));
    }
    return;
  }
  const short = node.type === "StringLiteral" || (address[1] === "spots" && node.type === "ArrayExpression");
  if (short) {
    draft.edit(module, (out) => out.appendLeft(node.start ?? 0, "{ at: ").appendRight(node.end ?? 0, " }"));
    setField(draft, address, code);
    return;
  }
  if (node.type !== "ObjectExpression") throw fixed(draft, at, "is computed");
  const member = `${printedKey(key)}: ${inner.reduceRight((held, step) => `{ ${printedKey(step)}: ${held} }`, code)}`;
  // The keys of a table of ids are in the maker's own order.
  const ofIds = /^(with|give|things|people|exits|regions|spots|floors|cast|items|vars|scenes|paths)$/;
  const rank =
    address.length - rest.length > 1 && ofIds.test(String(address.at(-rest.length - 1))) ? -1 : ORDER.indexOf(key);
  // The way out of a conversation stays at the bottom of its menu.
  const next = isChoices(module, node)
    ? node.properties.findLastIndex((one) => !module.codeOf(one).includes(".leave()")) + 1
    : node.properties.findIndex((one) => rank >= 0 && ORDER.indexOf(keyOf(one) ?? "") > rank);
  const text = member === `${key}: ${key}` ? key : member;
  draft.edit(module, (out) => insertBefore(out, node, next < 0 ? node.properties.length : next, text));
}

/** Removes a member of a table or a list, and with it a table that it leaves empty and needless. */
export function removeMember(draft: Draft, { module, node }: Ref): void {
  const parent = module.parentOf(node) as ObjectNode;
  const members: unknown[] = membersOf(parent);
  const holder = module.parentOf(parent) as Syntax;
  if (members.length > 1) draft.edit(module, (out) => remove(out, { parent, index: members.indexOf(node) }));
  else if (OPTIONAL.test(keyOf(holder) ?? "") || module.around(holder, (one) => keyOf(one) === "renames"))
    removeMember(draft, { module, node: holder });
  else draft.edit(module, (out) => out.remove((parent.start ?? 0) + 1, (parent.end ?? 0) - 1));
}

/** Adds to the end of the list at an address, and gives the new member's index. Anything else there becomes its first. */
export function appendTo(draft: Draft, address: Address, code: string): number {
  const { at, rest, shared } = reach(draft.values, address);
  if (rest.length > 0) {
    setField(draft, address, `[${code}]`);
    return 0;
  }
  const defined = draft.values.definition(at);
  const { module, node } = defined;
  const list = node.type === "ArrayExpression" ? node : chainOf(draft.values, defined, "ask")[0]?.node;
  if (list && !shared && !isShared(draft.values, at, defined)) {
    draft.edit(module, (out) => append(out, list, code));
    return membersOf(list).length;
  }
  const spread = node.type === "ArrayExpression" ? "..." : "";
  setField(draft, address, `[${spread}${at.module.codeOf(at.node)}, ${code}]`);
  return spread ? draft.values.elements(defined).length : 1;
}
