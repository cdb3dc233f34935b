// A generated adventure of any size, for benchmarks and for testing the prover.
//
//   import * as api from "inkgate/adventure";
//   export default estate(api, { rooms: 100, heroes: 3, seed: 1 });
//
// Rooms form a tree. Most doors are shut by a puzzle whose parts lie in earlier rooms, and the ending needs the
// relic from every leaf room.
import type * as Api from "inkgate/adventure";
import type { Choice, Condition, Game, Script, World } from "inkgate/adventure";
import type { Ids, SceneSpec, TargetSpec, VarSpec, WorldSpec } from "../src/adventure/index.ts";

export type EstateOptions = {
  readonly rooms: number;
  readonly heroes?: number;
  readonly seed?: number;
  /**
   * Makes the verdict "dead-end". A `well` swallows a relic. A `cellar` can be left only with the rope, so the game
   * is lost once every hero is in it without one.
   */
  readonly trap?: "well" | "cellar" | null;
  /**
   * Leaves the verdict "proved", and defeats a common shortcut. `rope`: the same cellar, but the first hero starts
   * with the rope. `rounds`: the first hero must pass through every tenth room, where a trigger notes it. `forks`:
   * eight choices that cannot be taken back, each needed, either side of which will do.
   */
  readonly twist?: "rope" | "rounds" | "forks" | null;
  /** Props in each room, and idle questions for each person. */
  readonly scenery?: number;
  readonly smallTalk?: number;
};

type Variable = Condition & {
  atLeast(n: number): Condition;
  is(value: unknown): Condition;
  set(value: unknown): Script;
  add(by: number): Script;
};
/** The vocabulary, for ids that are made up as it runs. */
type Words = Omit<World<Ids, unknown>, "v" | "cast"> & {
  v(id: string): Variable;
  speak(who: string, text: string): Script;
};
type Content<Result> = (w: Words) => Result;
type Table<Entry> = Record<string, Entry>;
type Room = Pick<SceneSpec, "title"> & {
  exits: Table<unknown>;
  things: Table<unknown>;
  people: Table<unknown>;
  triggers?: SceneSpec["triggers"];
};
type Handlers = Pick<TargetSpec, "if" | "with"> & { look?: Script; use?: Script; take?: Script };
/** Shuts the door into room `i`, and returns the condition that opens it. `near` picks a room for a part. */
type Puzzle = (plan: Plan, i: number, near: () => number) => Content<Condition>;

const room = (i: number): string => `room${i}`;

/** Ids must be declared before the vocabulary exists, so content is queued as functions of it. */
class Plan {
  readonly api: typeof Api;
  readonly below: (bound: number) => number;
  readonly playable: string[];
  readonly parents: number[];
  readonly cast: Table<{ name: string; in: string }>;
  readonly items: Table<{ name: string; in?: string }> = {};
  readonly vars: Table<VarSpec> = {};
  readonly rooms: Table<Room>;
  readonly itemRules: Table<Handlers> = {};
  readonly queued: Content<void>[] = [];
  readonly #smallTalk: number;

  constructor(api: typeof Api, { rooms, heroes = 1, seed = 1, smallTalk = 3 }: EstateOptions) {
    this.api = api;
    this.below = dice(seed);
    this.playable = Array.from({ length: heroes }, (_, i) => `hero${i}`);
    this.parents = Array.from({ length: rooms }, (_, i) => (i === 0 ? -1 : i - 1 - this.below(Math.min(i, 6))));
    this.cast = Object.fromEntries(this.playable.map((id) => [id, { name: id, in: room(0) }]));
    this.rooms = Object.fromEntries(this.parents.map((_, i) => [room(i), emptyRoom(`Room ${i}`)]));
    this.#smallTalk = smallTalk;
  }

  parent(i: number): number {
    return this.parents[i] as number;
  }

  room(i: number): Room {
    return this.rooms[room(i)] as Room;
  }

  box(): number[] {
    return [10 + this.below(280), 30 + this.below(90), 20, 20];
  }

  thing(i: number, id: string, build: Content<Handlers>): void {
    this.queued.push((w) => {
      this.room(i).things[id] = { at: this.box(), ...build(w) };
    });
  }

  flag(id: string): string {
    this.vars[id] = false;
    return id;
  }

  carried(id: string): string {
    this.items[id] = { name: id };
    return id;
  }

  lying(i: number, id: string): string {
    this.items[id] = { name: id, in: room(i) };
    this.thing(i, id, (w) => ({ if: w.lies(id, room(i)), look: `It is ${id}.`, take: [w.give(id), "Got it."] }));
    return id;
  }

  person(i: number, id: string, choices: Content<Table<Choice>>, trades: Content<Table<Script>> = () => ({})): void {
    const { ask, talk } = this.api;
    this.cast[id] = { name: id, in: room(i) };
    this.queued.push((w) => {
      const chat = Array.from({ length: this.#smallTalk }, (_, n) => [
        `chat${n}`,
        ask(`Question ${n} for ${id}?`, w.speak(id, `Answer ${n}.`)).once(),
      ]);
      const menu = talk({ ...choices(w), ...Object.fromEntries(chat), bye: ask("Goodbye.").leave() });
      this.room(i).people[id] = { at: [40 + this.below(240), 150], talk: menu, with: trades(w) };
    });
  }

  lock(i: number, key: string): Content<Condition> {
    const open = this.flag(`open${i}`);
    this.thing(this.parent(i), `lock${i}`, (w) => ({
      with: { [key]: [w.lose(key), w.v(open).set(true), "It opens."] },
    }));
    return (w) => w.v(open);
  }
}

function emptyRoom(title: string): Room {
  return { title, exits: {}, things: {}, people: {} };
}

const PUZZLES: readonly Puzzle[] = [
  (plan, i, near) => plan.lock(i, plan.lying(near(), `key${i}`)),
  (plan, i, near) => {
    const [head, shaft] = [plan.lying(near(), `head${i}`), plan.lying(near(), `shaft${i}`)];
    const tool = plan.carried(`tool${i}`);
    plan.queued.push((w) => {
      plan.itemRules[head] = { with: { [shaft]: [w.lose(head), w.lose(shaft), w.give(tool)] } };
    });
    return plan.lock(i, tool);
  },
  (plan, i, near) => {
    const [gift, pass] = [plan.lying(near(), `gift${i}`), plan.carried(`pass${i}`)];
    const trades: Content<Table<Script>> = (w) => ({ [gift]: [w.lose(gift), w.give(pass)] });
    plan.person(near(), `trader${i}`, () => ({}), trades);
    return plan.lock(i, pass);
  },
  (plan, i, near) => {
    const [clue, open] = [plan.flag(`clue${i}`), plan.flag(`open${i}`)];
    plan.thing(near(), `sign${i}`, (w) => ({ look: ["A password.", w.v(clue).set(true)] }));
    plan.person(plan.parent(i), `guard${i}`, (w) => ({
      password: plan.api.ask("I know the word.", w.v(open).set(true)).if(w.v(clue)).once(),
    }));
    return (w) => w.v(open);
  },
  (plan, i, near) => {
    const [bar, open] = [plan.lying(near(), `bar${i}`), plan.flag(`open${i}`)];
    const strong = `hero${plan.below(plan.playable.length)}`;
    plan.thing(plan.parent(i), `slab${i}`, (w) => ({
      with: { [bar]: plan.api.when(w.playing(strong), w.v(open).set(true)).else("Too heavy for me.") },
    }));
    return (w) => w.v(open);
  },
  (plan, i, near) => {
    const { not, upTo, when } = plan.api;
    plan.vars[`lit${i}`] = upTo(3);
    for (const n of [0, 1, 2]) {
      const lamp = plan.flag(`lamp${i}x${n}`);
      plan.thing(near(), lamp, (w) => ({
        use: when(not(w.v(lamp)), w.v(lamp).set(true), w.v(`lit${i}`).add(1)).else("Already lit."),
      }));
    }
    return (w) => w.v(`lit${i}`).is(3);
  },
  (plan, i, near) => {
    const up = plan.flag(`up${i}`);
    plan.thing(near(), `lever${i}`, (w) => ({
      use: plan.api.when(w.v(up), w.v(up).set(false)).else(w.v(up).set(true)),
    }));
    return (w) => w.v(up);
  },
];

function furnish(plan: Plan, i: number, scenery: number): void {
  for (let n = 0; n < scenery; n++) {
    plan.thing(i, `prop${i}x${n}`, () => ({
      look: plan.api.ladder(`Prop ${n} of room ${i}.`, `Still prop ${n} of room ${i}.`),
      take: `Prop ${n} stays in room ${i}.`,
    }));
  }
  if (i === 0) return;
  const near = (): number => i - 1 - plan.below(Math.min(i, 12));
  const opens = plan.below(10) < 8 ? PUZZLES[plan.below(PUZZLES.length)]?.(plan, i, near) : undefined;
  plan.queued.push((w) => {
    plan.room(plan.parent(i)).exits[room(i)] = { at: plan.box(), ...(opens && { needs: opens(w), else: "Shut." }) };
    plan.room(i).exits[room(plan.parent(i))] = "near";
  });
}

function addRounds(plan: Plan, duties: Content<Condition>[]): void {
  for (let i = 1; i < plan.parents.length; i += 10) {
    const seen = plan.flag(`seen${i}`);
    plan.queued.push((w) => {
      plan.room(i).triggers = { note: { if: w.playing("hero0"), do: w.v(seen).set(true), once: true } };
    });
    duties.push((w) => w.v(seen));
  }
}

function addForks(plan: Plan, duties: Content<Condition>[]): void {
  const { not, oneOf, when } = plan.api;
  for (let i = 0; i < Math.min(8, plan.parents.length); i++) {
    const fork = `fork${i}`;
    plan.vars[fork] = oneOf("open", "left", "right");
    const choose = (w: Words, side: string): Script => when(w.v(fork).is("open"), w.v(fork).set(side));
    plan.thing(i, fork, (w) => ({ use: choose(w, "left"), take: choose(w, "right") }));
    duties.push((w) => not(w.v(fork).is("open")));
  }
}

function addCellar(plan: Plan, under: number, ropeHeld: boolean): void {
  if (ropeHeld) plan.items.rope = { name: "rope", in: "hero0" };
  else plan.lying(0, "rope");
  const cellar = emptyRoom("Cellar");
  plan.rooms.cellar = cellar;
  plan.queued.push((w) => {
    plan.room(under).exits.cellar = { at: plan.box() };
    cellar.exits[room(under)] = { at: plan.box(), needs: w.has("rope"), else: "Too high." };
  });
}

export function estate(api: typeof Api, options: EstateOptions): Game {
  const { rooms, heroes = 1, seed = 1, trap, twist, scenery = 4 } = options;
  const plan = new Plan(api, options);
  const { parents, playable, cast, items, vars } = plan;
  const branching = new Set(parents);
  const leaves = [...parents.keys()].filter((i) => !branching.has(i));
  vars.offered = api.upTo(leaves.length);
  for (const i of parents.keys()) furnish(plan, i, scenery);

  const relics = leaves.map((i) => plan.lying(i, `relic${i}`));
  const duties: Content<Condition>[] = [(w) => w.v("offered").atLeast(relics.length)];
  plan.thing(0, "altar", (w) => ({
    use: api
      .when(api.all(...duties.map((duty) => duty(w))), w.end("won", "The estate is yours."))
      .else("Something is missing."),
    with: Object.fromEntries(relics.map((id) => [id, [w.lose(id), w.v("offered").add(1)]])),
  }));

  const late = rooms - 1 - plan.below(Math.ceil(rooms / 4));
  const last = relics.at(-1) as string;
  if (trap === "well") plan.thing(late, "well", (w) => ({ with: { [last]: [w.lose(last), "Splash."] } }));
  if (twist === "rounds") addRounds(plan, duties);
  if (twist === "forks") addForks(plan, duties);
  if (trap === "cellar" || twist === "rope") addCellar(plan, late, twist === "rope");

  const w = wordsOf(api, { scenes: Object.keys(plan.rooms), endings: ["won"], cast, items, vars });
  for (const build of plan.queued) build(w);
  const scenes = Object.entries(plan.rooms).map(([id, spec]) => [id, w.scene(id, spec as SceneSpec)]);
  return w.game({
    id: `estate${rooms}x${heroes}s${seed}`,
    player: "hero0",
    playable,
    scenes: Object.fromEntries(scenes),
    items: plan.itemRules as never,
  });
}

function wordsOf(api: typeof Api, spec: WorldSpec): Words {
  const world = api.defineWorld(spec) as World<Ids, Table<VarSpec>>;
  return {
    ...world,
    v: (id) => world.v[id] as unknown as Variable,
    speak: (who, text) => world.cast[who]?.(text) ?? [],
  };
}

/** Seeded whole numbers below a bound. */
export function dice(seed: number): (bound: number) => number {
  let state = Math.imul(seed, 0x9e3779b1) >>> 0 || 1;
  return (bound) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 8) % bound;
  };
}
