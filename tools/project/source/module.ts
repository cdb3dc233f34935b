import { type Node, nodesIn, type Statement, scenesIn } from "../literals.ts";

type Of<Type extends Statement["type"]> = Extract<Statement, { type: Type }>;
export type Syntax =
  | Node
  | Statement
  | Of<"VariableDeclaration">["declarations"][number]
  | Of<"ImportDeclaration">["specifiers"][number]
  | Of<"ExportNamedDeclaration">["specifiers"][number];
export type Kind<Type extends Syntax["type"]> = Extract<Syntax, { type: Type }>;
export type Name = Kind<"Identifier">;

const SCOPES = /^(Program|BlockStatement|For\w*Statement|CatchClause)$/;
/** The fields in which an identifier is a label, a type or another module's name, and no variable. */
const NO_VARIABLE = /^(key|property|imported|exported|label|meta|typeName)$/;

/** One file of the maker's code: its syntax, and what each name in it stands for. It throws if the text does not parse. */
export class Module {
  readonly path: string;
  readonly text: string;
  /** The outer ones first. */
  readonly nodes: readonly Syntax[];
  readonly body: readonly Statement[];
  readonly scenes: ReadonlyMap<string, readonly Node[]>;
  readonly #parents = new Map<Syntax, { node: Syntax; field: string }>();
  readonly #scopes = new Map<Syntax, Map<string, Name>>();

  constructor(path: string, text: string) {
    this.path = path;
    this.text = text;
    const all = nodesIn(text, path);
    this.nodes = all.filter(({ type }) => typeof type === "string");
    this.body = (all[0] as Kind<"BlockStatement">).body;
    this.scenes = scenesIn(text, path, all);
    for (const node of this.nodes) {
      for (const [field, child] of childrenOf(node)) this.#parents.set(child, { node, field });
    }
    for (const node of this.nodes) this.#declare(node);
  }

  /** What it imports from or exports from, as that is written. */
  get imports(): string[] {
    return this.body.flatMap((statement) => ("source" in statement && statement.source?.value) || []);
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

  codeOf({ start, end }: Syntax): string {
    return this.text.slice(start ?? 0, end ?? 0);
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

export function childrenOf(node: Syntax): [field: string, child: Syntax][] {
  const children: [string, Syntax][] = [];
  for (const [field, held] of Object.entries(node)) {
    for (const child of Array.isArray(held) ? held : [held]) if (child?.type) children.push([field, child]);
  }
  return children;
}

/** The names that a pattern such as `{ a, b: [c] }` declares. */
function namesIn(pattern: Syntax | null): Name[] {
  if (!pattern) return [];
  if (pattern.type === "Identifier") return [pattern];
  return childrenOf(pattern).flatMap(([field, child]) =>
    /^(properties|elements|value|left|argument)$/.test(field) ? namesIn(child) : [],
  );
}
