import type { GameSource, Ref } from "./game-source.ts";
import type { Module } from "./module.ts";
import { bare, childrenOf, type Kind, keyOf, literalOf, type Name, type Syntax } from "./syntax.ts";

/** A key of a table, with the member that holds it. */
export type Entry = { readonly key: string; readonly member: Ref; readonly value: Ref };
export type Call = Ref<Kind<"CallExpression">>;

/** Further than this, names lead in a ring. */
const MOST_HOPS = 24;
const isFunction = (node: Syntax): boolean => /Function(Expression|Declaration)$/.test(node.type);

/** Follows names through constants, imports and the maker's own helper functions, to the data that they stand for. */
export class Values {
  readonly source: GameSource;
  readonly #given = new Map<string, Ref | undefined>();
  #calls: Call[] | undefined;
  #callers: Map<Syntax, Call[]> | undefined;

  constructor(source: GameSource) {
    this.source = source;
  }

  calls(): Call[] {
    this.#calls ??= [...this.source.modules.values()].flatMap((module) =>
      module.all("CallExpression").map((node) => ({ module, node })),
    );
    return this.#calls;
  }

  /** The one expression that a name is sure to stand for, or else the name where it was last seen. */
  definition(given: Ref, hops = 0): Ref {
    const { module } = given;
    const ref = { module, node: bare(given.node) };
    const next = hops < MOST_HOPS ? this.#behind(ref, hops + 1) : undefined;
    return next ? this.definition(next, hops + 1) : ref;
  }

  /** Each expression that this may come to: either side of a `? :`, what a helper returns, what its callers pass. */
  possible(given: Ref, seen = new Set<Syntax>()): Ref[] {
    const ref = this.definition(given);
    const { module, node } = ref;
    if (seen.has(node)) return [];
    seen.add(node);
    const onward = (refs: Ref[]): Ref[] => refs.flatMap((one) => this.possible(one, seen));
    if (node.type === "ConditionalExpression") return onward(refsIn(module, [node.consequent, node.alternate]));
    if (node.type === "Identifier") return onward(this.#passed(module, node));
    const callee = node.type === "CallExpression" ? this.definition({ module, node: node.callee }) : undefined;
    return callee && isFunction(callee.node) ? onward(returnsOf(callee)) : [ref];
  }

  /** The keys of a table, those of its spreads too. */
  entries(table: Ref | undefined, seen = new Set<Syntax>()): Entry[] {
    return (table ? this.possible(table, seen) : []).flatMap(({ module, node }) =>
      node.type !== "ObjectExpression"
        ? []
        : node.properties.flatMap((member): Entry[] => {
            if (member.type === "SpreadElement") return this.entries({ module, node: member.argument }, seen);
            const key = keyOf(member) ?? this.textOf({ module, node: member.key });
            const value = { module, node: member.type === "ObjectProperty" ? member.value : member };
            return key === undefined ? [] : [{ key, member: { module, node: member }, value }];
          }),
    );
  }

  entry(table: Ref | undefined, key: string): Entry | undefined {
    return this.entries(table).findLast((entry) => entry.key === key);
  }

  /** The members of a list, those of its spreads too. */
  elements(list: Ref | undefined, seen = new Set<Syntax>()): Ref[] {
    return (list ? this.possible(list, seen) : []).flatMap(({ module, node }) =>
      refsIn(module, node.type === "ArrayExpression" ? node.elements : []).flatMap((one) =>
        one.node.type === "SpreadElement" ? this.elements({ module, node: one.node.argument }, seen) : [one],
      ),
    );
  }

  textOf(ref: Ref | undefined): string | undefined {
    const value = ref && literalOf(this.definition(ref).node);
    return typeof value === "string" ? value : undefined;
  }

  /** The word of the vocabulary that a name stands for, under whatever name it was imported or unpacked. */
  wordOf(given: Ref): string | undefined {
    const { module, node } = this.definition(given);
    if (node.type === "MemberExpression") {
      const owner = this.definition({ module, node: node.object });
      const binding = owner.node.type === "Identifier" && owner.module.bindingOf(owner.node);
      const namespace = binding && owner.module.parentOf(binding)?.type === "ImportNamespaceSpecifier";
      return namespace || this.isCallOf(owner, "defineWorld") ? propertyOf(node) : undefined;
    }
    if (node.type !== "Identifier") return undefined;
    const binding = module.bindingOf(node);
    const holder = binding && module.parentOf(binding);
    if (!holder) return node.name;
    if (holder.type === "ImportSpecifier") return module.codeOf(holder.imported);
    return holder.type === "ObjectProperty" ? keyOf(holder) : undefined;
  }

  isCallOf({ module, node }: Ref, word: string): boolean {
    return node.type === "CallExpression" && this.wordOf({ module, node: node.callee }) === word;
  }

  /** What `defineWorld` or `game` is given. */
  given(word: "defineWorld" | "game"): Ref | undefined {
    if (!this.#given.has(word)) {
      const call = this.calls().find((one) => one.node.arguments.length === 1 && this.isCallOf(one, word));
      this.#given.set(word, call && argumentsOf(call)[0]);
    }
    return this.#given.get(word);
  }

  /** All the syntax that some data is made of, through the names in it, the nearest first. */
  reach(from: readonly Ref[]): Ref[] {
    const seen = new Set(from.map(({ node }) => node));
    const open = [...from];
    for (const ref of open) {
      const { module, node } = ref;
      const named = node.type === "Identifier" && module.isVariable(node) ? [this.definition(ref)] : [];
      for (const next of [...named, ...childrenOf(node).map(([, child]) => ({ module, node: child }))]) {
        if (!seen.has(next.node)) open.push(next);
        seen.add(next.node);
      }
    }
    return open;
  }

  #behind({ module, node }: Ref, hops: number): Ref | undefined {
    const member = (table: Ref, key: string | undefined): Ref | undefined => {
      const { module, node } = this.definition(table, hops);
      const found = node.type === "ObjectExpression" && node.properties.findLast((one) => keyOf(one) === key);
      return key !== undefined && found && found.type === "ObjectProperty" ? { module, node: found.value } : undefined;
    };
    if (node.type === "MemberExpression") return member({ module, node: node.object }, propertyOf(node));
    const binding = node.type === "Identifier" ? module.bindingOf(node) : undefined;
    const holder = binding && module.parentOf(binding);
    if (holder?.type === "VariableDeclarator") return holder.init ? { module, node: holder.init } : undefined;
    if (holder?.type === "FunctionDeclaration") return holder.id === binding ? { module, node: holder } : undefined;
    if (holder?.type === "ObjectProperty") {
      const declarator = module.parentOf(module.parentOf(holder) as Syntax);
      const init = declarator?.type === "VariableDeclarator" && declarator.init;
      return init ? member({ module, node: init }, keyOf(holder)) : undefined;
    }
    if (holder?.type !== "ImportSpecifier" && holder?.type !== "ImportDefaultSpecifier") return undefined;
    const { source } = module.parentOf(holder) as Kind<"ImportDeclaration">;
    const name = holder.type === "ImportSpecifier" ? module.codeOf(holder.imported) : "default";
    return this.#exported(module, source.value, name, hops);
  }

  #exported(from: Module, specifier: string, name: string, hops: number): Ref | undefined {
    const module = this.source.modules.get(this.source.pathOf(from.path, specifier) ?? "");
    if (!module || hops > MOST_HOPS) return undefined;
    for (const statement of module.body) {
      const found = this.#exportedBy(module, statement, name, hops + 1);
      if (found) return found;
    }
    return undefined;
  }

  #exportedBy(module: Module, statement: Syntax, name: string, hops: number): Ref | undefined {
    if (statement.type === "ExportDefaultDeclaration")
      return name === "default" ? { module, node: statement.declaration as Syntax } : undefined;
    if (statement.type === "ExportAllDeclaration") return this.#exported(module, statement.source.value, name, hops);
    if (statement.type !== "ExportNamedDeclaration") return undefined;
    const listed = statement.specifiers.find(({ exported }) => module.codeOf(exported) === name);
    if (listed?.type === "ExportSpecifier") {
      const { source } = statement;
      return source ? this.#exported(module, source.value, listed.local.name, hops) : { module, node: listed.local };
    }
    const node = module.topLevel(name);
    const inside = node && (statement.start ?? 0) <= (node.start ?? 0) && (node.end ?? 0) <= (statement.end ?? 0);
    return inside ? { module, node } : undefined;
  }

  /** What the callers of a helper pass for one of its parameters. Any other name stands for nothing known. */
  #passed(module: Module, name: Name): Ref[] {
    const binding = module.bindingOf(name);
    const parent = binding && module.parentOf(binding);
    const param = parent?.type === "AssignmentPattern" ? parent : binding;
    const helper = param && module.parentOf(param);
    if (!helper || !("params" in helper)) return [];
    if (!this.#callers) {
      this.#callers = new Map();
      for (const call of this.calls()) {
        const { node } = this.definition({ module: call.module, node: call.node.callee });
        if (isFunction(node) && !this.#callers.get(node)?.push(call)) this.#callers.set(node, [call]);
      }
    }
    const index = (helper.params as unknown[]).indexOf(param);
    const passed = (this.#callers.get(helper) ?? []).flatMap((call) => argumentsOf(call)[index] ?? []);
    return param.type === "AssignmentPattern" ? [...passed, { module, node: param.right }] : passed;
  }
}

const refsIn = (module: Module, nodes: readonly unknown[]): Ref[] =>
  nodes.flatMap((node) => (node ? { module, node: node as Syntax } : []));

export const argumentsOf = ({ module, node }: Call): Ref[] => refsIn(module, node.arguments);

/** The `b` of `a.b` or `a["b"]`. */
export function propertyOf({ computed, property }: Kind<"MemberExpression">): string | undefined {
  return computed ? literalOf(property)?.toString() : property.type === "Identifier" ? property.name : undefined;
}

function returnsOf({ module, node }: Ref): Ref[] {
  const { body } = node as Kind<"ArrowFunctionExpression">;
  if (body.type !== "BlockStatement") return [{ module, node: body }];
  const own = module.all("ReturnStatement").filter((one) => module.around(one, isFunction) === node);
  return refsIn(
    module,
    own.map(({ argument }) => argument),
  );
}
