import type { Area, FloorShape, Point } from "../../geometry/index.ts";
import type { FlowDefinition } from "../../graph/index.ts";
import type { Costume, ItemLooks, Portrait, State } from "../vocabulary/looks.ts";
import type {
  CastSpec,
  ExitSpec,
  GameSpec,
  ItemSpec,
  OutcomeSpec,
  RegionSpec,
  SceneSpec,
  TargetBase,
  VarSpec,
} from "../vocabulary/specs.ts";
import type { Condition, Direction } from "../vocabulary/steps.ts";
import type { Line } from "./cues.ts";
import type { Fact } from "./facts.ts";
import type { Test } from "./tests.ts";
import type { Named } from "./wording.ts";

/** A named place to stand. */
export type Spot = { readonly at: Point; readonly face: Direction | undefined };

/** A thing, a person or an exit of a scene. */
export type Target<Spec = TargetBase | ExitSpec> = Named & {
  readonly id: string;
  readonly kind: "thing" | "person" | "exit";
  readonly name: string;
  /** Where it can be clicked. A person has none: they are clicked where they stand. */
  readonly area: Area | undefined;
  /** The key in the scene's `spots` of where to stand for it, or nothing if it can be used from anywhere. */
  readonly spot: string | undefined;
  readonly present: Test;
  /** The outcome of `idle` for each verb that it handles, and for `with <item>` and `give <item>`. */
  readonly handlers: ReadonlyMap<string, string>;
  /** The `if` of each handler that has one. */
  readonly guards: ReadonlyMap<string, Test>;
  /** For a hero's own entry among a scene's people: when an item can be used on them while they are played. */
  readonly self?: Test;
  readonly spec: Spec;
};
export type Exit = Target<ExitSpec> & { readonly to: string; readonly needs: Test };
export type Region = { readonly id: string; readonly area: Area; readonly active: Test; readonly spec: RegionSpec };
export type Floor = { readonly shape: FloorShape; readonly open: Test };
export type Intercept = {
  readonly test: Test;
  readonly verbs: ReadonlySet<string>;
  readonly except: ReadonlySet<string>;
  readonly outcome: string;
};

/** What the rules need to know of a scene whose floor can be cut, or has regions that react. */
export type Zones = {
  /** Whether the floor connects two spots. `null` is the spot `start`. */
  connects(from: string | null, to: string | null): Test;
  /** Whether one can get there and step on no region that reacts, other than those of the two spots. */
  avoids(from: string | null, to: string | null): Test;
  /** Whether the shortest way there steps on no such region. */
  clear(from: string | null, to: string | null): Test;
};

export type SceneRules = Named & {
  readonly id: string;
  readonly title: string;
  readonly closeUp: boolean;
  readonly size: Point;
  readonly floors: readonly Floor[];
  /** The maker's spots, `start`, and the stand points of things and people (by id), exits (`exit:id`) and regions (`region:id`). */
  readonly spots: ReadonlyMap<string, Spot>;
  /** Things and people. */
  readonly targets: ReadonlyMap<string, Target<TargetBase>>;
  readonly exits: ReadonlyMap<string, Exit>;
  readonly regions: ReadonlyMap<string, Region>;
  readonly intercepts: readonly Intercept[];
  readonly zones: Zones | undefined;
  readonly spec: SceneSpec;
};

export type Character = Named & {
  readonly id: string;
  readonly name: string;
  readonly playable: boolean;
  readonly speed: number;
  /** The scene that they are in, or null. */
  readonly scene: Fact;
  /** For a playable character in a game with zones: their last spot, or null outside such scenes. */
  readonly spot: Fact | undefined;
  /** For one who ever follows: whom, or null. */
  readonly leader: Fact | undefined;
  /** For one whom a script makes playable or not: whether they are. */
  readonly switchable: Fact | undefined;
  /** For a hero in a game with close-ups: the scene behind the one that they look at. */
  readonly behind: Fact | undefined;
  readonly states: readonly Costume[];
  /** The scenes that they can ever be in. */
  readonly haunts: ReadonlySet<string>;
  /** For every mood. */
  readonly portrait: Portrait | undefined;
  /** Its `portrait` is the usual one. */
  readonly spec: Omit<CastSpec, "portrait"> & { readonly portrait?: string };
};

export type Item = Named & {
  readonly id: string;
  readonly name: string;
  /** A scene, a character, another item, or null. */
  readonly place: Fact;
  /** The verbs that it handles, and `with <id>` for each target. */
  readonly handlers: ReadonlySet<string>;
  /** The `if` of each handler that has one. */
  readonly guards: ReadonlyMap<string, Test>;
  readonly states: readonly State<ItemLooks>[];
  /** The counter that is shown on its icon. */
  readonly count: Fact | undefined;
  readonly spec: ItemSpec;
};

export type Verb = { readonly id: string; readonly label: string; readonly walk: boolean };
/** `left` is the milliseconds until it fires, or null while it is stopped. */
export type TimerRules = { readonly id: string; readonly left: Fact };
export type FlowRules = {
  readonly id: string;
  readonly flow: FlowDefinition;
  readonly outcomes: ReadonlyMap<string, { readonly needs: Test; readonly route: OutcomeSpec["route"] }>;
};

/** A compiled game. */
export type Program = {
  readonly id: string;
  readonly spec: GameSpec;
  readonly view: Point;
  readonly main: FlowDefinition;
  readonly callable: ReadonlyMap<string, FlowDefinition>;
  /** The place in the maker's data that each flow came from. */
  readonly sources: ReadonlyMap<string, string>;
  readonly facts: readonly Fact[];
  readonly player: Fact;
  readonly ending: Fact;
  /** The id of the line that the game ended on. */
  readonly lastLine: Fact;
  /** Game time, and what is left of a `wait` move. */
  readonly now: Fact;
  readonly owed: Fact;
  readonly score: Fact;
  readonly maxScore: number;
  /** In a game whose lines show `{item}`: the item that a "*" handler last answered. */
  readonly otherItem: Fact | undefined;
  /** The inventories beside the usual one, by id. */
  readonly bags: ReadonlyMap<string, Named>;
  /** A move that takes more beats than this is in a loop. */
  readonly mostBeats: number;
  readonly endings: readonly string[];
  readonly goals: readonly string[];
  readonly vars: ReadonlyMap<string, { readonly fact: Fact; readonly spec: VarSpec }>;
  readonly cast: ReadonlyMap<string, Character>;
  /** The player and every playable character. */
  readonly heroes: readonly Character[];
  readonly items: ReadonlyMap<string, Item>;
  readonly verbs: ReadonlyMap<string, Verb>;
  readonly scenes: ReadonlyMap<string, SceneRules>;
  /** By id, which is the order in which they fire when due together. */
  readonly timers: readonly TimerRules[];
  readonly flows: ReadonlyMap<string, FlowRules>;
  /** In script order. */
  readonly lines: ReadonlyMap<string, Line>;
  /** How many options each `random` step has, by its id. */
  readonly draws: ReadonlyMap<string, number>;
  /** The asset keys that scripts play, each with its place in the game. */
  readonly sounds: readonly (readonly [where: string, key: string])[];
  /** A maker's condition, compiled. An unknown id in it is an error. */
  testOf(condition: Condition): Test;
};
