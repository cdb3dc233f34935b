/**
 * Solves a data-flow problem over sets held as bits. What holds at a node is `through` of the union of what holds at
 * its `sources`. Give the nodes so that sources tend to come later.
 */
export function spread<Node>(
  nodes: readonly Node[],
  sources: (node: Node) => readonly Node[],
  through: (node: Node, given: bigint) => bigint,
): Map<Node, bigint> {
  const feeds = new Map<Node, Node[]>(nodes.map((node) => [node, []]));
  for (const node of nodes) for (const source of sources(node)) feeds.get(source)?.push(node);
  const given = new Map<Node, bigint>();
  const held = new Map<Node, bigint>();
  const open = new Set(nodes);
  const order = nodes.toReversed();
  // Whole sweeps carry what every loop adds onward together. A queue would send it down the story loop by loop.
  for (let at = 0; open.size > 0; at = (at + 1) % order.length) {
    const node = order[at] as Node;
    if (!open.delete(node)) continue;
    const bits = through(node, given.get(node) ?? 0n);
    if (bits === held.get(node)) continue;
    held.set(node, bits);
    for (const fed of feeds.get(node) ?? []) {
      const before = given.get(fed) ?? 0n;
      if ((before | bits) === before) continue;
      given.set(fed, before | bits);
      open.add(fed);
    }
  }
  return held;
}

/** Gives each member of a set a bit of its own. */
export class Bits<Member> {
  readonly #members: Member[] = [];
  readonly #bits = new Map<Member, bigint>();

  of(members: Iterable<Member>): bigint {
    let bits = 0n;
    for (const member of members) {
      if (!this.#bits.has(member)) this.#bits.set(member, 1n << BigInt(this.#members.push(member) - 1));
      bits |= this.#bits.get(member) as bigint;
    }
    return bits;
  }

  has(bits: bigint, member: Member): boolean {
    return (bits & (this.#bits.get(member) ?? 0n)) !== 0n;
  }

  list(bits: bigint): Member[] {
    if (bits === 0n) return [];
    const digits = bits.toString(2);
    const members: Member[] = [];
    for (let at = digits.lastIndexOf("1"); at >= 0; at = at === 0 ? -1 : digits.lastIndexOf("1", at - 1)) {
      members.push(this.#members[digits.length - 1 - at] as Member);
    }
    return members;
  }
}
