import {
  canHold,
  clamped,
  type Fact,
  type Facts,
  type Program,
  patchOf,
  playerOf,
  readFact,
  type Value,
} from "../../../src/adventure/index.ts";
import { applyPatches, type Json } from "../../../src/kernel/index.ts";
import type { Model } from "../../logic/model/index.ts";
import { type Change, damaged, GROUPS, type Group, savedValue } from "./format.ts";
import { isFactGroup, type SavedFacts } from "./saved-facts.ts";
import type { Note } from "./types.ts";

type Branch = Record<string, Json>;
export type Fitted = { state: Model.Snapshot; notes: Note[] };

const isCount = (value: Json): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

/** Fits what a save holds into today's game. */
export class Fitter {
  readonly #program: Program;
  readonly #first: Model.Snapshot;
  #facts: Map<Group, Map<string, Fact>> | undefined;

  constructor(program: Program, first: Model.Snapshot) {
    this.#program = program;
    this.#first = first;
  }

  factOf(group: Group, id: string): Fact | undefined {
    if (!this.#facts) {
      this.#facts = new Map(GROUPS.map((name) => [name, new Map()]));
      for (const fact of this.#program.facts) this.#facts.get(fact.group)?.set(fact.id, fact);
    }
    return this.#facts.get(group)?.get(id);
  }

  /** What a state holds under a saved id. */
  read({ player, rng, session }: Model.Snapshot, { group, id }: Change): Json | undefined {
    if (group === "chance") return rng.streams[id];
    if (group === "custom") return (player as Branch)[id];
    if (group === "game" && id === "seed") return rng.seed;
    if (group === "game" && id === "session") return session;
    const fact = this.factOf(group, id);
    return fact && readFact(player, fact);
  }

  /** The game's first state with the saved facts on top. They keep whatever does not fit. */
  fit(savedFacts: SavedFacts): Fitted {
    const program = this.#program;
    const notes: Note[] = [];
    const custom = [...savedFacts.custom].filter(([id]) => !isFactGroup(id));
    const patches: Model.Patch[] = [];
    const unfit = ({ group, id }: Fact, value: Json, used: Value): void => {
      const message = `${group}.${id} cannot be ${JSON.stringify(value)} any more, and is ${JSON.stringify(used)}.`;
      notes.push({ code: "unfit-value", where: `${group}.${id}`, message });
    };

    for (const group of GROUPS.filter(isFactGroup)) {
      for (const [id, value] of savedFacts[group]) {
        const fact = this.factOf(group, id);
        if (fact) {
          const used = this.fitted(fact, value);
          if (used !== value) unfit(fact, value, used);
          if (used !== fact.initial) patches.push(patchOf(fact, used));
        } else if (group !== "game" || (id !== "seed" && id !== "session")) {
          const message = `The game no longer knows ${group}.${id}. It stays in the save.`;
          notes.push({ code: "unknown-id", where: `${group}.${id}`, message });
        }
      }
    }

    const own = { ...(this.#first.player as Branch), ...(savedValue(Object.fromEntries(custom), "custom") as Branch) };
    let { player } = applyPatches({ player: own }, patches);
    const facts: Facts = { get: (fact) => readFact(player, fact) };
    const replace = (fact: Fact, used: Value): void => {
      unfit(fact, facts.get(fact), used);
      ({ player } = applyPatches({ player }, [patchOf(fact, used)]));
    };
    if (facts.get(playerOf(program, facts).scene) === null) {
      const { scene } = playerOf(program, facts);
      replace(scene, scene.initial ?? (program.heroes[0]?.scene.initial as string));
    }
    for (const { scene, spot, behind } of program.heroes) {
      const looking = program.scenes.get(facts.get(scene) as string)?.closeUp;
      const at = spot ? facts.get(spot) : null;
      const { spots } = program.scenes.get(facts.get(looking && behind ? behind : scene) as string) ?? {};
      if (spot && at !== null && spots && !spots.has(at as string)) replace(spot, null);
    }

    const seed = savedFacts.game.get("seed");
    if (!Number.isFinite(seed) || ![...savedFacts.chance.values()].every(Number.isInteger)) {
      throw damaged("its state of chance is not whole numbers");
    }
    const rng = { seed, streams: Object.fromEntries(savedFacts.chance) } as Model.RngState;
    const session = savedFacts.game.has("session")
      ? savedValue(savedFacts.game.get("session"), "session")
      : this.#first.session;
    return { state: { player, session, rng }, notes };
  }

  /** The value itself if the fact can hold it. Otherwise a counter's nearest, or the first value. */
  fitted(fact: Fact, value: Json): Value {
    const spec = fact.group === "vars" ? this.#program.vars.get(fact.id)?.spec : undefined;
    if (typeof spec !== "object") return this.#holds(fact, value) ? (value as Value) : fact.initial;
    if (spec.kind === "upTo") return Number.isSafeInteger(value) ? clamped(value as number, spec) : fact.initial;
    return canHold(spec, value) ? (value as string) : fact.initial;
  }

  #holds({ group, id, initial }: Fact, value: Json): boolean {
    const { scenes, cast, heroes, endings, items } = this.#program;
    const text = value as string;
    if (group === "items") return value === null || scenes.has(text) || cast.has(text) || items.has(text);
    if (group === "cast" || /^(from|behind|opener):/.test(id)) return value === null || scenes.has(text);
    if (group === "game" && id === "ending") return value === null || endings.includes(text);
    if ((group === "game" && id === "player") || id.startsWith("follows:")) {
      return value === initial || heroes.some((hero) => hero.id === value);
    }
    if (id.startsWith("timer:")) return value === null || isCount(value);
    if (typeof initial === "number") return isCount(value);
    return typeof initial === "boolean" ? typeof value === "boolean" : value === null || typeof value === "string";
  }
}
