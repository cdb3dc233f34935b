import type { Point } from "../../geometry/index.ts";
import type { Budget } from "../budget.ts";
import type { Model } from "../model/model.ts";
import { keyOf, type Rule, stateAfter } from "../model/rules.ts";
import { CONTROL, type State, type Variable } from "../model/variables.ts";
import { type Beat, type Footing, type Moment, PACE_MS, type Walks, walksOn } from "./walks.ts";
import { Zone } from "./zone.ts";

/** A state and where the heroes stand, with the readings of the clocks that it is met at. */
export type Place = {
  readonly state: State;
  readonly footing: Footing;
  /** Time passes only here. */
  readonly idle: boolean;
  /** The clocks of the timers that run. */
  readonly running: readonly number[];
  zones: Zone[];
  ways?: Way[];
  readonly arrivals: Way[];
};

/** A rule, or with none a walk across the floor. `walk` is how long that takes, and `timer` the clock that must be due. */
export type Way = {
  readonly from: Place;
  readonly rule: Rule | undefined;
  readonly walk: number;
  readonly timer: number | undefined;
  readonly footing: Footing;
  /** Whether a walk that is under way can go on afterwards, as it can after a move that needs none. */
  readonly stays: boolean;
  to?: Place;
};

/** Readings from which waiting for `when` and then taking `way` leads on to `next`. */
export type Lead = { readonly zone: Zone; readonly when: Zone; readonly way?: Way | undefined; readonly next?: Lead };
export type Target = { readonly place: Place; readonly when: Zone; readonly way?: Way };

/** Part of a game, for a search that is to show only what cannot happen. */
export type Projection = { rulesAt(state: State): Rule[]; after(state: State, rule: Rule): State };

/**
 * The clock that counts down from zero since the hero last stood at a known point. A move needs it to be as low as its
 * walk is long, so a player is taken to have been walking to the right place meanwhile.
 */
export const FREE = 1;
/** The same since the last move, for a person's pace. */
const PACED = 2;
/** The clock of a timer is its place in the slice, plus this. */
const TIMERS = 3;

const DAY_MS = 86_400_000;

/** Every state of a game in real time: any wait, anywhere, and walks at the heroes' own speeds. */
export class ZoneGraph {
  readonly places = new Map<string, Place>();
  readonly root: Place;
  /** The ways that end the game, and that can be taken. */
  readonly endings = new Set<Way>();
  readonly #model: Model;
  readonly #walks: Walks;
  readonly #budget: Budget;
  readonly #projection: Projection;
  readonly #start: Moment;
  readonly #todo: [Place, Zone][] = [];
  #done = 0;
  #bytes = 0;

  constructor(model: Model, walks: Walks, start: Moment, budget: Budget, projection?: Projection) {
    [this.#model, this.#walks, this.#budget, this.#start] = [model, walks, budget, start];
    this.#projection = projection ?? {
      rulesAt: (state) => model.rulesAt(state),
      after: (state, rule) => stateAfter(state, [rule]),
    };
    this.root = this.#placeOf(start.state, start.footing);
    this.#arrive(this.root, this.#first());
  }

  /** Explores until `enough` says so of an ending. Without `may`, only what is sure is followed. */
  explore(may: boolean, enough?: (rule: Rule) => boolean): void {
    for (let next = this.#todo[this.#done]; next; next = this.#todo[++this.#done]) {
      const [place, zone] = next;
      for (const way of this.waysOf(place)) {
        const when = this.guard(way, zone, may);
        if (!when) continue;
        this.#budget.spend(20);
        if (way.rule?.ending !== undefined) {
          this.endings.add(way);
          if (enough?.(way.rule)) return;
          continue;
        }
        if (!way.to) {
          way.to = this.#placeOf(way.rule ? this.#projection.after(place.state, way.rule) : place.state, way.footing);
          way.to.arrivals.push(way);
        }
        this.#arrive(way.to, this.wound(way, when));
      }
    }
  }

  /** The readings of a zone at which a way can be taken. */
  guard({ from, rule, walk, timer }: Way, zone: Zone, may: boolean): Zone | undefined {
    if (!may && rule?.sure === false) return undefined;
    let when: Zone | undefined = zone;
    if (!from.idle) return when;
    // Timers that are due fire first, in their order.
    for (const clock of from.running)
      when = when?.between(clock, clock < (timer ?? Infinity) ? 1 : 0, clock === timer ? 0 : Infinity);
    return timer === undefined ? when?.below(FREE, 0, -walk)?.below(PACED, 0, may ? 0 : -PACE_MS) : when;
  }

  /** The readings just after a way. */
  wound(way: Way, when: Zone): Zone {
    return this.#windsOf(way).reduce((zone, [clock, value]) => zone.set(clock, value), when);
  }

  /** The readings from which a way leads into a zone. */
  unwound(way: Way, zone: Zone): Zone | undefined {
    let before: Zone | undefined = zone;
    for (const [clock, value] of this.#windsOf(way))
      before = (value === null ? before : before?.between(clock, value, value))?.set(clock, null);
    return before;
  }

  /** For each place, the readings from which one of the targets can be reached by ways that `admits` takes. It stops at a `start`. */
  leadsTo(
    targets: readonly Target[],
    may: boolean,
    admits: (way: Way) => boolean = () => true,
    start?: Zone,
  ): Map<Place, Lead[]> {
    const leads = new Map<Place, Lead[]>();
    const queue: [Place, Lead][] = [];
    const add = (place: Place, when: Zone, way: Way | undefined, next?: Lead): void => {
      const freer = when.loosen(FREE, "down").loosen(PACED, "down");
      const zone = (place.idle ? freer.loosen(0, "down") : freer).below(FREE, 0, 0)?.below(PACED, 0, 0) as Zone;
      const known = leads.get(place) ?? [];
      this.#budget.spend(20 + known.length);
      if (known.some((other) => other.zone.holds(zone))) return;
      const lead = { zone, when, way, ...(next && { next }) };
      leads.set(place, [...known, lead]);
      queue.push([place, lead]);
    };
    for (const { place, when, way } of targets) add(place, when, way);
    for (const [place, lead] of queue) {
      if (place === this.root && start?.meet(lead.zone)) break;
      for (const way of place.arrivals.filter(admits)) {
        const unwound = this.unwound(way, lead.zone);
        const when = unwound && this.guard(way, unwound, may);
        this.#budget.spend(10 + 2 * way.from.zones.length);
        if (when && way.from.zones.some((zone) => zone.meet(when))) add(way.from, when, way, lead);
      }
    }
    return leads;
  }

  /** The targets that are the endings which `accepts` takes. */
  endingsAs(accepts: (rule: Rule) => boolean, may: boolean): Target[] {
    return [...this.endings].flatMap((way) => {
      const any = Zone.at([null, null, ...this.#start.left.map(() => null)]);
      const when = accepts(way.rule as Rule) ? this.guard(way, any, may) : undefined;
      return when ? { place: way.from, when, way } : [];
    });
  }

  /** The fewest beats from the start to one of some targets, with the shortest waits that will do. */
  routeTo(targets: readonly Target[], may: boolean): Beat[] | undefined {
    const leads = this.leadsTo(targets, may, undefined, this.#first());
    const beats: Beat[] = [];
    let left = this.#start.left;
    let [free, paced] = [this.#start.free, this.#start.free].map((ms) => Math.min(ms, DAY_MS)) as [number, number];
    let place = this.root;
    let lead = leads.get(place)?.find(({ zone }) => zone.meet(this.#first()));
    if (!lead) return undefined;
    for (; lead; lead = lead.next) {
      const { way } = lead;
      const now = Zone.at([-free, -paced, ...left]);
      const when = (place.idle ? now.loosen(0, "up") : now)
        .loosen(FREE, "up")
        .loosen(PACED, "up")
        .meet(lead.when) as Zone;
      const [clock] = place.running;
      const ms = clock === undefined || !place.idle ? 0 : (left[clock - TIMERS] as number) - when.most(clock);
      beats.push({ ms, rule: way?.rule });
      const winds = new Map(way && this.#windsOf(way));
      left = left.map((own, timer) =>
        winds.has(timer + TIMERS) ? (winds.get(timer + TIMERS) ?? null) : own === null ? null : own - ms,
      );
      // With no timer running, there has been time for anything.
      const passed = clock === undefined && place.idle ? DAY_MS : ms;
      [free, paced] = [winds.has(FREE) ? 0 : free + passed, winds.has(PACED) ? 0 : paced + passed];
      place = way?.to ?? place;
    }
    return beats;
  }

  waysOf(from: Place): Way[] {
    if (from.ways) return from.ways;
    const walks = this.#walks;
    const { state, footing, idle } = from;
    const hero = this.#model.heroAt(state[CONTROL] as number);
    const here = footing[hero];
    const timeTo = (to: Point | undefined, rule?: Rule): number =>
      idle && here && to ? walks.time(state, here, to, rule) : 0;
    const ways = this.#projection.rulesAt(state).map((rule): Way => {
      const timer = this.#model.slice.timers.findIndex(({ id }) => id === rule.action.timer);
      const [target, next] = [walks.targetOf(rule, state, footing), this.#projection.after(state, rule)];
      const [walk, after] = [timeTo(target, rule), walks.footingAfter(rule, state, next, footing)];
      const stays =
        !target &&
        rule.strides.length === 0 &&
        next[1 + hero] === state[1 + hero] &&
        this.#model.heroAt(next[CONTROL] as number) === hero;
      return { from, rule, walk, timer: timer < 0 ? undefined : timer + TIMERS, footing: after, stays };
    });
    for (const point of idle ? walks.pointsOf(walks.sceneOf(state, hero)) : [])
      ways.push({
        from,
        rule: undefined,
        walk: timeTo(point),
        timer: undefined,
        footing: footing.with(hero, point),
        stays: false,
      });
    this.#budget.spend(30 * ways.length);
    from.ways = ways;
    return ways;
  }

  release(): void {
    this.#take(-this.#bytes);
  }

  #take(bytes: number): void {
    this.#budget.allocate(bytes);
    this.#bytes += bytes;
  }

  #first(): Zone {
    const { free, left, atMost } = this.#start;
    const zone = Zone.at([-Math.min(free, this.#longest(this.root)), -Math.min(free, PACE_MS), ...left]);
    const widened = (own: Zone, ms: number | null, timer: number): Zone =>
      ms === null ? own : (own.set(TIMERS + timer, null).between(TIMERS + timer, 0, ms) as Zone);
    return atMost ? left.reduce(widened, zone) : zone;
  }

  /** No way needs the player to have been free for longer. */
  #longest(place: Place): number {
    return Math.max(0, ...this.waysOf(place).map(({ walk }) => walk));
  }

  #windsOf({ rule, stays }: Way): [clock: number, value: number | null][] {
    const winds = (rule?.winds ?? []).map(([own, ms]): [number, number | null] => [own + TIMERS, ms]);
    if (!stays) winds.push([FREE, 0]);
    return rule && walksOn(rule) ? winds : [...winds, [PACED, 0]];
  }

  #placeOf(state: State, footing: Footing): Place {
    const key = `${keyOf(state)} ${footing.join(" ")}`;
    let place = this.places.get(key);
    if (!place) {
      const { slice, variables } = this.#model;
      const running = slice.timers.flatMap(({ left }, timer) => {
        const { x, values } = variables.get(left) as Variable;
        return values[state[x] as number] === null ? [] : timer + TIMERS;
      });
      place = {
        state,
        footing,
        idle: this.#model.controlOf(state).kind === "idle",
        running,
        zones: [],
        arrivals: [],
      };
      this.places.set(key, place);
      this.#take(3000 + 4 * state.length);
      this.#budget.states++;
    }
    return place;
  }

  #arrive(place: Place, first: Zone): void {
    let zone = place.idle
      ? first
          .loosen(0, "up")
          .loosen(FREE, "up")
          .loosen(PACED, "up")
          .between(FREE, -this.#longest(place), 0)
          ?.between(PACED, -PACE_MS, 0)
      : first;
    for (const clock of place.running) zone = zone?.between(clock, 0, Infinity);
    const met = zone as Zone;
    this.#budget.spend(place.zones.length);
    if (place.zones.some((other) => other.holds(met))) return;
    this.#take(400);
    place.zones = [...place.zones.filter((other) => !met.holds(other)), met];
    this.#todo.push([place, met]);
  }
}
