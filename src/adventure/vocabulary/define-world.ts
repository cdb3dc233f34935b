import { not, type Speech, speech, staging, when } from "./builders.ts";
import type {
  CastSpec,
  Game,
  GameSpec,
  Ids,
  ItemSpec,
  Scene,
  SceneSpec,
  VarSpec,
  VerbSpec,
  WorldSpec,
} from "./specs.ts";
import type { Condition, Direction, LineValues, Place, Script, Step } from "./steps.ts";
import { type Count, count, type Handle, variable } from "./variables.ts";

export type Actor<I extends Ids> = {
  /** They speak. With `values`, `{name}` in the text shows a variable. */
  (text: string, values?: LineValues): Speech;
  in(scene: I["scene"]): Condition;
  /** Puts them in a scene, or with `null` in none. */
  moveTo(scene: I["scene"] | null, spot?: string): Step;
  walkTo(place: Place): Step;
  face(towards: Direction | Place): Step;
  /** Plays a pose through. */
  act(pose: string): Step;
  /** Keeps a pose until another is given. */
  pose(pose: string): Step;
  /** They go where a playable character goes, or with `null` stay behind again. */
  follow(leader: I["cast"] | null): Step;
  /** Whether the player can switch to them, and hand things over to them. */
  playable(can: boolean): Step;
};

export type Timer = { start(): Step; stop(): Step; readonly running: Condition };

/** The vocabulary that knows a game's ids. */
export type World<I extends Ids, Vars> = {
  game(spec: GameSpec<I>): Game;
  scene<Id extends I["scene"], Exit extends string = never>(id: Id, spec: SceneSpec<I, Exit>): Scene<Id>;
  v: { readonly [Id in keyof Vars]: Handle<Vars[Id]> };
  cast: { readonly [Id in I["cast"]]: Actor<I> };
  timer: { readonly [Id in I["timer"]]: Timer };
  score: Count;
  /** How often the player has entered a scene, the present visit included. */
  visits(scene: I["scene"]): Count;
  has(item: I["item"]): Condition;
  lies(item: I["item"], place: I["scene"] | I["cast"] | I["item"]): Condition;
  playing(who: I["cast"]): Condition;
  inScene(scene: I["scene"]): Condition;
  give(item: I["item"], who?: I["cast"]): Step;
  /** Puts an item in a scene, or inside another item. */
  put(item: I["item"], place: I["scene"] | I["item"]): Step;
  lose(item: I["item"]): Step;
  /** Unless the player has the item, runs `otherwise` and stops. */
  need(item: I["item"], ...otherwise: Script[]): Step;
  go(scene: I["scene"], spot?: string): Step;
  /** The player goes on as another of the game's `playable`. */
  playAs(who: I["cast"]): Step;
  /** Shows another scene while the script runs. Nobody moves. */
  meanwhile(scene: I["scene"], ...script: Script[]): Step;
  end(ending: I["ending"], text?: string): Step;
  run(script: I["script"]): Step;
  /** Runs a hand-written flow, and then the branch of its outcome. */
  runFlow(flow: I["flow"], branches?: Readonly<Record<string, Script>>): Step;
};

type BuiltInVerb = "look" | "use" | "talk" | "take";

/** Declares every id of a game, and returns the vocabulary that takes only those. */
export function defineWorld<
  SceneId extends string,
  Who extends string,
  Ending extends string = never,
  Item extends string = never,
  Verb extends string = never,
  ScriptId extends string = never,
  TimerId extends string = never,
  FlowId extends string = never,
  Vars extends Record<string, VarSpec> = Record<never, never>,
>(world: {
  scenes: readonly SceneId[];
  endings?: readonly Ending[];
  cast: Readonly<Record<Who, CastSpec<NoInfer<SceneId>>>>;
  items?: Readonly<Record<Item, ItemSpec<NoInfer<SceneId | Who | Item>>>>;
  vars?: Vars;
  verbs?: readonly Verb[] | Readonly<Record<Verb, VerbSpec>>;
  scripts?: readonly ScriptId[];
  timers?: readonly TimerId[];
  flows?: readonly FlowId[];
}): World<
  {
    scene: SceneId;
    cast: Who;
    ending: Ending;
    item: Item;
    verb: Verb | BuiltInVerb;
    script: ScriptId;
    timer: TimerId;
    flow: FlowId;
  },
  Vars
>;
export function defineWorld(world: WorldSpec): World<Ids, unknown> {
  const has = (item: string): Condition => ({ kind: "has", item });
  return {
    game: (spec) => ({ kind: "game", id: spec?.id, world, spec }),
    scene: (id, spec) => ({ kind: "scene", id, spec }),
    v: byAnyId(Object.keys(world?.vars ?? {}), variable),
    cast: byAnyId(Object.keys(world?.cast ?? {}), actor),
    timer: byAnyId(Array.isArray(world?.timers) ? world.timers : [], timer),
    score: count({ kind: "score", id: "score" }),
    visits: (scene) => count({ kind: "visits", id: scene }),
    has,
    lies: (item, place) => ({ kind: "lies", item, place }),
    playing: (who) => ({ kind: "playing", who }),
    inScene: (scene) => ({ kind: "in", who: undefined, scene }),
    give: (item, who) => ({ kind: "give", item, who }),
    put: (item, scene) => ({ kind: "put", item, scene }),
    lose: (item) => ({ kind: "lose", item }),
    need: (item, ...otherwise) => when(not(has(item)), ...otherwise, { kind: "stop" }),
    go: (scene, spot) => ({ kind: "go", scene, spot }),
    playAs: (who) => ({ kind: "playAs", who }),
    meanwhile: (scene, ...script) => ({ kind: "meanwhile", scene, script }),
    end: (ending, text) => ({ kind: "end", ending, text }),
    run: (script) => ({ kind: "run", script }),
    runFlow: (flow, branches = {}) => ({ kind: "flow", flow, branches }),
  };
}

/** Answers to undeclared ids too: a slip in untyped code then reaches `check`, which says where it is. */
function byAnyId<Entry>(declared: readonly string[], make: (id: string) => Entry): Record<string, Entry> {
  const entries = Object.fromEntries(declared.map((id) => [id, make(id)]));
  return new Proxy(entries, {
    get: (_, id) => (typeof id === "symbol" ? undefined : Object.hasOwn(entries, id) ? entries[id] : make(id)),
  });
}

function actor(who: string): Actor<Ids> {
  const speak = (text: string, values?: LineValues): Speech =>
    speech({ kind: "line", manner: "say", who, text, values });
  return Object.assign(speak, {
    in: (scene: string): Condition => ({ kind: "in", who, scene }),
    moveTo: (scene: string | null, spot?: string): Step => ({ kind: "moveTo", who, scene, spot }),
    walkTo: (to: Place) => staging({ type: "walk", who, to }),
    face: (towards: Direction | Place) => staging({ type: "face", who, towards }),
    act: (pose: string) => staging({ type: "pose", who, pose, hold: false }),
    pose: (pose: string) => staging({ type: "pose", who, pose, hold: true }),
    follow: (leader: string | null): Step => ({ kind: "follow", who, leader }),
    playable: (value: boolean): Step => ({ kind: "playable", who, value }),
  });
}

function timer(id: string): Timer {
  return {
    start: () => ({ kind: "timer", timer: id, start: true }),
    stop: () => ({ kind: "timer", timer: id, start: false }),
    running: { kind: "running", timer: id },
  };
}
