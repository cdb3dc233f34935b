import type { Ref } from "./game-source.ts";
import { keyOf, literalOf, type Syntax } from "./syntax.ts";
import { argumentsOf, type Call, type Entry, propertyOf, type Values } from "./values.ts";

export type IdKind = "scene" | "cast" | "item" | "var" | "ending";
/** A `place` is a thing, a person, a spot, a region or an exit of some scene. */
export type Role = IdKind | "place";

/** What each argument of a word can name. A method's name starts with a dot. */
export const ARGUMENTS: Readonly<Record<string, readonly (readonly Role[])[]>> = {
  has: [["item"]],
  lose: [["item"]],
  need: [["item"]],
  lies: [["item"], ["scene", "cast", "item"]],
  give: [["item"], ["cast"]],
  put: [["item"], ["scene", "item"]],
  scene: [["scene"]],
  visits: [["scene"]],
  inScene: [["scene"]],
  meanwhile: [["scene"]],
  go: [["scene"], ["place"]],
  playing: [["cast"]],
  playAs: [["cast"]],
  end: [["ending"]],
  walkTo: [["place"]],
  face: [["place"]],
  pan: [["place"]],
  animate: [["place"]],
  ".in": [["scene"]],
  ".moveTo": [["scene"], ["place"]],
  ".follow": [["cast"]],
  ".walkTo": [["place"]],
  ".face": [["place"]],
};

/** An id where it is written: as a text, as the member of a table or a pattern, or as the `v.id` that reads it. */
export type Mention = Ref & {
  readonly id: string;
  /** What it names, such as `item:key` or `things:quay.padlock`. Code that several scenes share can name several. */
  readonly meanings: Set<string>;
};

const PLACES = ["things", "people", "spots", "regions", "exits"];
const TABLES: Readonly<Record<string, IdKind>> = { v: "var", cast: "cast" };

/** The key in `ARGUMENTS` of what a call calls. */
export function wordCalled(values: Values, { module, node }: Call): string | undefined {
  const callee = node.callee;
  const method = callee.type === "MemberExpression" ? `.${propertyOf(callee)}` : "";
  if (Object.hasOwn(ARGUMENTS, method)) return method;
  return values.wordOf({ module, node: callee });
}

/** Every place in the code where one of the game's ids is written. */
export class Mentions {
  /** The meaning of everything that the game declares. */
  readonly declared = new Set<string>();
  readonly #values: Values;
  readonly #found = new Map<Syntax, Mention>();
  readonly #scenes: (readonly [id: string, spec: Ref])[] = [];
  /** For a name of a place, what it means in each scene. */
  readonly #places = new Map<string, Map<string, string>>();
  #scopes: Map<Syntax, string[]> | undefined;

  constructor(values: Values) {
    this.#values = values;
    this.#world(values.given("defineWorld"));
    for (const call of values.calls()) {
      const [first, spec] = argumentsOf(call);
      if (!first || !spec || !values.isCallOf(call, "scene")) continue;
      for (const id of values.possible(first)) this.#scenes.push([values.textOf(id) ?? "", spec]);
    }
    for (const [id, spec] of this.#scenes) this.#declarePlaces(id, spec);
    for (const [id, spec] of this.#scenes) this.#scene(id, spec);
    this.#game(values.given("game"));
    for (const call of values.calls()) this.#call(call);
    for (const module of values.source.modules.values())
      for (const node of module.nodes) this.#handle({ module, node });
  }

  all(): Mention[] {
    return [...this.#found.values()];
  }

  #note(ref: Ref, id: string, meanings: readonly string[]): void {
    const mention = this.#found.get(ref.node) ?? { ...ref, id, meanings: new Set<string>() };
    for (const meaning of meanings) mention.meanings.add(meaning);
    this.#found.set(ref.node, mention);
  }

  /** Of the kinds that an id could be, the first that has it. */
  #meaning(id: string, kinds: readonly Role[]): string[] {
    return kinds
      .map((kind) => `${kind}:${id}`)
      .filter((meaning) => this.declared.has(meaning))
      .slice(0, 1);
  }

  #place(id: string, scenes: readonly string[] | undefined): string[] {
    const known = [...(this.#places.get(id) ?? [])];
    const near = known.filter(([scene]) => scenes?.includes(scene));
    return (scenes ? near : known).map(([, meaning]) => meaning);
  }

  #texts(ref: Ref | undefined, meanings: (id: string) => string[]): void {
    for (const one of ref ? this.#values.possible(ref) : []) {
      const id = literalOf(one.node);
      if (typeof id === "string") this.#note(one, id, meanings(id));
    }
  }

  #ids(ref: Ref | undefined, ...kinds: Role[]): void {
    this.#texts(ref, (id) => this.#meaning(id, kinds));
  }

  #keys(table: Ref | undefined, meanings: (id: string) => string[]): Entry[] {
    const entries = this.#values.entries(table);
    for (const { key, member } of entries) {
      const { module, node } = member;
      const computed = node.type === "ObjectProperty" && node.computed;
      if (computed) this.#texts({ module, node: node.key }, meanings);
      else this.#note(member, key, meanings(key));
    }
    return entries;
  }

  #at(table: Ref | undefined, key: string): Ref | undefined {
    return this.#values.entry(table, key)?.value;
  }

  #declare(...meanings: string[]): string[] {
    for (const meaning of meanings) this.declared.add(meaning);
    return meanings;
  }

  #world(world: Ref | undefined): void {
    const as = (kind: IdKind) => (id: string) => this.#declare(`${kind}:${id}`);
    for (const one of this.#values.elements(this.#at(world, "scenes"))) this.#texts(one, as("scene"));
    for (const one of this.#values.elements(this.#at(world, "endings"))) this.#texts(one, as("ending"));
    this.#keys(this.#at(world, "vars"), as("var"));
    const placed = [
      ...this.#keys(this.#at(world, "cast"), as("cast")),
      ...this.#keys(this.#at(world, "items"), as("item")),
    ];
    for (const { value } of placed) this.#ids(this.#at(value, "in"), "scene", "cast", "item");
  }

  /** In the order in which the rules look a name up. */
  #declarePlaces(scene: string, spec: Ref): void {
    for (const group of PLACES) {
      this.#keys(this.#at(spec, group), (id) => {
        const [meaning = ""] = group === "people" ? [`cast:${id}`] : this.#declare(`${group}:${scene}.${id}`);
        const known = this.#places.get(id) ?? new Map<string, string>();
        if (!known.has(scene)) this.#places.set(id, known.set(scene, meaning));
        return [meaning];
      });
    }
  }

  #scene(scene: string, spec: Ref): void {
    const under = (group: string): Entry[] => this.#values.entries(this.#at(spec, group));
    for (const { value } of [...under("things"), ...under("people")]) {
      for (const table of ["with", "give"]) this.#keys(this.#at(value, table), (id) => this.#meaning(id, ["item"]));
    }
    for (const { key, member, value } of under("exits")) {
      const to = this.#at(value, "to");
      if (to) this.#ids(to, "scene");
      else this.#note(member, key, this.#meaning(key, ["scene"]));
      this.#texts(this.#at(value, "entry"), (id) => this.#place(id, [this.#values.textOf(to) ?? key]));
    }
    for (const { value } of under("intercepts")) {
      for (const one of this.#values.elements(this.#at(value, "except")))
        this.#texts(one, (id) => [...this.#meaning(id, ["item"]), ...this.#place(id, [scene])]);
    }
  }

  #game(game: Ref | undefined): void {
    const keys = (table: string, kind: IdKind): Entry[] =>
      this.#keys(this.#at(game, table), (id) => this.#meaning(id, [kind]));
    this.#ids(this.#at(game, "player"), "cast");
    for (const one of this.#values.elements(this.#at(game, "playable"))) this.#ids(one, "cast");
    for (const one of this.#values.elements(this.#at(game, "goals"))) this.#ids(one, "ending");
    keys("scenes", "scene");
    keys("cast", "cast");
    for (const { value } of keys("items", "item")) {
      this.#keys(this.#at(value, "with"), (id) => [
        ...this.#meaning(id, ["item"]),
        ...this.#meaning(id, ["cast"]),
        ...this.#place(id, undefined).filter((meaning) => /^(things|exits):/.test(meaning)),
      ]);
    }
    const values = this.#at(this.#at(this.#at(game, "saves"), "renames"), "values");
    this.#keys(values, (id) => this.#meaning(id, ["var"]));
  }

  #call(call: Call): void {
    const word = wordCalled(this.#values, call) ?? "";
    const given = argumentsOf(call);
    for (const [index, roles] of (Object.hasOwn(ARGUMENTS, word) ? (ARGUMENTS[word] ?? []) : []).entries()) {
      if (!roles.includes("place")) this.#ids(given[index], ...roles);
      else {
        const named = index > 0 ? this.#values.textOf(given[0]) : undefined;
        this.#texts(given[index], (id) => {
          const places = this.#place(id, named ? [named] : this.#scenesThatRun(call.node));
          // A hero can be faced in a scene that does not list them.
          return places.length > 0 ? places : this.#meaning(id, ["cast"]);
        });
      }
    }
  }

  /** `v.gold`, `cast.otto`, and `const { otto } = cast`. */
  #handle({ module, node }: Ref): void {
    const kindOf = (table: Syntax): IdKind | undefined => {
      const word = this.#values.wordOf({ module, node: table }) ?? "";
      return Object.hasOwn(TABLES, word) ? TABLES[word] : undefined;
    };
    if (node.type === "MemberExpression") {
      // A migration reads `vars.gold`, by today's ids.
      const kind = kindOf(node.object) ?? (/(^|\.)vars$/.test(module.codeOf(node.object)) ? "var" : undefined);
      if (kind && node.computed) this.#ids({ module, node: node.property }, kind);
      else if (kind)
        this.#note({ module, node }, propertyOf(node) ?? "", this.#meaning(propertyOf(node) ?? "", [kind]));
    } else if (node.type === "VariableDeclarator" && node.id.type === "ObjectPattern" && node.init) {
      const kind = kindOf(node.init);
      for (const member of kind ? node.id.properties : []) {
        const id = keyOf(member);
        if (kind && id !== undefined) this.#note({ module, node: member }, id, this.#meaning(id, [kind]));
      }
    }
  }

  /** Nothing for a script that belongs to no scene, which can run in any. */
  #scenesThatRun(node: Syntax): string[] | undefined {
    if (!this.#scopes) {
      this.#scopes = new Map();
      for (const [id, spec] of this.#scenes) {
        for (const { node } of this.#values.reach([spec])) {
          if (node.type === "CallExpression" && !this.#scopes.get(node)?.push(id)) this.#scopes.set(node, [id]);
        }
      }
    }
    return this.#scopes.get(node);
  }
}
