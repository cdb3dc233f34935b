import type { Result } from "../../graph/index.ts";
import { deepFreeze, didYouMean, isRecord, type Json } from "../../kernel/index.ts";
import { untilNextTimer } from "./beats.ts";
import { type Case, casesOf } from "./cases.ts";
import type { Facts } from "./facts.ts";
import { ENGINE_INTENTS, type Move, moveOf, moveText, type TargetMove } from "./move-text.ts";
import { type MenuChoice, type Question, type RestOp, TYPED } from "./ops.ts";
import { ANY, SHARED } from "./outcomes.ts";
import { personIn } from "./player-tests.ts";
import type { Character, Item, Program, SceneRules } from "./program.ts";
import { holds } from "./tests.ts";
import { canHold, valuesOf } from "./variables.ts";
import { firstRegionOn, floorNow, playerOf, reactingRegions, spotOf } from "./walking.ts";
import { nameOf, spoken } from "./wording.ts";

type Answer = { readonly intent: string; readonly payload?: Json | undefined };
export type Refusal = { readonly problem: string; readonly fix: string };
/** The cases of one move. The moves on one target are few, and are chained by `next`. */
type Ruling = {
  readonly intent: string;
  readonly item: string | undefined;
  readonly payload: Json;
  readonly cases: readonly Case[];
  readonly next: Ruling | undefined;
};

/** A move that is listed in some state. */
type Offer = { readonly move: TargetMove; readonly cases: readonly Case[] };

const TYPING = Object.freeze(["type"]);
const MOST_LISTED = 40;
const LONGEST_WAIT = 24 * 60 * 60 * 1000;

/** Says which moves a state has, and what each leads to. It works out a move's cases the first time it is tried. */
export class Referee {
  readonly program: Program;
  readonly #intents: Record<RestOp["op"], readonly string[]>;
  /** By scene and target. */
  readonly #rulings = new Map<string, Map<string, Ruling>>();
  readonly #visitors = new Map<string, Character[]>();
  /** By the `items` of a state. */
  readonly #inventories = new WeakMap<object, { readonly who: unknown; readonly held: readonly Item[] }>();
  /** By scene, for the inventory that the player last had there. */
  readonly #offers = new Map<string, { readonly held: readonly Item[]; readonly offers: readonly Offer[] }>();

  constructor(program: Program) {
    this.program = program;
    const idle = [...program.verbs.keys(), ...ENGINE_INTENTS.filter((intent) => intent !== "choose")];
    this.#intents = deepFreeze({ idle, menu: ["choose"], ended: [] });
  }

  intents(rest: RestOp): readonly string[] {
    return rest.op === "menu" && rest.question ? TYPING : this.#intents[rest.op];
  }

  /** The outcome of a rest node for an answer, or why it is refused. */
  judge(rest: RestOp, facts: Facts, answer: Answer): Result | Refusal {
    const { intent } = answer;
    const { target, item, ms } = isRecord(answer.payload) ? answer.payload : ({} as Record<string, unknown>);
    if (rest.op === "idle" && typeof target === "string" && (item === undefined || typeof item === "string")) {
      const { payload, cases } = this.#ruling(rest.scene, intent, target, item);
      for (const { test, outcome } of cases) {
        if (!holds(test, facts)) continue;
        if (outcome !== undefined) return { outcome, payload };
        const fix = 'Play "step <region>" first, or "walk <spot>" to go round. play() takes the steps for you.';
        return { problem: `a region lies on the way to "${target}"`, fix };
      }
    } else if (rest.op === "idle" && intent === "wait" && Number.isSafeInteger(ms) && (ms as number) >= 0) {
      if ((ms as number) > LONGEST_WAIT && (ms as number) > untilNextTimer(this.program, facts)) {
        return { problem: "timers cannot run for more than a day at once", fix: `Wait ${LONGEST_WAIT} ms at most.` };
      }
      return { outcome: SHARED.wait, payload: Object.freeze({ ms: ms as number }) };
    } else if (rest.op === "menu" && rest.question) {
      if (intent === "type" && typeof target === "string") return this.#typed(rest.question, target.trim());
    } else if (rest.op === "menu" && intent === "choose") {
      const choice = rest.choices.find(({ id }) => id === target) ?? byPosition(rest.choices, facts, target);
      if (choice && holds(choice.offered, facts)) {
        return { outcome: choice.id, payload: Object.freeze({ target: choice.id }) };
      }
    }
    return this.#refusal(rest, facts, answer);
  }

  #typed({ fact }: Question, text: string): Result | Refusal {
    const spec = this.program.vars.get(fact.id)?.spec ?? false;
    if (canHold(spec, text)) return { outcome: TYPED, payload: Object.freeze({ target: text }) };
    return {
      problem: "the text is too long, or has a line break or a control character",
      fix: `Type ${valuesOf(spec)}.`,
    };
  }

  #refusal(rest: RestOp, facts: Facts, answer: Answer): Refusal {
    return new LazyRefusal(() => this.#explain(rest, facts, answer));
  }

  /** The case that a move at `idle` falls under now. */
  caseOf(scene: string, facts: Facts, { intent, payload }: TargetMove): Case | undefined {
    return firstCase(this.#ruling(scene, intent, payload.target, payload.item).cases, facts);
  }

  /** The step that must be taken before a move, because a region lies on the shortest way to its spot. */
  stepBefore(sceneId: string, facts: Facts, move: TargetMove): TargetMove | undefined {
    const found = this.caseOf(sceneId, facts, move);
    if (!found || found.outcome !== undefined) return undefined;
    const scene = this.program.scenes.get(sceneId) as SceneRules;
    const floor = floorNow(scene, facts);
    const active = reactingRegions(scene).filter((region) => holds(region.active, facts));
    const region =
      floor && firstRegionOn(scene, floor, active, spotOf(playerOf(this.program, facts), facts), found.spot ?? null);
    return region && moveOf("step", region.id);
  }

  /** What is on offer now: every move with a handler, and every exit. */
  moves(rest: RestOp, facts: Facts): TargetMove[] {
    if (rest.op === "ended") return [];
    if (rest.op === "menu") {
      // The texts that are tested for are the puzzle's answers, so they are not given away.
      if (rest.question) return [moveOf("type", "<text>")];
      return offeredOf(rest.choices, facts).map(({ id }) => moveOf("choose", id));
    }
    const moves: TargetMove[] = [];
    for (const { move, cases } of this.#offersIn(rest.scene, this.inventory(facts))) {
      if (firstCase(cases, facts)?.listed) moves.push(move);
    }
    return moves;
  }

  #offersIn(scene: string, held: readonly Item[]): readonly Offer[] {
    const known = this.#offers.get(scene);
    if (known?.held === held) return known.offers;
    const offers = this.candidates(this.program.scenes.get(scene) as SceneRules, held)
      .map((move) => ({ move, cases: this.#ruling(scene, move.intent, move.payload.target, move.payload.item).cases }))
      .filter(({ cases }) => cases.some(({ listed }) => listed));
    this.#offers.set(scene, { held, offers });
    return offers;
  }

  /** Every move that could have a handler in a scene, for a player who holds these items. */
  candidates(scene: SceneRules, inventory: readonly Item[]): TargetMove[] {
    const { verbs, heroes } = this.program;
    const held = new Set(inventory.map(({ id }) => id));
    const moves = new Map<string, TargetMove>();
    const add = (intent: string, target: string, item?: string): void => {
      const move = moveOf(intent, target, item);
      if (item === undefined || held.has(item)) moves.set(moveText(move), move);
    };
    const addHandlers = (target: string, keys: Iterable<string>): void => {
      for (const [verb = "", item] of [...keys].map((key) => key.split(" "))) {
        if (verb !== "give" && item === undefined) add(verb, target);
        else {
          for (const one of item === undefined || item === ANY ? held : [item]) {
            for (const intent of verb === "with" ? ["use", "give"] : ["give"]) add(intent, target, one);
          }
        }
      }
    };
    const people = this.visitors(scene.id);
    const present = new Set([...scene.targets.keys(), ...people.map(({ id }) => id), ...scene.exits.keys()]);
    for (const { id, handlers } of scene.targets.values()) addHandlers(id, handlers.keys());
    for (const { id, handlers } of inventory) {
      addHandlers(id, handlers);
      for (const key of handlers) {
        const other = key.startsWith("with ") ? key.slice("with ".length) : "";
        if (present.has(other) || held.has(other)) addHandlers(other, [`with ${id}`]);
        if (other === ANY) for (const target of held) add("use", target, id);
      }
    }
    for (const intercept of scene.intercepts) {
      const plain = [...verbs.keys()].filter((verb) => intercept.verbs.has(verb));
      const pairs = plain.length > 0 ? [] : [...held].map((item) => `with ${item}`);
      for (const target of [...present, ...held]) addHandlers(target, [...plain, ...pairs]);
    }
    for (const { id, playable } of people) if (playable) addHandlers(id, ["give"]);
    for (const { id, handlers } of scene.exits.values()) addHandlers(id, handlers.keys());
    for (const id of scene.regions.keys()) add("step", id);
    for (const { id } of heroes) add("switch", id);
    return [...moves.values()];
  }

  /** In the order that the items were declared. It goes through the game's items only when one has moved. */
  inventory(facts: Facts, who = facts.get(this.program.player)): readonly Item[] {
    const known = facts.items && this.#inventories.get(facts.items);
    if (known?.who === who) return known.held;
    const held = [...this.program.items.values()].filter(({ place }) => facts.get(place) === who);
    if (facts.items) this.#inventories.set(facts.items, { who, held });
    return held;
  }

  /** The cast who can ever be in a scene. */
  visitors(scene: string): readonly Character[] {
    let visitors = this.#visitors.get(scene);
    if (!visitors) {
      visitors = [...this.program.cast.values()].filter(({ haunts }) => haunts.has(scene));
      this.#visitors.set(scene, visitors);
    }
    return visitors;
  }

  /** Everything that a move can name now, as id and name. */
  nameable(rest: RestOp, facts: Facts): [id: string, name: string][] {
    if (rest.op === "ended") return [];
    if (rest.op === "menu") {
      return rest.question ? [] : offeredOf(rest.choices, facts).map(({ id, line }) => [id, spoken(line, facts).text]);
    }
    const { program } = this;
    const { targets, exits, regions } = program.scenes.get(rest.scene) as SceneRules;
    const visible = [...targets.values(), ...exits.values()].filter(({ present }) => holds(present, facts));
    const people = this.visitors(rest.scene).filter(
      (who) =>
        program.heroes.includes(who) || (!targets.has(who.id) && holds(personIn(program, who, rest.scene), facts)),
    );
    return [
      ...[...visible, ...people, ...this.inventory(facts)].map((one): [string, string] => [
        one.id,
        nameOf(one, facts).text,
      ]),
      ...[...regions.keys()].map((id): [string, string] => [id, id]),
    ];
  }

  #ruling(scene: string, intent: string, target: string, item: string | undefined): Ruling {
    const first = this.#rulings.get(scene)?.get(target);
    for (let known = first; known; known = known.next) if (known.intent === intent && known.item === item) return known;
    const move = moveOf(intent, target, item);
    const cases = casesOf(this.program, this.program.scenes.get(scene) as SceneRules, move);
    const ruling = { intent, item, payload: Object.freeze(move.payload), cases, next: first };
    if (cases.length > 0) this.#rulings.set(scene, (this.#rulings.get(scene) ?? new Map()).set(target, ruling));
    return ruling;
  }

  #explain(rest: RestOp, facts: Facts, { intent, payload }: Answer): Refusal {
    if (rest.op === "ended") return { problem: "the game has ended", fix: "No move is left." };
    const offered = this.moves(rest, facts).map(moveText);
    const more = offered.length > MOST_LISTED ? `, and ${offered.length - MOST_LISTED} more` : "";
    const list = `The moves on offer are: ${offered.slice(0, MOST_LISTED).join(", ") || "none"}${more}.`;
    if (
      !isRecord(payload) ||
      (intent === "wait" ? typeof payload.ms !== "number" : typeof payload.target !== "string")
    ) {
      return { problem: `"${intent}" needs a payload: { target }, { item, target }, or { ms } to wait`, fix: list };
    }
    const text = moveText({ intent, payload } as Move);
    const problem = `"${text}" cannot be played, because ${this.#cause(rest, facts, intent, payload)}`;
    return { problem, fix: didYouMean(text, offered) + list };
  }

  #cause(rest: RestOp, facts: Facts, intent: string, { item, target }: Record<string, unknown>): string {
    if (rest.op === "menu" && rest.question) return "the game waits for a text to be typed";
    if (intent === "type" && !this.intents(rest).includes(intent)) return "no text is being asked for";
    if (rest.op === "menu" && rest.looseEnd) return rest.looseEnd;
    if (rest.op === "menu") return intent === "choose" ? "it is not on offer" : "a conversation is open";
    if (intent === "choose") return "no conversation is open";
    if (intent === "wait") return "a wait is a whole number of milliseconds, 0 or more";
    if (!this.intents(rest).includes(intent)) return `there is no verb "${intent}"`;
    if (item !== undefined && !this.inventory(facts).some(({ id }) => id === item)) {
      return `the player does not hold "${item}"`;
    }
    return this.nameable(rest, facts).some(([id]) => id === target)
      ? "it is not on offer"
      : `there is no "${target}" here`;
  }
}

function firstCase(cases: readonly Case[], facts: Facts): Case | undefined {
  for (const one of cases) if (holds(one.test, facts)) return one;
  return undefined;
}

function offeredOf(choices: readonly MenuChoice[], facts: Facts): MenuChoice[] {
  return choices.filter(({ offered }) => holds(offered, facts));
}

/** `choose 2` is the second choice on offer. */
function byPosition(choices: readonly MenuChoice[], facts: Facts, target: unknown): MenuChoice | undefined {
  if (typeof target !== "string" || !/^\d+$/.test(target)) return undefined;
  return offeredOf(choices, facts)[Number(target) - 1];
}

/** Listing the moves on offer costs more than a move, so it waits until someone reads it. */
class LazyRefusal implements Refusal {
  readonly #explain: () => Refusal;

  constructor(explain: () => Refusal) {
    this.#explain = explain;
  }

  get problem(): string {
    return this.#explain().problem;
  }

  get fix(): string {
    return this.#explain().fix;
  }
}
