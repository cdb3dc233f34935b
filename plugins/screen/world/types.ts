import type { Json } from "../../../src/kernel/index.ts";
import type { Model } from "../../logic/model/index.ts";
import type { Time } from "../../logic/time/index.ts";

/** An id that is never used twice in one app. The first is 1, so 0 means none. */
export type Entity = number;
/** A projected entity, or a keyed element of a screen. A projection without `key` has the key "". */
export type Address = { readonly projection: string; readonly key?: string };
export type Target = Entity | Address;

/** Any component type, for code that does not look inside its values. */
export type AnyComponent = { readonly kind: "component"; readonly id: string; readonly defaults: object };
/** Calling a type makes a value: `Sprite({ texture: "hero" })`. Fields that are left out take the defaults. */
export type Component<Data extends object = object> = {
  (fields?: Fields<Data>): ComponentValue<Data>;
  readonly kind: "component";
  readonly id: string;
  readonly defaults: Readonly<Data>;
};
/** Some fields of a component. One that is `undefined` counts as left out. */
export type Fields<Data> = { readonly [Name in keyof Data]?: Data[Name] | undefined };
export type ComponentValue<Data extends object = object> = { readonly type: AnyComponent; readonly value: Data };
/** A component with no fields. */
export type Tag = Component<Record<never, never>>;
/** What an entity is made of. Entries such as `lit && Glow()` are skipped when they are false. */
export type Components = readonly (ComponentValue | false | null | undefined)[];
export type DataOf<Type extends AnyComponent> = Type["defaults"];

/** State of the screen that belongs to no entity: a camera, the chosen verb. It is never saved. */
export type Resource<Data extends object = object> = {
  readonly kind: "resource";
  readonly id: string;
  readonly initial: Data;
};

/** A term of a system's query whose value the system may write to. */
export type Mut<Data extends object = object> = { readonly kind: "mut"; readonly type: Component<Data> };
export type Term = AnyComponent | { readonly kind: "mut"; readonly type: AnyComponent };
type ValueOf<One> = One extends Mut<infer Data> ? Data : One extends AnyComponent ? DataOf<One> : never;
export type Row<Terms extends readonly Term[]> = [Entity, ...{ [Index in keyof Terms]: ValueOf<Terms[Index]> }];

export type SystemContext = {
  readonly world: Api;
  readonly time: Readonly<Time.Time>;
  readonly snapshot: Model.Snapshot;
};
export type System<Terms extends readonly Term[] = readonly Term[]> = {
  readonly name: string;
  /** By default "animate". */
  readonly phase?: Time.Phase;
  readonly query: Terms;
  run(rows: readonly Row<Terms>[], ctx: SystemContext): void;
};

/** Something that is moving. `finish` jumps to its end, `cancel` leaves it where it is. */
export type Motion = { active(): boolean; finish(): void; cancel(): void };
export type TweenOptions = {
  readonly ms: number;
  readonly ease?: string | ((progress: number) => number) | undefined;
  readonly delayMs?: number | undefined;
  readonly additive?: boolean | undefined;
};
/** What `anim` installs. Without one, a tween lands at once. */
export type TweenDriver = (entity: Entity, type: AnyComponent, to: object, options: TweenOptions) => Motion;

/** What a motion hook holds its entity by. */
export type ViewHandle = {
  readonly entity: Entity;
  get<Data extends object>(type: Component<Data>): Readonly<Data> | undefined;
  /** Adds the component if the entity lacks it. So does `tween`. */
  set<Data extends object>(type: Component<Data>, fields: Fields<Data>): void;
  /** The value that the view last gave, or the component's defaults. */
  rest<Data extends object>(type: Component<Data>): Readonly<Data>;
  tween<Data extends object>(type: Component<Data>, to: Fields<Data>, options: TweenOptions): Motion;
  /** Tweens every number that differs from `rest` to it. */
  toRest(type: AnyComponent, options: TweenOptions): Motion;
};

/** A hook lasts as long as the tweens that it starts, and the `Motion` that it returns, if it returns one. */
export type MotionHooks<Item = unknown> = {
  /** Runs once the entity stands at rest: set where it comes from, then `toRest`. */
  enter?(view: ViewHandle, item: Item): unknown;
  /** By component id. It runs in place of the write, which follows when the hook has ended. */
  change?: { readonly [componentId: string]: { run(view: ViewHandle, previous: Item, next: Item): unknown }["run"] };
  /** The entity is tagged `Exiting`, takes no input, and is despawned when the hook has ended. */
  exit?(view: ViewHandle, item: Item): unknown;
};

/** An entity that is kept in step with a list of components. Projections are made of these, and so are screens. */
export type View<Item = unknown> = {
  readonly entity: Entity;
  /** Writes only the fields that differ from the last list, so what systems and tweens did to the rest stays. */
  update(components: Components, item?: Item): void;
  /** Plays the exit hook, then despawns. */
  leave(): void;
};

/** How `from` reads the screen's own state. */
export type ScreenReader = {
  resource<Data extends object>(resource: Resource<Data>): Readonly<Data>;
  /** Any other state. `read` is called every frame, and the projection reruns when its value is another. */
  watch<Value>(read: () => Value): Value;
};

/** Components, or a JSX node, which becomes `Tree({ node })` for `ui` to expand. */
export type ViewResult = Components | object | null | undefined | false;

type ProjectionBase<Item> = {
  readonly name: string;
  /** By default "world". A `Layer` in the view's result wins. */
  readonly layer?: string;
  /** Draws the entities inside another, which then decides their layer. */
  readonly parent?: Target;
  /** Pure. It runs only for items that changed. */
  view(item: Item): ViewResult;
  readonly motion?: MotionHooks<Item>;
};
/** One entity for each item. */
export type ListProjection<Item, Player = Json, Session = Json> = ProjectionBase<Item> & {
  from(player: Player, session: Session, screen: ScreenReader): readonly Item[];
  key(item: Item): string | number;
};
/** One entity, or none while `from` gives `undefined` or `null`. */
export type SingleProjection<Item, Player = Json, Session = Json> = ProjectionBase<Item> & {
  from(player: Player, session: Session, screen: ScreenReader): Item | null | undefined;
  readonly key?: undefined;
};
export type Projection = ProjectionBase<unknown> & {
  from(player: Json, session: Json, screen: ScreenReader): unknown;
  readonly key?: ((item: unknown) => string | number) | undefined;
};
export type DefineProjection<Player = Json, Session = Json> = {
  <Item>(spec: ListProjection<Item, Player, Session>): Projection;
  <Item>(spec: SingleProjection<Item, Player, Session>): Projection;
};

/** "order" goes by `Order`. "y" goes by `Transform.y`, for which an `Order` stands in as a baseline. Ties go by age. */
export type SortRule = "order" | "y";
/** Layers with a higher `z` are drawn later. "world" is at 0 and "ui" at 1000. */
export type LayerOptions = { readonly z?: number; readonly sort?: SortRule };
export type LayerInfo = { readonly name: string; readonly z: number; readonly sort: SortRule };

/** `value` is `undefined` when the component went, `previous` when it came. */
export type ChangeListener<Data> = (
  entity: Entity,
  value: Readonly<Data> | undefined,
  previous: Readonly<Data> | undefined,
) => void;

export type EntityInfo = {
  readonly entity: Entity;
  readonly address: Required<Address> | undefined;
  readonly components: Readonly<Record<string, object>>;
};

/** Values are never changed in place: a write makes a new one. Writes to a despawned entity do nothing. */
export type Entities = {
  spawn(components?: Components): Entity;
  /** Its children go too, except those that a projection keeps. */
  despawn(entity: Entity): void;
  alive(entity: Entity): boolean;
  get<Data extends object>(entity: Entity, type: Component<Data>): Readonly<Data> | undefined;
  has(entity: Entity, type: AnyComponent): boolean;
  /** Writes some fields, adding the component if the entity lacks it. The same values again are no change. */
  set<Data extends object>(entity: Entity, type: Component<Data>, fields?: Fields<Data>): void;
  /** Adds whole values, in place of any of the same type. */
  add(entity: Entity, ...components: Components): void;
  remove(entity: Entity, type: AnyComponent): void;
  /** The entities that have all these components. It walks the first, so put the rarest there. */
  query<const Types extends readonly AnyComponent[]>(...types: Types): Row<Types>[];
  /** Called inside each write, add and removal, a despawn included. */
  onChange<Data extends object>(type: Component<Data>, listener: ChangeListener<Data>): () => void;
  /** Called once the entity has lost its components. */
  onDespawn(listener: (entity: Entity) => void): () => void;
  resource<Data extends object>(resource: Resource<Data>): Readonly<Data>;
  setResource<Data extends object>(resource: Resource<Data>, fields: Partial<Data>): void;
};

export type Hierarchy = {
  /** The living entity that a target means. */
  resolve(target: Target): Entity | undefined;
  addressOf(entity: Entity): Required<Address> | undefined;
  /** Gives an entity an address until it is despawned, or until another takes it. */
  name(entity: Entity, address: Address): void;
  parentOf(entity: Entity): Entity | undefined;
  childrenOf(entity: Entity): readonly Entity[];
  /** Called when `parentOf` changes, which it also does when the parent comes or goes. */
  onReparent(listener: (entity: Entity) => void): () => void;
};

export type Api = Entities &
  Hierarchy & {
    /** Shows a projection until the returned function is called. Features' projections are mounted for them. */
    mount(projection: Projection): () => void;
    /** Draws a projection's entities inside an entity. `undefined` sends them back. */
    host(projection: string, parent: Entity | undefined): void;
    /** Brings projections up to date now. Each frame does so at the start of its `layout` phase. */
    flush(): void;
    addSystem(system: System): () => void;
    createView<Item>(components: Components, motion?: MotionHooks<Item>, item?: Item): View<Item>;
    setTweenDriver(driver: TweenDriver | undefined): void;
    /** Adds a layer, or overrides one, until the returned function is called. */
    addLayer(name: string, options?: LayerOptions): () => void;
    /** From back to front. It is the same array until a layer comes or goes. */
    layers(): readonly LayerInfo[];
    entities(): readonly EntityInfo[];
    /** What is mounted, and how often its `from` and its `view` have run. */
    projections(): readonly { name: string; entities: number; runs: number; views: number }[];
  };

export type Config = {
  /** Layers that the whole game has, besides "world" and "ui". They stand between those two, in written order. */
  layers: Readonly<Record<string, LayerOptions>>;
};
