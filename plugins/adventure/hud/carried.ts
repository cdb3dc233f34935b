import { isRecord } from "../../../src/kernel/index.ts";
import type { Deps } from "./deps.ts";
import type { Inventory, Words } from "./types.ts";

/** Reads the inventory. It is the same object until an item moves, or the hero or language is another. */
export function trackInventory({ adventure, store, i18n }: Deps, words: Words): () => Inventory {
  let inventory: Inventory = { items: [], newest: undefined };
  let seen: readonly unknown[] = [];
  return () => {
    const { player } = store.current();
    if (!isRecord(player) || player.game === undefined) return inventory;
    const facts = adventure.facts(player);
    const held = adventure.referee.inventory(facts);
    const now = [held, facts.get(adventure.program.player), i18n.locale()];
    if (now.every((value, index) => value === seen[index])) return inventory;
    const before = new Map(inventory.items.map(({ id }, index) => [id, index]));
    // A new item goes to the end, so that none moves from under the player's hand.
    const slotOf = ({ id }: { id: string }): number => before.get(id) ?? before.size;
    const items = held
      .toSorted((a, b) => slotOf(a) - slotOf(b))
      .map(({ id, handlers, spec }) => {
        return {
          id,
          kind: "item",
          name: words.item(id),
          verbs: [...handlers],
          playable: false,
          icon: spec.icon,
        } as const;
      });
    const sameHero = now[1] === seen[1];
    inventory = {
      items,
      newest: sameHero ? (items.find(({ id }) => !before.has(id))?.id ?? inventory.newest) : undefined,
    };
    seen = now;
    return inventory;
  };
}
