import { portraitOf } from "../rules/art.ts";
import { createFact, type Fact, type Group } from "../rules/facts.ts";
import { ANY } from "../rules/outcomes.ts";
import type { Character, Item } from "../rules/program.ts";
import type { Test } from "../rules/tests.ts";
import type { Wording } from "../rules/wording.ts";
import { type Field, SCRIPT } from "../vocabulary/fields.ts";
import type { CastSpec, Game, GameSpec, ItemSpec, SceneSpec, VarSpec, WorldSpec } from "../vocabulary/specs.ts";
import type { Value } from "../vocabulary/steps.ts";
import { declareVariables } from "./declare-variables.ts";
import { declareVerbs, type Verbs } from "./declare-verbs.ts";
import type { Problems } from "./problems.ts";
import { CAST_FIELDS, GAME_FIELDS, ITEM_FIELDS, WORLD_FIELDS } from "./world-fields.ts";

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
  /** The variables whose kind is not known. That is reported once, and not at each use. */
  readonly misdeclared = new Set<string>();
  /** The variables that only the story declares. */
  readonly storyVars = new Set<string>();
  readonly cast = new Map<string, OpenCharacter>();
  readonly heroes: readonly OpenCharacter[];
  readonly items = new Map<string, OpenItem>();
  readonly verbs: Verbs;
  /** A script field for each verb. */
  readonly verbFields: Record<string, Field>;
  /** The names with braces in them, and their places. */
  readonly namesShown: [where: string, name: Wording][] = [];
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
    declareVariables(this, world);
    this.verbs = declareVerbs(world, problems);
    this.verbFields = Object.fromEntries([...this.verbs.keys()].map((id) => [id, SCRIPT]));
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

  /** The item, variable or character of an id. An unknown one is reported. */
  item(id: string, where: string): OpenItem | undefined {
    return this.problems.known("item", id, this.items, where) ? this.items.get(id) : undefined;
  }

  variable(id: string, where: string): { fact: Fact; spec: VarSpec } | undefined {
    const known = this.problems.known("variable", id, this.vars, where);
    return known && !this.misdeclared.has(id) ? this.vars.get(id) : undefined;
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
    const closeUps = Object.values(this.spec.scenes ?? {}).some(
      (scene) => (scene?.spec as SceneSpec)?.closeUp === true,
    );
    for (const hero of heroes) {
      if (closeUps) hero.behind = this.mark(`behind:${hero.id}`, null);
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
}
