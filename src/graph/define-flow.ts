import type { Exit, FlowDefinition, Mapped, NodeDefinition, PayloadOf, SlotNode, Tags, TypeTag } from "./nodes.ts";

type Members = Record<string, NodeDefinition | FlowDefinition | SlotNode>;
type None = ReturnType<() => void>;

/** What a tag takes. One that declares no payload takes any. */
type Takes<Tag> = [PayloadOf<Tag>] extends [None] ? unknown : PayloadOf<Tag>;
type InputOf<Node> = Node extends { input?: infer Tag } ? Takes<NonNullable<Tag>> : unknown;
type NodesTaking<Nodes, Payload> = {
  [Name in keyof Nodes & string]: [Payload] extends [InputOf<Nodes[Name]>] ? Name : never;
}[keyof Nodes & string];
type ExitsTaking<Outcomes, Payload> = {
  [Name in keyof Outcomes & string]: [Payload] extends [Takes<Outcomes[Name]>] ? Exit<Name> : never;
}[keyof Outcomes & string];
type MappedFrom<Nodes, Payload> = {
  [Name in keyof Nodes & string]: Mapped<Name, Payload, InputOf<Nodes[Name]>>;
}[keyof Nodes & string];
type TargetFor<Nodes, Outcomes, Payload> =
  NodesTaking<Nodes, Payload> | ExitsTaking<Outcomes, Payload> | MappedFrom<Nodes, Payload>;

/** One target for each outcome of each node, whose payload must fit that target. */
export type EdgeTable<Nodes extends Members, Outcomes> = {
  [Name in keyof Nodes]: {
    [Outcome in keyof Nodes[Name]["outcomes"]]: TargetFor<Nodes, Outcomes, PayloadOf<Nodes[Name]["outcomes"][Outcome]>>;
  };
};

export function defineFlow<Nodes extends Members, Input = void, Outcomes extends Tags = Record<never, never>>(
  id: string,
  spec: {
    nodes: Nodes;
    start: NoInfer<NodesTaking<Nodes, Input>>;
    edges: NoInfer<EdgeTable<Nodes, Outcomes>>;
    input?: TypeTag<Input>;
    /** Declare them to use the flow as a node of another. */
    outcomes?: Outcomes;
  },
): FlowDefinition<Input, Outcomes> {
  const edges = spec.edges as FlowDefinition["edges"];
  return Object.freeze({ ...spec, kind: "flow", id, edges, outcomes: spec.outcomes ?? ({} as Outcomes) });
}
