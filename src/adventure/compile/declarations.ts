import * as v from "valibot";
import { isRecord } from "../../kernel/index.ts";
import { portraitOf } from "../rules/art.ts";
import { createFact, type Fact, type Group } from "../rules/facts.ts";
import { DIRECTIVES, ENGINE_INTENTS } from "../rules/move-text.ts";
import { ANY } from "../rules/outcomes.ts";
import type { Character, Item, Verb } from "../rules/program.ts";
import type { Test } from "../rules/tests.ts";
import { canHold, LONGEST_TEXT } from "../rules/variables.ts";
import type { Wording } from "../rules/wording.ts";
import {
  BOOLEAN,
  type Field,
  type Fields,
  field,
  IDS,
  POSITIVE,
  SCRIPT,
  SIZE,
  TABLE,
  TEXT,
} from "../vocabulary/fields.ts";
import { CAST_LOOKS, GAME_LOOKS, ITEM_LOOKS } from "../vocabulary/looks.ts";
import type { CastSpec, Game, GameSpec, ItemSpec, VarSpec, VerbSpec, WorldSpec } from "../vocabulary/specs.ts";
import type { Script, Value } from "../vocabulary/steps.ts";
import { EXIT_FIELDS, TARGET_FIELDS } from "./layout.ts";
import { type Problems, shown } from "./problems.ts";

const WORLD_FIELDS: Fields<WorldSpec> = {
  scenes: IDS,
  endings: IDS,
  cast: TABLE,
  items: TABLE,
  vars: TABLE,
  verbs: field(v.union([IDS.schema, TABLE.schema] as v.GenericSchema[]), "a list of ids, or { id: { label, reply } }"),
  scripts: IDS,
  timers: IDS,
  flows: IDS,
};
const GAME_FIELDS: Fields<GameSpec> = {
  id: field(v.pipe(v.string(), v.nonEmpty()), "a name that saves know the game by"),
  player: TEXT,
  playable: IDS,
  scenes: TABLE,
  goals: IDS,
  intro: SCRIPT,
  story: field(
    v.looseObject({ kind: v.literal("story") }),
    'what an .ink file exports: import story from "./story.ink"',
  ),
  view: SIZE,
  language: field(v.pipe(v.string(), v.check(isLanguage)), 'a language tag, such as "en" or "pt-BR"'),
  items: TABLE,
  cast: TABLE,
  replies: TABLE,
  scripts: TABLE,
  timers: TABLE,
  flows: TABLE,
  saves: TABLE,
  ...GAME_LOOKS,
};
const CAST_FIELDS: Fields<CastSpec> = { name: TEXT, in: TEXT, speed: POSITIVE, ...CAST_LOOKS };
const ITEM_FIELDS: Fields<ItemSpec> = { name: TEXT, in: TEXT, bag: TEXT, ...ITEM_LOOKS };
const VERB_FIELDS: Fields<VerbSpec> = { label: TEXT, reply: SCRIPT, walk: BOOLEAN };

const BUILT_IN_VERBS: Record<string, VerbSpec> = {
  look: { label: "Look at", walk: false, reply: "I see nothing special." },
  use: { label: "Use", reply: "I can't use that." },
  talk: { label: "Talk to", reply: "No answer." },
  take: { label: "Take", reply: "I can't take that." },
};
const TAKEN_BY_ENGINE = [
  ...["with", "locked", "unreachable", "exit", "handOver", "on"],
  ...ENGINE_INTENTS,
  ...DIRECTIVES,
  ...Object.keys({ ...TARGET_FIELDS, ...EXIT_FIELDS }),
];

type Mutable<Type> = { -readonly [Key in keyof Type]: Type[Key] };
export type OpenCharacter = Mutable<Character> & { haunts: Set<string> };
export type OpenItem = Mutable<Item> & { handlers: Set<string>; guards: Map<string, Test> };

/** Every id of a game, checked, with the facts that stand for them. */
export class Declarations {
  readonly problems: Problems;
  readonly spec: GameSpec;
  readonly view: readonly [number, number];
  readonly facts: Fact[] = [];
  readonly player: Fact;
  readonly ending = this.fact("game", "ending", null);
  readonly lastLine = this.fact("game", "lastLine", null);
  readonly now = this.fact("game", "now", 0);
  readonly owed = this.fact("game", "owed", 0);
  readonly score = this.fact("game", "score", 0);
  readonly ids: Record<"scenes" | "endings" | "scripts" | "timers" | "flows", ReadonlySet<string>>;
  /** Scenes, cast and items: where an item can be. */
  readonly places: ReadonlySet<string>;
  readonly vars = new Map<string, { fact: Fact; spec: VarSpec }>();
  /** The variables that only the story declares. */
  readonly storyVars = new Set<string>();
  readonly cast = new Map<string, OpenCharacter>();
  readonly heroes: readonly OpenCharacter[];
  readonly items = new Map<string, OpenItem>();
  readonly verbs = new Map<string, Verb & { reply: Script }>();
  /** A script field for each verb. */
  readonly verbFields: Record<string, Field> = {};
  /** The names with braces in them, and their places. */
  readonly namesShown: [where: string, name: Wording][] = [];
  hasIcu = false;
  /** The fact behind `{item}`, once a line shows it. */
  shownItem: Fact | undefined;
  readonly #marks = new Map<string, Fact>();

  constructor(game: Game, problems: Problems) {
    this.problems = problems;
    const world = problems.fields<WorldSpec>(game.world, WORLD_FIELDS, "defineWorld", ["scenes", "cast"]);
    this.spec = problems.fields<GameSpec>(game.spec, GAME_FIELDS, "game", ["id", "player", "scenes"]);
    this.view = this.spec.view ?? [320, 180];
    this.player = this.fact("game", "player", this.spec.player ?? null);
    const list = (key: keyof Declarations["ids"]): Set<string> => this.#idList(world[key], `defineWorld.${key}`);
    this.ids = {
      scenes: list("scenes"),
      endings: list("endings"),
      scripts: list("scripts"),
      timers: list("timers"),
      flows: list("flows"),
    };
    this.#declareCast(world);
    this.places = new Set([...this.ids.scenes, ...this.cast.keys(), ...Object.keys(world.items ?? {})]);
    this.heroes = this.#chooseHeroes();
    this.#declareItems(world);
    this.#declareVars(world);
    this.#declareStoryVars();
    this.#declareVerbs(world);
    for (const goal of this.spec.goals ?? []) problems.known("ending", goal, this.ids.endings, "game.goals");
  }

  fact(group: Group, id: string, initial: Value): Fact {
    const fact = createFact(this.facts.length, group, id, initial);
    this.facts.push(fact);
    return fact;
  }

  /** The fact that the rules keep under this key, made when it is first asked for. */
  mark(key: string, initial: Value): Fact {
    const fact = this.#marks.get(key) ?? this.fact("marks", key, initial);
    this.#marks.set(key, fact);
    return fact;
  }

  otherItem(): Fact {
    this.shownItem = this.mark("item", null);
    return this.shownItem;
  }

  /** The item or the character of an id. An unknown one is reported. */
  item(id: string, where: string): OpenItem | undefined {
    return this.problems.known("item", id, this.items, where) ? this.items.get(id) : undefined;
  }

  /** The item that a place stands for. A scene or a character of the same id wins. */
  container(place = ""): OpenItem | undefined {
    return this.ids.scenes.has(place) || this.cast.has(place) ? undefined : this.items.get(place);
  }

  /** One of the characters who can be played. Any other is reported. */
  hero(id: string, where: string): OpenCharacter | undefined {
    const ids = new Set(this.heroes.map((hero) => hero.id));
    return this.problems.known("playable character", id, ids, where) ? this.cast.get(id) : undefined;
  }

  character(id: string, where: string): OpenCharacter | undefined {
    return this.problems.known("character", id, this.cast, where) ? this.cast.get(id) : undefined;
  }

  #idList(ids: readonly string[] = [], where: string): Set<string> {
    const set = new Set<string>();
    for (const id of ids) {
      this.problems.checkId(id, where);
      if (set.has(id)) this.problems.error("clashing-id", where, `"${id}" is listed twice.`, "Remove one.");
      set.add(id);
    }
    return set;
  }

  #declareCast(world: WorldSpec): void {
    const { problems, ids, view } = this;
    for (const [id, given] of problems.declared(world.cast, "defineWorld.cast")) {
      const where = `defineWorld.cast.${id}`;
      const { portrait, ...rest } = problems.fields<CastSpec>(given, CAST_FIELDS, where);
      const usual = portraitOf(portrait);
      const spec = usual === undefined ? rest : { ...rest, portrait: usual };
      if (ids.scenes.has(id)) {
        const fix = "They share one set of ids: rename one.";
        problems.error("clashing-id", where, `"${id}" is both a scene and a character.`, fix);
      }
      const start =
        spec.in !== undefined && problems.known("scene", spec.in, ids.scenes, `${where}.in`) ? spec.in : null;
      this.cast.set(id, {
        id,
        name: spec.name ?? id,
        playable: false,
        speed: spec.speed ?? view[0] / 4,
        scene: this.fact("cast", id, start),
        spot: undefined,
        leader: undefined,
        portrait,
        switchable: undefined,
        behind: undefined,
        names: [],
        states: [],
        haunts: new Set(start === null ? [] : [start]),
        spec,
      });
    }
  }

  #chooseHeroes(): OpenCharacter[] {
    const { problems, cast } = this;
    const { player, playable = [] } = this.spec;
    const first = player === undefined ? undefined : this.character(player, "game.player");
    if (first && first.spec.in === undefined) {
      const fix = `Give them one: cast: { ${player}: { in: "…" } }.`;
      problems.error("no-start", "game.player", `"${player}" is in no scene.`, fix);
    }
    for (const id of playable) this.character(id, "game.playable");
    const heroes = [...new Set([player, ...playable])].flatMap((id) => cast.get(id) ?? []);
    for (const hero of heroes) {
      hero.playable = heroes.length > 1;
      hero.haunts = this.ids.scenes as Set<string>;
    }
    return heroes;
  }

  #declareItems(world: WorldSpec): void {
    const { problems } = this;
    for (const [id, given] of problems.declared(world.items, "defineWorld.items")) {
      const where = `defineWorld.items.${id}`;
      const spec = problems.fields<ItemSpec>(given, ITEM_FIELDS, where);
      const placed =
        spec.in !== undefined && problems.known("scene, character or item", spec.in, this.places, `${where}.in`);
      const place = this.fact("items", id, placed ? (spec.in as string) : null);
      if (id === ANY) problems.error("bad-id", where, `"${ANY}" stands for any item.`, "Rename the item.");
      if (spec.bag !== undefined) problems.checkId(spec.bag, `${where}.bag`);
      const unread = { names: [], states: [], count: undefined, handlers: new Set<string>(), guards: new Map() };
      this.items.set(id, { id, name: spec.name ?? id, place, spec, ...unread });
    }
    for (const item of this.items.values()) {
      const around = new Set([this.container(item.spec.in)]);
      for (const outer of around) around.add(this.container(outer?.spec.in));
      const fix = "Start one of them in a scene, or with a character.";
      if (around.has(item))
        problems.error("bad-value", `defineWorld.items.${item.id}.in`, `"${item.id}" is inside itself.`, fix);
    }
  }

  #declareVars(world: WorldSpec): void {
    for (const [id, spec] of this.problems.declared(world.vars, "defineWorld.vars")) {
      const initial = firstValue(spec);
      if (initial === undefined) {
        this.problems.error(
          "bad-shape",
          `defineWorld.vars.${id}`,
          `${shown(spec)} is not a variable.`,
          fixForVariable(spec),
        );
      }
      this.vars.set(id, { fact: this.fact("vars", id, initial ?? false), spec: initial === undefined ? false : spec });
    }
  }

  /** A `VAR` with the id of one of the world's variables is that variable. */
  #declareStoryVars(): void {
    const kindOf = (spec: VarSpec): string =>
      typeof spec === "boolean" ? "true or false" : spec.kind === "upTo" ? "a number" : "a text";
    for (const [id, { spec, at = "game.story" }] of Object.entries(this.spec.story?.vars ?? {})) {
      const shared = this.vars.get(id)?.spec;
      if (shared === undefined) {
        this.vars.set(id, { fact: this.fact("vars", id, firstValue(spec) ?? false), spec });
        this.storyVars.add(id);
      } else if (kindOf(shared) !== kindOf(spec)) {
        const what = `"${id}" is ${kindOf(spec)} in the story, and ${kindOf(shared)} in defineWorld({ vars }).`;
        this.problems.error("bad-value", at, what, "Give it the same kind of value in both, or rename one.");
      }
    }
  }

  #declareVerbs({ verbs = {} }: WorldSpec): void {
    const own = isRecord(verbs) ? (verbs as Record<string, VerbSpec>) : Object.fromEntries(verbs.map((id) => [id, {}]));
    for (const [id, given] of this.problems.declared({ ...BUILT_IN_VERBS, ...own }, "defineWorld.verbs")) {
      const where = `defineWorld.verbs.${id}`;
      if (!Object.hasOwn(BUILT_IN_VERBS, id) && TAKEN_BY_ENGINE.includes(id)) {
        const what = `"${id}" has a meaning of its own, and cannot be a verb.`;
        this.problems.error("clashing-id", where, what, "Rename the verb.");
        continue;
      }
      const spec = {
        ...(Object.hasOwn(BUILT_IN_VERBS, id) && BUILT_IN_VERBS[id]),
        ...this.problems.fields<VerbSpec>(given, VERB_FIELDS, where),
      };
      const label = spec.label ?? id.charAt(0).toUpperCase() + id.slice(1);
      this.verbs.set(id, { id, label, walk: spec.walk ?? true, reply: spec.reply ?? "Nothing happens." });
      this.verbFields[id] = SCRIPT;
    }
  }
}

function firstValue(spec: VarSpec): Value | undefined {
  if (typeof spec === "boolean") return spec;
  if (spec?.kind === "text") return canHold(spec, spec.first) ? spec.first : undefined;
  if (spec?.kind === "upTo") {
    const { min = 0, max, first = 0 } = spec;
    return [min, max].every(Number.isSafeInteger) && canHold(spec, first) ? first : undefined;
  }
  if (spec?.kind !== "oneOf" || !v.is(v.array(v.string()), spec.options)) return undefined;
  return new Set(spec.options).size === spec.options.length ? spec.options[0] : undefined;
}

function fixForVariable(given: unknown): string {
  if (Number.isInteger(given)) {
    const first = given as number;
    return `Write ${first < 0 ? `between(${first}, 100, ${first})` : `upTo(${Math.max(first, 100)}, ${first})`}, with the limits that it needs.`;
  }
  if (typeof given === "string")
    return `Write text(${shown(given)}), or oneOf(${shown(given)}, …) if its texts are known.`;
  const kind = isRecord(given) && given.kind;
  if (kind === "upTo")
    return "Write upTo(most, first) or between(least, most, first), in whole numbers, with first inside the limits.";
  if (kind === "text") return `Its first value is one line of at most ${LONGEST_TEXT} characters.`;
  return 'Use false, true, upTo(a whole number), between(least, most), text("…"), or oneOf("a", "b") with different texts.';
}

function isLanguage(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}
