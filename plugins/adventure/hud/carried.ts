import { isRecord } from "../../../src/kernel/index.ts";
import { sameData, sameItems } from "../../screen/world/index.ts";
import { handlersNow, stateOf } from "../stage/index.ts";
import type { Deps } from "./deps.ts";
import { CarriedOrder } from "./resources.ts";
import type { Inventory, Item, Words } from "./types.ts";

/** Reads the inventory. It is the same object until something about an item is another. */
export function trackInventory(deps: Deps, words: Words): () => Inventory {
  const { adventure, store, i18n, world } = deps;
  let inventory: Inventory = { items: [], newest: undefined };
  let seen: readonly unknown[] = [];
  let holder: string | undefined;
  keepOrder(deps);
  return () => {
    const { player } = store.current();
    if (!isRecord(player) || player.game === undefined) return inventory;
    const now = [player, world.resource(CarriedOrder), i18n.locale()];
    if (sameItems(now, seen)) return inventory;
    const facts = adventure.facts(player);
    const [held, hero] = [adventure.referee.inventory(facts), facts.get(adventure.program.player) as string];
    const order = world.resource(CarriedOrder).byHero[hero] ?? [];
    const slotOf = ({ id }: { id: string }): number => (order.includes(id) ? order.indexOf(id) : order.length);
    const items = held
      .toSorted((a, b) => slotOf(a) - slotOf(b))
      .map((item): Item => {
        const { id, spec, states, count } = item;
        return {
          id,
          kind: "item",
          name: words.item(id),
          verbs: handlersNow(item, facts),
          playable: false,
          icon: stateOf(adventure.program, facts, states)?.icon ?? spec.icon,
          count: count && (facts.get(count) as number),
          bag: spec.bag,
        };
      });
    const gained = items.findLast(({ id }) => !inventory.items.some((old) => old.id === id));
    const next = { items, newest: hero === holder ? (gained?.id ?? inventory.newest) : undefined };
    if (!sameData(next, inventory)) inventory = next;
    [seen, holder] = [now, hero];
    return inventory;
  };
}

/**
 * Puts each new item at the end of its hero's row, so that none moves from under the player's hand. It follows
 * commits, not frames, so that a skipped script leaves the same order as a watched one.
 */
function keepOrder({ core, adventure, store, world }: Deps): void {
  const { heroes } = adventure.program;
  let seen: unknown;
  core.on("model:committed", () => {
    const { player } = store.current();
    if (!isRecord(player) || player.items === seen) return;
    seen = player.items;
    const [facts, { byHero }] = [adventure.facts(player), world.resource(CarriedOrder)];
    const rows = heroes.map(({ id: hero }) => {
      const held = adventure.referee.inventory(facts, hero).map(({ id }) => id);
      return [hero, [...new Set([...(byHero[hero] ?? []).filter((id) => held.includes(id)), ...held])]];
    });
    world.setResource(CarriedOrder, { byHero: Object.fromEntries(rows) });
  });
}
