import type {
  Contribution,
  FlowDefinition,
  FlowGraph,
  Frame,
  NodeDefinition,
  PayloadOf,
  Result,
  Tags,
} from "../../../src/graph/index.ts";
import type { Json } from "../../../src/kernel/index.ts";
import type { Model } from "../model/index.ts";

export type { FlowDefinition, FlowGraph, Frame, NodeDefinition, Result, TypeTag } from "../../../src/graph/index.ts";
export type AnyFlow = FlowDefinition;
export type AnyNode = NodeDefinition;

export type GameTypes = {
  player: Json;
  session: Json;
  assets: string;
  strings: Record<string, unknown>;
  bundles?: string;
  scenes?: string;
  textStyles?: string;
  emitters?: string;
};

export type Mode = "live" | "fast";
export type Answer = { readonly intent: string; readonly payload?: Json };
export type WorldEvent = { readonly type: string; readonly payload?: Json };
/** Why the gate turned an answer down, and what it would take. */
export type Refusal = { readonly problem: string; readonly fix: string };

/** An effect. With `answers` the gate supplies its result. A `cosmetic` one never fails its node. */
export type Descriptor = {
  readonly kind: string;
  readonly payload?: Json;
  readonly answers?: readonly string[];
  readonly cosmetic?: boolean;
};
export type Hint = { readonly kind: string; readonly payload?: Json; readonly hint: true };
export type GuideOptions = { allow: Answer; highlight?: readonly string[]; hand?: "tap" | "drag"; text?: string };
/** `signal` aborts when the effect is over from the graph's side: answered, skipped, or its node left. */
export type FxContext = { readonly signal: AbortSignal; readonly mode: Mode };
export type FxHandler = (descriptor: Descriptor, ctx: FxContext) => unknown;
export type NodeFx = { (descriptor: Descriptor): Promise<unknown>; emit(hint: Hint | Descriptor): void };

type Arguments<Payload> = undefined extends Payload ? [payload?: Payload] : [payload: Payload];
export type Out<Outcomes extends Tags> = {
  readonly [Name in keyof Outcomes & string]: (...payload: Arguments<PayloadOf<Outcomes[Name]>>) => Result<Name>;
};

export type NodeContext<Player = Json, Session = Json, Input = unknown, Outcomes extends Tags = Tags> = {
  readonly input: Input;
  readonly player: Player;
  readonly session: Session;
  readonly rng: Model.RngView;
  readonly fx: NodeFx;
  readonly out: Out<Outcomes>;
  readonly signal: AbortSignal;
  readonly now: number;
};

/** What a feature brings. The keys past `contribute` are read, and checked, by the screen plugins. */
export type FeatureDescription = {
  readonly nodes?: readonly AnyNode[];
  readonly flows?: readonly AnyFlow[];
  readonly contribute?: Readonly<Record<string, Omit<Contribution<Model.Snapshot>, "feature">>>;
  readonly projections?: readonly object[];
  readonly systems?: readonly object[];
  readonly components?: readonly object[];
  readonly scenes?: readonly object[];
  readonly assets?: object;
  readonly animations?: readonly object[];
  readonly ui?: readonly object[];
  readonly strings?: Readonly<Record<string, object>>;
  readonly textStyles?: object;
  readonly emitters?: readonly object[];
  readonly filters?: readonly object[];
};

export type RouteStep =
  | (Answer & { readonly at?: string })
  /** Takes the place of the sub-flow at that path. */
  | { readonly at: string; readonly result: { readonly outcome: string; readonly payload?: Json } }
  /** Moves time on by so many milliseconds. */
  | { readonly at?: string; readonly wait: number };

export type FlowState = {
  readonly running: boolean;
  readonly path: string;
  readonly stack: readonly Frame[];
  readonly pending: { readonly fx?: string; readonly gate?: readonly string[] };
  readonly mode: Mode;
};

export type Bookmark = {
  readonly path: string;
  readonly input: Json;
  readonly player: Json;
  readonly session: Json;
  readonly rng: Model.RngState;
  /** A hash of the graph's shape. */
  readonly graph: string;
  readonly stack?: readonly Frame[];
  readonly dueAt?: number;
};

/** A complete state, which is taken as it is, at the path of a checkpoint. With no `at`, at the start of the graph. */
export type Restart = { readonly state: Model.Snapshot; readonly at?: string | undefined };
export type WalkOptions = { readonly from?: Bookmark; readonly restart?: Restart };

export type JournalEntry = {
  readonly index: number;
  readonly path: string;
  readonly outcome: string;
  readonly payload: Json;
  readonly next: string;
  readonly now: number;
  /** Covers the edge and what it changed, but not `now`. */
  readonly hash: string;
};

/** Something from outside that the graph took in. */
export type Input = {
  readonly index: number;
  /** A gate answer, an inbox event, what an effect's handler returned, time that a walk moved, or a restore. */
  readonly kind: "answer" | "event" | "result" | "wait" | "restore";
  readonly at: string;
  /** The intent, the event's type or the effect's kind. */
  readonly name: string;
  readonly payload: Json;
  readonly now: number;
  /** In a compiled game, the milliseconds that passed towards an alarm before it came. */
  readonly waited?: number;
};

export type Stage = "load" | "scene";
export type NodeInfo = {
  readonly path: string;
  readonly flow: string;
  readonly node: string;
  readonly rest: boolean;
  readonly scene: string | undefined;
};
export type EnterCallback = (node: NodeInfo, ctx: FxContext) => unknown;

/** What one compiled transit node does: a cue to await, then patches to commit on its edge. */
export type Beat = {
  /** The game's time as the beat began. */
  readonly now: number;
  readonly outcome: string;
  readonly patches?: readonly Model.Patch[] | undefined;
  readonly cue?: Descriptor | undefined;
};

/** Gives compiled nodes their meaning in the committed state. Every call is synchronous. */
export type Interpreter<Data = unknown> = {
  beat(data: Data, input: Json): Beat;
  /** A rest node's outcome for an answer. */
  judge(data: Data, answer: Answer): Result | Refusal;
  intents(data: Data): readonly string[];
  /** The game's own time, and how it is set. */
  now(): number;
  patchOfNow(now: number): Model.Patch;
};

/** A compiled game. Its safe node is the last checkpoint, with the state that it had there. */
export type Program<Data = unknown> = {
  readonly main: FlowDefinition;
  readonly callable: ReadonlyMap<string, FlowDefinition>;
  readonly interpreter: Interpreter<Data>;
  /** How many beats can run with no rest before that counts as a loop. By default 10,000. */
  readonly mostBeats?: number;
};

export type Config = {
  mainFlow: AnyFlow | undefined;
  safeNode: string | undefined;
  retries: number;
  /** How long `walk` waits for a node to reach the gate, and `stop` for a durable write. */
  settleTimeoutMs: number;
  journalLimit: number;
  /** How many inputs memory keeps. Every one is also sent as `flow:input`. */
  inputLimit: number;
};

export type Events = {
  "flow:edge": {
    flow: string;
    node: string;
    outcome: string;
    payload: Json;
    next: string;
    patches: Model.Changes;
    index: number;
    now: number;
  };
  "flow:rest": { path: string; checkpoint: boolean };
  "flow:error": { path: string; error: unknown; rolledBackTo: string; retry: boolean };
  "flow:input": Input;
};

export type GateApi = {
  /** The one way in for a player's answer. The graph moves on in a microtask. */
  answer(answer: Answer): boolean;
  pointer(active: boolean): void;
  state(): { open: boolean; allowed: readonly string[]; narrowed: boolean };
};

export type Recall = (kind: string) => { result: Json } | undefined;

export type FxApi = {
  handle(kind: string, handler: FxHandler, options?: { runInFast?: boolean }): () => void;
  dispatch(descriptor: Descriptor): void;
  /** Finishes the cue that is playing, and plays the rest in fast mode until the graph waits for an answer. */
  skip(): void;
  /** Sets where a replay's logged results come from. An effect that gets one from there does not reach its handler. */
  recall(source: Recall | undefined): void;
};

export type FeaturesApi = {
  register(name: string, description: FeatureDescription): void;
  all(): readonly { readonly name: string; readonly description: FeatureDescription }[];
  contributions(slotName: string): readonly Contribution<Model.Snapshot>[];
};

export type Api = {
  /** Runs the graph until the app stops. A fatal error rejects it. */
  run(): Promise<void>;
  /** Whether `run()` has been called. */
  started(): boolean;
  onEnter(stage: Stage, callback: EnterCallback): () => void;
  /** Plays a route in fast mode, and resolves when the graph waits again. */
  walk(route: readonly RouteStep[], options?: WalkOptions): Promise<FlowState>;
  /** Ends the walk that is under way, from inside a hook. The very next beat plays in the mode that was set. */
  endWalk(): void;
  /** The last rest point. */
  bookmark(): Bookmark;
  restore(bookmark: Bookmark): Promise<void>;
  describe(): FlowGraph;
  state(): FlowState;
  /** The edges since the last checkpoint. */
  history(): readonly JournalEntry[];
  /** The recent end of the input log. No checkpoint empties it. */
  inputs(): readonly Input[];
  setMode(mode: Mode): void;
  /** The data of the compiled rest node that waits at the gate, if one does. */
  resting(): unknown;
  /** In a compiled game, the milliseconds that have passed towards an alarm since the last input. A save keeps them. */
  waited(): number;
  setWaited(ms: number): void;
  /** Takes a compiled game in place of `mainFlow`. */
  install<Data>(program: Program<Data>): void;
  gate: GateApi;
  inbox: { post(event: WorldEvent): void };
  fx: FxApi;
  features: FeaturesApi;
};
