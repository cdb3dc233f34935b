/** The outcomes that every `idle` can have. Each leads to the node of that name in the flow of shared moves. */
export const SHARED = {
  flow: "@moves",
  reply: (kind: string) => `@reply.${kind}`,
  item: (verb: string) => `@item.${verb}`,
  /** The target's `with`, and the held item's. */
  targetWith: "@item.with",
  itemWith: "@item.on",
  /** The "*" of the item that is the target, and of the held item. */
  targetAny: "@item.with*",
  itemAny: "@item.on*",
  hand: "@hand",
  switch: "@switch",
  wait: "@wait",
} as const;

/** In a scene with zones, an outcome first notes the spot that the player has walked to. */
export const viaSpot = (spot: string, outcome: string): string => `${spot}#${outcome}`;
export const ARRIVED = "@arrived";
/** In `with` and `give`, any other item. */
export const ANY = "*";
