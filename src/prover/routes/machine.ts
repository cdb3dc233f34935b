import {
  type BeatOp,
  type Bench,
  type Fact,
  type Move,
  type Op,
  type Program,
  Referee,
  runBeat,
  type Value,
  type Waiting,
  waitingAt,
} from "../../adventure/index.ts";
import { type DataNode, type Frame, Navigator, type Position } from "../../graph/index.ts";
import type { Json } from "../../kernel/index.ts";
import type { Standing } from "../model/model.ts";

type Shared = { readonly referee: Referee; readonly navigator: Navigator };

/** The whole game, with nothing sliced away, run by the rules' own evaluator. */
export class Machine implements Bench, Standing {
  readonly program: Program;
  readonly facts = this;
  /** Draws to take, as lines of a route. Any other draw gives its first option, and is added to `drawn`. */
  luck: string[] = [];
  drawn: string[] = [];
  readonly #shared: Shared;
  readonly #values: Value[];
  #undo: [index: number, value: Value][] = [];
  #position: Position | undefined;

  private constructor(shared: Shared, values: Value[], position: Position | undefined) {
    this.program = shared.referee.program;
    this.#shared = shared;
    this.#values = values;
    this.#position = position;
  }

  static at(program: Program, { facts, frames }: Standing): Machine {
    const navigator = new Navigator({ main: program.main, callable: program.callable });
    const values = program.facts.map((fact) => facts.get(fact));
    return new Machine({ referee: new Referee(program), navigator }, values, navigator.rebuild(frames));
  }

  get frames(): readonly Frame[] {
    return this.#position?.frames ?? [];
  }

  get waiting(): Waiting | undefined {
    return waitingAt(this.program, this.frames);
  }

  get ending(): string | null {
    return this.get(this.program.ending) as string | null;
  }

  get(fact: Fact): Value {
    return this.#values[fact.index] as Value;
  }

  set(fact: Fact, value: Value): void {
    this.#undo.push([fact.index, this.get(fact)]);
    this.#values[fact.index] = value;
  }

  draw(id: string): number {
    const at = this.luck.findIndex((line) => line.startsWith(`luck ${id} `));
    const [line = `luck ${id} 1`] = at < 0 ? [] : this.luck.splice(at, 1);
    this.drawn.push(line);
    return Number(line.slice(line.lastIndexOf(" "))) - 1;
  }

  /** Runs a game that has not begun to its first rest. */
  begin(): boolean {
    return this.#position !== undefined || this.#run(() => this.#shared.navigator.start());
  }

  /** False for a move that is refused or whose script fails. It then changes nothing. */
  play(move: Move): boolean {
    const { waiting } = this;
    if (!waiting || waiting.op === "flow") return false;
    const verdict = this.#shared.referee.judge(waiting, this, move);
    if (!("outcome" in verdict)) return false;
    return this.#run(() => this.#shared.navigator.follow(this.#position as Position, verdict.outcome, verdict.payload));
  }

  /** Ends the hand-written flow that is running. */
  conclude(outcome: string): boolean {
    const { waiting } = this;
    let at = this.#position;
    while (at && waiting?.op === "flow" && at.node.definition !== waiting.flow.flow) at = at.caller;
    return waiting?.op === "flow" && this.#run(() => this.#shared.navigator.follow(at as Position, outcome));
  }

  #run(first: () => Position): boolean {
    this.#undo = [];
    try {
      let position = first();
      for (let beats = 0; beats < this.program.mostBeats; beats++) {
        const { node, input } = position;
        if (node.rest || node.kind !== "data") {
          this.#position = position;
          return true;
        }
        const op = (node.definition as DataNode<Op>).data as BeatOp;
        const now = this.get(this.program.now);
        position = this.#shared.navigator.follow(position, runBeat(op, this, input as Json));
        if (this.get(this.program.now) !== now) beats = 0;
      }
    } catch {
      // The runner rolls such a move back, and so does this.
    }
    for (const [index, value] of this.#undo.reverse()) this.#values[index] = value;
    return false;
  }
}
