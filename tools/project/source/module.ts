import { bare, childrenOf, type Kind, literalOf, type Name, programOf, type Syntax, spanOf } from "./syntax.ts";

const SCOPES = /^(Program|BlockStatement|For\w*Statement|CatchClause)$/;
/** The fields in which an identifier is a label, a type or another module's name, and no variable. */
const NO_VARIABLE = /^(key|property|imported|exported|label|meta|typeName)$/;

/** One file of the maker's code: its syntax, and what each name in it stands for. It throws if the text does not parse. */
export class Module {
  readonly path: string;
  readonly text: string;
  /** The outer ones first. */
  readonly nodes: readonly Syntax[];
  readonly body: readonly Syntax[];
  /** The second argument of each `scene("id", …)` call, by id. */
  readonly scenes = new Map<string, Syntax[]>();
  readonly #parents = new Map<Syntax, { node: Syntax; field: string }>();
  readonly #scopes = new Map<Syntax, Map<string, Name>>();

  constructor(path: string, text: string) {
    this.path = path;
    this.text = text;
    const program = programOf(text, path);
    const nodes: Syntax[] = [program];
    [this.nodes, this.body] = [nodes, program.body];
    for (const node of nodes) {
      for (const [field, child] of childrenOf(node)) {
        this.#parents.set(child, { node, field });
        nodes.push(child);
      }
      this.#declare(node);
      if (node.type === "CallExpression") this.#noteScene(node);
    }
  }

  /** The texts that name what it imports from or exports from. */
  get imports(): Kind<"StringLiteral">[] {
    return this.body.flatMap((one) => ("source" in one && one.source?.type === "StringLiteral" ? one.source : []));
  }

  all<Type extends Syntax["type"]>(type: Type): Kind<Type>[] {
    return this.nodes.filter((node): node is Kind<Type> => node.type === type);
  }

  parentOf(node: Syntax): Syntax | undefined {
    return this.#parents.get(node)?.node;
  }

  /** The nearest node around this one that passes a test. */
  around(node: Syntax, test: (outer: Syntax) => boolean): Syntax | undefined {
    const outer = this.parentOf(node);
    return outer && (test(outer) ? outer : this.around(outer, test));
  }

  /** Where a name is declared, if it is in this file. */
  bindingOf(name: Name): Name | undefined {
    const scope = this.around(name, (outer) => this.#scopes.get(outer)?.has(name.name) === true);
    return scope && this.#scopes.get(scope)?.get(name.name);
  }

  topLevel(name: string): Name | undefined {
    return this.#scopes.get(this.nodes[0] as Syntax)?.get(name);
  }

  /** Whether an identifier declares or reads a variable. */
  isVariable(name: Name): boolean {
    const { node, field = "" } = this.#parents.get(name) ?? {};
    if (node?.type.startsWith("TS") && field !== "expression" && field !== "exprName") return false;
    return !NO_VARIABLE.test(field) || (node !== undefined && "computed" in node && node.computed === true);
  }

  variables(): Name[] {
    return this.all("Identifier").filter((name) => this.isVariable(name));
  }

  /** The statement at the top of the file that a node is part of. */
  statementOf(node: Syntax): Syntax {
    return this.around(node, (outer) => this.parentOf(outer)?.type === "Program") ?? node;
  }

  codeOf(node: Syntax): string {
    return this.text.slice(...spanOf(node));
  }

  #noteScene({ callee, arguments: [first, spec] }: Kind<"CallExpression">): void {
    const word = callee.type === "MemberExpression" ? callee.property : callee;
    const id = first && word.type === "Identifier" && word.name === "scene" && literalOf(first);
    if (typeof id === "string" && spec) this.scenes.set(id, [...(this.scenes.get(id) ?? []), bare(spec)]);
  }

  #declare(node: Syntax): void {
    const block = (): Syntax => this.around(node, ({ type }) => SCOPES.test(type)) as Syntax;
    const add = (scope: Syntax, pattern: unknown): void => {
      const names = this.#scopes.get(scope) ?? new Map<string, Name>();
      for (const name of namesIn(pattern as Syntax)) names.set(name.name, name);
      this.#scopes.set(scope, names);
    };
    if (node.type === "VariableDeclarator" || /^(Function|Class|TSEnum)Declaration$/.test(node.type)) {
      add(block(), Reflect.get(node, "id"));
    } else if (/^Import\w*Specifier$/.test(node.type)) add(block(), Reflect.get(node, "local"));
    else if ("param" in node) add(node, node.param);
    if ("params" in node) for (const param of node.params) add(node, param);
  }
}

/** The names that a pattern such as `{ a, b: [c] }` declares. */
function namesIn(pattern: Syntax | null): Name[] {
  if (!pattern) return [];
  if (pattern.type === "Identifier") return [pattern];
  return childrenOf(pattern).flatMap(([field, child]) =>
    /^(properties|elements|value|left|argument)$/.test(field) ? namesIn(child) : [],
  );
}
