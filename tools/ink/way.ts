import { hexHash } from "../../src/kernel/index.ts";
import type { Code, Instruction } from "./code.ts";
import { type Action, type Node, nodeOf, type Offer } from "./graph.ts";
import type { Outlook } from "./outlook.ts";
import { lastBreak, takeLines } from "./output.ts";
import { Fault, type Place, Refusal } from "./refusal.ts";
import { copyState, framesOf, type State, topOf } from "./state.ts";
import { isLeaf, keyOf, type Leaf, leavesOf, not, replacedParts, type Value } from "./values.ts";
import type { Variables } from "./variables.ts";

export type Deps = {
  readonly code: Code;
  readonly outlook: Outlook;
  readonly variables: Variables;
  /** The story is part of an adventure, whose scripts share its variables. */
  readonly inAdventure: boolean;
  /** The counts of choices and turns that the story asks for. */
  readonly counts: { readonly choices: boolean; readonly turns: boolean; readonly since: ReadonlySet<string> };
  readonly offers: Map<string, Offer>;
  /** The node that a state goes on at. */
  nodeFor(state: State, at: Place): Node;
  warn(at: Place, what: string, fix: string): void;
};

const MOST_KNOWN = 4;

/** No register holds a text, so of a test on one it is the result that is kept. */
const isKeptWhole = (value: Value): boolean =>
  isLeaf(value) || (typeof value === "object" && value.is === "equal" && typeof value.of[1] === "string");

/** One way through the story, followed for as long as nothing depends on play. It leaves nodes behind it. */
export class Way {
  readonly deps: Deps;
  state: State;
  at: Place;
  /** Set once it has forked, joined another or stopped. */
  over = false;
  #last: Node;

  constructor(deps: Deps, state: State, first: Node) {
    [this.deps, this.state, this.#last, this.at] = [deps, state, first, first.at];
  }

  get instruction(): Instruction | undefined {
    return this.deps.code.instructions[topOf(this.state).pc];
  }

  pop(): Value {
    const value = this.state.stack.pop();
    if (value === undefined) throw new Fault("a knot is entered without its arguments");
    return value;
  }

  push(value: Value): void {
    this.state.stack.push(value);
  }

  emit(action: Action, at = this.at): void {
    const node = nodeOf(action, at);
    this.#last.to = [node];
    this.#last = node;
  }

  /** Goes on at the node of the present state. */
  join(): void {
    this.#last.to = [this.deps.nodeFor(this.state, this.at)];
    this.over = true;
  }

  /** Joins the way that came by this key before, if one has. They must be in the same state. */
  meets(built: Map<string, Node>, key: string): boolean {
    const known = built.get(key);
    this.emit({ op: "pass" });
    if (known) this.#last.to = [known];
    else built.set(key, this.#last);
    this.over = known !== undefined;
    return this.over;
  }

  stop(action: Action): void {
    this.flush(true);
    this.emit(action);
    this.over = true;
  }

  /** Ends in an action with several ways on. Each arm leaves its own way at the state that it goes on from. */
  fork(action: Action, ...arms: ((way: Way) => void)[]): void {
    this.emit(action);
    this.#last.to = arms.map((arm) => {
      const first = nodeOf({ op: "pass" }, this.at);
      const way = new Way(this.deps, copyState(this.state), first);
      way.attempt(() => arm(way));
      if (way.over) return first;
      way.settle();
      way.join();
      return first;
    });
    this.over = true;
  }

  /** Ends the way where ink would stop with an error. */
  attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (error instanceof Fault) {
        this.stop({ op: "loose", fault: error.message });
        return;
      }
      const { variables } = this.deps;
      // A text that the story sets is unknown only if the world shares it, which the game's compiler can tell.
      const isOpen = (id: string): boolean =>
        variables.typeOf(id) === "text" && variables.declared.get(id)?.assigned === true;
      const id = error instanceof Refusal && this.deps.inAdventure ? error.unknown.find(isOpen) : undefined;
      if (id === undefined) throw error;
      this.stop({ op: "loose", fault: (error as Refusal).message, ifShared: { id, fix: (error as Refusal).fix } });
    }
  }

  when(test: Value, yes: (way: Way) => void, no: (way: Way) => void): void {
    if (typeof test === "object" && test.is === "not") {
      this.when(not(test), no, yes);
      return;
    }
    const key = keyOf(test);
    const holds = typeof test === "boolean" ? test : this.state.known.find(([known]) => known === key)?.[1];
    const arm = (result: boolean) => (way: Way) => {
      way.state.known = [...way.state.known.slice(1 - MOST_KNOWN), [key, result]];
      (result ? yes : no)(way);
    };
    if (holds === undefined) this.fork({ op: "if", test }, arm(true), arm(false));
    else (holds ? yes : no)(this);
  }

  /** Says the lines that are complete, or with `all` whatever text there is. */
  flush(all: boolean): void {
    for (const { wording, at } of takeLines(this.state, all)) this.emit({ op: "say", wording }, at);
  }

  /** Says the line that has ended, whatever may follow. */
  endLine(): void {
    this.flush(lastBreak(this.state) >= 0);
  }

  /** Says each line as soon as nothing can be glued to it. */
  settle(): void {
    const { state } = this;
    if (state.output.length === 0) return;
    const waiting = (): number[] =>
      [...state.threads, ...state.fallbacks.map(({ frames }) => frames)]
        .flat()
        .flatMap(({ pc }) => [pc, this.deps.code.instructions[pc]?.next ?? pc]);
    const { call, pc } = topOf(state);
    this.flush(lastBreak(state) >= 0 && call !== "function" && !this.deps.outlook.mayGlue(pc, waiting()));
  }

  set(id: string, value: Value): void {
    this.keep((leaf) => "id" in leaf && leaf.id === id, value);
    this.emit({ op: "set", id, value: this.pop() });
  }

  /** Copies what is about to change, if the state still needs it as it is now. `own` is kept safe too, and left on the stack. */
  keep(changes: (leaf: Leaf) => boolean, own: Value): void {
    const needed = new Map<string, Value>();
    const note = (part: Value): Value => {
      if (leavesOf(part).some(changes)) needed.set(keyOf(part), part);
      return part;
    };
    copyState(this.state, (value) => replacedParts(value, isKeptWhole, note));
    this.state.known = [];
    this.push(own);
    for (const [key, part] of needed) {
      const name = typeof part === "object" && part.is === "variable" ? part.id : hexHash(key);
      const copy = this.deps.variables.register(`was:${name}`, part);
      this.set(copy.id, part);
      const swap = (one: Value): Value => (keyOf(one) === key ? copy : one);
      const kept = this.pop();
      this.state = copyState(this.state, (value) => replacedParts(value, isKeptWhole, swap));
      this.push(kept);
    }
  }

  /** The calls that started the threads, which tell one thread's temporary variables from another's. */
  get context(): string {
    const { threads } = this.state;
    const calls = [...threads.slice(0, -1).flat(), ...framesOf(this.state).slice(0, -1)];
    return calls.map(({ pc }) => pc).join();
  }
}
