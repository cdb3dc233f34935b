import { isRecord } from "../../kernel/index.ts";
import { capitalised, type Named, nameId } from "../rules/wording.ts";
import { type Field, SCRIPT, TABLE } from "../vocabulary/fields.ts";
import { COSTUMES, type Costume, ITEM_STATES } from "../vocabulary/looks.ts";
import type { ItemChanges } from "../vocabulary/specs.ts";
import type { Compilation } from "./compilation.ts";
import { namesOf } from "./wordings.ts";

const COUNT: Field = { ...SCRIPT, expected: "a counter" };

/** Reads the names and states of the cast and the items, and returns what `game({ items })` holds for each. */
export function declareAppearances(compilation: Compilation): Map<string, object> {
  const { game, problems, conditions } = compilation;
  for (const [id, given] of Object.entries(game.spec.cast ?? {})) {
    const who = game.character(id, "game.cast");
    const { states = [] } = problems.fields<{ states?: Costume[] }>(given ?? {}, { states: COSTUMES }, `cast.${id}`);
    if (who) who.states = states;
  }
  const specs = new Map<string, object>();
  const fields = { states: ITEM_STATES, count: COUNT, ...game.verbFields, with: TABLE };
  for (const [id, given] of Object.entries(game.spec.items ?? {})) {
    const item = game.item(id, "game.items");
    if (given === undefined) continue;
    const spec = problems.fields<ItemChanges>(given, fields, `items.${id}`);
    // A game can have a verb called "count".
    const counts =
      !game.verbs.has("count") || (isRecord(spec.count) && ["var", "visits", "score"].includes(spec.count.kind));
    const { count, ...handlers } = spec;
    specs.set(id, counts ? handlers : spec);
    if (!item) continue;
    item.states = spec.states ?? [];
    const fact = counts && count !== undefined ? conditions.operand(count, `items.${id}.count`) : undefined;
    if (typeof fact !== "number") item.count = fact;
    else problems.error("bad-value", `items.${id}.count`, `${fact} never changes.`, "Name a counter: count: v.nails.");
  }
  for (const [group, all, idOf] of [
    ["cast", game.cast, nameId.cast],
    ["items", game.items, nameId.item],
  ] as const) {
    for (const one of all.values()) {
      const id = idOf(one.id);
      const usual = { names: namesOf(compilation, { id, where: `defineWorld.${group}.${one.id}`, usual: one.name }) };
      one.names = namesOf(compilation, { id, where: `${group}.${one.id}`, usual, states: one.states });
    }
  }
  return specs;
}

/** A bag is called by its id, with a capital. */
export function bagsOf(compilation: Compilation): Map<string, Named> {
  const ids = new Set([...compilation.game.items.values()].flatMap(({ spec }) => spec.bag ?? []));
  const named = (id: string): Named => ({
    names: namesOf(compilation, {
      id: nameId.bag(id),
      where: `bags.${id}`,
      usual: capitalised(id),
    }),
  });
  return new Map([...ids].map((id) => [id, named(id)]));
}
