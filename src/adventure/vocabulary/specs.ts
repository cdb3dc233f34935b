import type { Area, FloorShape, Point } from "../../geometry/index.ts";
import type { FlowDefinition } from "../../graph/index.ts";
import type { Json } from "../../kernel/index.ts";
import type {
  CastLooks,
  Costume,
  ExitLooks,
  GameLooks,
  ItemLooks,
  RegionLooks,
  SceneLooks,
  State,
  ThingLooks,
} from "./looks.ts";
import type { Condition, Direction, Quantity, Script } from "./steps.ts";
import type { Story } from "./story.ts";

/** A game's ids, kind by kind. */
export type Ids = Record<"scene" | "ending" | "cast" | "item" | "verb" | "script" | "timer" | "flow", string>;
type Table<Id extends string, Entry> = { readonly [Key in Id]?: Entry };

export type Counter = { readonly kind: "upTo"; readonly min?: number; readonly max: number; readonly first?: number };
export type FreeText = { readonly kind: "text"; readonly first: string };
export type Enum<Option extends string = string> = { readonly kind: "oneOf"; readonly options: readonly Option[] };
export type VarSpec = boolean | Counter | Enum | FreeText;

export type CastSpec<Scene extends string = string> = CastLooks & {
  readonly name?: string;
  readonly in?: Scene;
  /** How fast they walk, in the scene's units a second. */
  readonly speed?: number;
};
export type ItemSpec<Place extends string = string> = ItemLooks & {
  readonly name?: string;
  /** A scene, a character or another item. */
  readonly in?: Place;
  /** A second inventory that it is kept in, such as "notebook". */
  readonly bag?: string;
};
export type VerbSpec = {
  readonly label?: string;
  /** What a target with no handler gets. */
  readonly reply?: Script;
  /** With false, the player does it from where they stand. */
  readonly walk?: boolean;
};

export type WorldSpec = {
  readonly scenes: readonly string[];
  readonly endings?: readonly string[];
  readonly cast: Readonly<Record<string, CastSpec>>;
  readonly items?: Readonly<Record<string, ItemSpec>>;
  readonly vars?: Readonly<Record<string, VarSpec>>;
  /** The game's own verbs, and changes to `look`, `use`, `talk` and `take`. */
  readonly verbs?: readonly string[] | Readonly<Record<string, VerbSpec>>;
  readonly scripts?: readonly string[];
  readonly timers?: readonly string[];
  readonly flows?: readonly string[];
};

/** Where the player stands to deal with something, and which way they face. */
export type Standing = { readonly stand?: Point | false; readonly face?: Direction };

/** A script that answers a move. While its `if` is false, there is no handler. */
export type Handler = Script | { readonly if: Condition; readonly do: Script };
/** In `with`, "*" is any other item. */
export type Handlers<I extends Ids = Ids, Other extends string = I["item"]> = Table<I["verb"], Handler> & {
  readonly with?: Table<Other | "*", Handler>;
};
/** What `game({ items })` says of an item beside its handlers. */
export type ItemChanges = {
  readonly states?: readonly State<ItemLooks>[];
  /** A counter to show on its icon. */
  readonly count?: Quantity;
};

export type TargetBase = ThingLooks &
  Standing & {
    /** An area, or for a person the point between their feet. */
    readonly at?: Point | Area;
    readonly name?: string;
    readonly if?: Condition;
  };
export type TargetSpec<I extends Ids = Ids> = TargetBase &
  Handlers<I> & { readonly give?: Handler | Table<I["item"] | "*", Handler> };

export type Side = "left" | "right" | "far" | "near" | "back";
export type ExitSpec<I extends Ids = Ids> = ExitLooks &
  Standing & {
    readonly at?: Area | Side;
    /** By default the exit's key. With "back", the scene that the player came from. */
    readonly to?: I["scene"] | "back";
    /** The spot of that scene to arrive at. */
    readonly entry?: string;
    readonly name?: string;
    /** Hides the exit while it is false. */
    readonly if?: Condition;
    readonly needs?: Condition;
    readonly else?: Script;
    readonly look?: Handler;
    readonly take?: Handler;
  };

export type TriggerSpec = { readonly if: Condition; readonly do: Script; readonly once?: boolean };
export type RegionSpec = RegionLooks & { readonly at: Area; readonly if?: Condition; readonly step?: Script };
export type SwitchedFloor = { readonly at: FloorShape; readonly if: Condition };
export type SpotSpec = { readonly at: Point; readonly face?: Direction };

/** Runs in place of a move's own handler. */
export type InterceptSpec<I extends Ids = Ids> = {
  readonly if?: Condition;
  /** By default every verb, with `with` and `give`. Exits are caught only by naming `go`. */
  readonly verbs?: readonly (I["verb"] | "with" | "give" | "go")[];
  /** Targets that are left alone. */
  readonly except?: readonly string[];
  readonly do: Script;
};

type Exits<I extends Ids, Key extends string> = {
  readonly [Id in Key]: Id extends I["scene"] | "back"
    ? Side | ExitSpec<I>
    : ExitSpec<I> & Required<Pick<ExitSpec<I>, "to">>;
};

export type SceneSpec<I extends Ids = Ids, Exit extends string = string> = SceneLooks & {
  readonly title?: string;
  /** A map, a letter, a keypad: it lies over the scene that it was opened from, and nobody stands or walks in it. */
  readonly closeUp?: boolean;
  /** By default the size of the view. */
  readonly size?: Point;
  readonly floor?: FloorShape | readonly FloorShape[];
  readonly floors?: Readonly<Record<string, SwitchedFloor>>;
  /** Named points. The player arrives at the one named after the scene they came from, else at `start`. */
  readonly spots?: Readonly<Record<string, Point | SpotSpec>>;
  readonly regions?: Readonly<Record<string, RegionSpec>>;
  readonly exits?: Exits<I, Exit>;
  readonly things?: Readonly<Record<string, TargetSpec<I>>>;
  readonly people?: Table<I["cast"], TargetSpec<I>>;
  readonly enter?: Script;
  readonly leave?: Script;
  readonly triggers?: Readonly<Record<string, TriggerSpec>>;
  readonly intercepts?: Readonly<Record<string, InterceptSpec<I>>>;
};
export type Scene<Id extends string = string> = { readonly kind: "scene"; readonly id: Id; readonly spec: unknown };

export type Round = { readonly after: number; readonly do: Script };
/** One of `after` (once), `every` (again and again) or `rounds` (each in turn, again and again). */
export type TimerSpec = {
  readonly after?: number;
  readonly every?: number;
  readonly do?: Script;
  readonly rounds?: readonly Round[];
  /** Whether it runs from the start. By default one that repeats does. */
  readonly running?: boolean;
  /** Whether its cues play while the player goes on. By default those of one that repeats do. */
  readonly background?: boolean;
};

export type SampleStep = { readonly at?: string; readonly intent: string; readonly payload?: Json };
/** What the prover takes a hand-written flow's outcome to need, and a route through the flow that reaches it. */
export type OutcomeSpec = { readonly needs?: Condition; readonly route: readonly SampleStep[] };
export type FlowSpec = { readonly flow: FlowDefinition; readonly outcomes: Readonly<Record<string, OutcomeSpec>> };

/** The replies that no verb owns. */
export type EngineReply = "with" | "give" | "locked" | "unreachable" | "exit" | "handOver";

type NewIds = Readonly<Record<string, string>>;
/** For each kind of id, the new id of each old one. `values` does the same for the texts of a variable. */
export type Renames = Table<"scenes" | "cast" | "items" | "vars" | "endings" | "timers" | "paths", NewIds> & {
  readonly values?: Readonly<Record<string, NewIds>>;
};
export type SavedState = Record<
  "game" | "vars" | "items" | "cast" | "marks" | "chance" | "custom",
  Record<string, Json>
>;
/** How the saves of earlier releases are brought up to date. */
export type SavesSpec = {
  readonly version?: number;
  readonly rewind?: boolean;
  readonly renames?: Renames;
  readonly migrations?: readonly { readonly from: number; up(state: SavedState): void }[];
};

export type GameSpec<I extends Ids = Ids> = GameLooks & {
  readonly id: string;
  readonly player: I["cast"];
  readonly playable?: readonly I["cast"][];
  readonly scenes: { readonly [Id in I["scene"]]: Scene<Id> };
  readonly goals?: readonly I["ending"][];
  readonly intro?: Script;
  /** The default export of an `.ink` file, whose knots `knot(name)` plays. */
  readonly story?: Story;
  /** The language that it is written in, for its plurals. By default "en". */
  readonly language?: string;
  /** The width and height that the player sees of a scene. By default 320 by 180. */
  readonly view?: Point;
  /** A key of `with` is another item, or a thing or person of any scene. */
  readonly items?: Table<I["item"], Handlers<I, string> & ItemChanges>;
  /** Costumes and disguises, which hold in every scene. */
  readonly cast?: Table<I["cast"], { readonly states?: readonly Costume[] }>;
  readonly replies?: Table<I["verb"] | EngineReply, Script>;
  readonly scripts?: Readonly<Record<I["script"], Script>>;
  readonly timers?: Readonly<Record<I["timer"], TimerSpec>>;
  readonly flows?: Readonly<Record<I["flow"], FlowSpec>>;
  readonly saves?: SavesSpec;
};

/** A whole game, as data. Every command and `adventurePlugin` take it. */
export type Game = { readonly kind: "game"; readonly id: string; readonly world: WorldSpec; readonly spec: unknown };
