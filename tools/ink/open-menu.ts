import { type Action, before, type Node, nodeOf, type Offer } from "./graph.ts";
import { both, compared, type Value } from "./values.ts";
import type { Variables } from "./variables.ts";

/** Past this many writes in all, the choices of a menu share those that clear its notes. */
const MOST_CLEARS = 400;

/** Gives the menu behind a gate its choices, and the gate its test. `clear` is written whichever is picked. */
export function openMenu(gate: Node, offers: readonly Offer[], clear: readonly Action[], variables: Variables): void {
  let menu = gate.to[0] as Node;
  while (menu.to[0]) menu = menu.to[0];
  const at = { where: (offers[0] ?? menu).at.where, owner: menu.at.owner };
  const own = offers.length * clear.length <= MOST_CLEARS;
  const to = own ? offers.map(({ to, at }) => before(clear, to, at)) : byWayOf(clear, offers, variables);
  Object.assign(menu, nodeOf({ op: "menu", offers }, at, ...to));
  gate.action = { op: "if", test: anyOf(offers.map(({ test }) => test)) };
}

/** Each choice notes its number, goes through the same writes, and is found again by that number. */
function byWayOf(writes: readonly Action[], offers: readonly Offer[], variables: Variables): Node[] {
  const { at } = offers[0] as Offer;
  const picked = variables.register(`picked:${at.owner}`, 0);
  const search = (low: number, high: number): Node => {
    const middle = (low + high + 1) >> 1;
    if (low === high) return (offers[low] as Offer).to;
    return nodeOf(
      { op: "if", test: compared("below", picked, middle) },
      at,
      search(low, middle - 1),
      search(middle, high),
    );
  };
  const shared = before(writes, search(0, offers.length - 1), at);
  return offers.map((_, index) => nodeOf({ op: "set", id: picked.id, value: index }, at, shared));
}

/** A balanced tree stays shallow however many choices there are. */
function anyOf(tests: readonly Value[]): Value {
  const half = tests.length >> 1;
  return half > 0 ? both("any", anyOf(tests.slice(0, half)), anyOf(tests.slice(half))) : (tests[0] ?? false);
}
