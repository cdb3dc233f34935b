import type { Json } from "../kernel/index.ts";

/** Names the type of a payload. It holds nothing when the game runs. */
export type TypeTag<Payload = unknown> = { readonly kind: "type"; readonly payload?: () => Payload };
export type Tags = Readonly<Record<string, TypeTag>>;
export type PayloadOf<Tag> = Tag extends TypeTag<infer Payload> ? Payload : never;

/** How a node ends. */
export type Result<Outcome extends string = string> = { readonly outcome: Outcome; readonly payload: Json };

export type NodeFlags = {
  /** The graph waits here. */
  readonly rest?: boolean;
  /** Entering waits until no pointer is down. */
  readonly over?: boolean;
  /** A rest node that empties the journal, and that bookmarks can always return to. */
  readonly checkpoint?: boolean;
  /** Leaving writes the save durably, and no rollback crosses that. */
  readonly barrier?: boolean;
  /** The scene to show from this node on. */
  readonly scene?: string;
};

/** A hand-written node. */
export type NodeDefinition<Input = unknown, Outcomes extends Tags = Tags> = NodeFlags & {
  readonly kind: "node";
  readonly input?: TypeTag<Input>;
  readonly outcomes: Outcomes;
  readonly inbox?: readonly string[];
  readonly run?: (ctx: never) => Result | Promise<Result>;
};

/** A node that features fill with sub-flows. */
export type SlotNode = {
  readonly kind: "slot";
  readonly name: string;
  readonly outcomes: { readonly done: TypeTag<void> };
};

/** A compiled node. It is data, and the graph's interpreter gives it meaning. */
export type DataNode<Data = unknown> = NodeFlags & { readonly kind: "data"; readonly data: Data };

/** Runs a compiled flow, named by id so that flows can call each other, then takes the edge of its outcome. */
export type CallNode = { readonly kind: "call"; readonly flow: string };

export type Exit<Name extends string = string> = { readonly kind: "exit"; readonly outcome: Name };
export type Mapped<Target extends string = string, Payload = never, Output = unknown> = {
  readonly kind: "map";
  readonly target: Target;
  readonly map: (payload: Payload) => Output;
};
/** Goes on in another compiled flow, which returns to this flow's caller: a call that needs no frame. */
export type Jump = { readonly kind: "jump"; readonly flow: string; readonly node?: string };
/** Drops every frame and goes to a node of the main flow. */
export type Unwind = { readonly kind: "unwind"; readonly target: string };
export type Target = string | Exit | Mapped | Jump | Unwind;

export type FlowDefinition<Input = unknown, Outcomes extends Tags = Tags> = {
  readonly kind: "flow";
  readonly id: string;
  readonly input?: TypeTag<Input>;
  readonly outcomes: Outcomes;
  readonly nodes: Readonly<Record<string, AnyNode>>;
  readonly start: string;
  readonly edges: Readonly<Record<string, Readonly<Record<string, Target>>>>;
  /** A compiler made and checked it. The paths of its nodes start with its id, whoever calls it. */
  readonly compiled?: boolean;
};

export type AnyNode = NodeDefinition | FlowDefinition | SlotNode | DataNode | CallNode;

/** A sub-flow that a feature adds to a slot. */
export type Contribution<Snapshot = never> = {
  readonly feature: string;
  readonly flow: FlowDefinition;
  readonly order: number;
  readonly when?: (snapshot: Snapshot) => boolean;
};

/** Everything that a runner can reach. */
export type Graph = {
  readonly main: FlowDefinition;
  /** The flows that call nodes and jumps name. */
  readonly callable?: ReadonlyMap<string, FlowDefinition> | undefined;
  /** Each slot's contributions, by rising `order`. */
  readonly slots?: ReadonlyMap<string, readonly Contribution[]>;
  /** The flows that features list. They are checked and described even if nothing leads to them. */
  readonly listed?: readonly FlowDefinition[];
};

const TAG: TypeTag<never> = { kind: "type" };

/** Declares a payload: `type()` for none, `type<{ face: number }>()` for one. */
export function type<Payload = void>(): TypeTag<NoInfer<Payload>> {
  return TAG;
}

/** An edge that leaves its flow with one of the flow's outcomes. */
export function exit<const Name extends string>(outcome: Name): Exit<Name> {
  return { kind: "exit", outcome };
}

/** An edge that reshapes the payload on the way. */
export function to<const TargetName extends string, Payload, Output>(
  target: TargetName,
  map: (payload: Payload) => Output,
): Mapped<TargetName, Payload, Output> {
  return { kind: "map", target, map };
}

/** The node of the same flow that a hand-written edge leads to. The edge may be anything that a maker has typed. */
export function nodeNameOf(target: Target): string | undefined {
  return typeof target === "string" ? target : target?.kind === "map" ? target.target : undefined;
}

export function slot(name: string): SlotNode {
  return { kind: "slot", name, outcomes: { done: TAG } };
}
