import {
  type BeatOp,
  type Bench,
  entryOf,
  type Fact,
  type Move,
  type Op,
  type Program,
  playerOf,
  Referee,
  runBeat,
  type SceneRules,
  type TargetMove,
  type Value,
  type Waiting,
  waitingAt,
  walkingMs,
} from "../../adventure/index.ts";
import { type DataNode, type Frame, framesOf, Navigator, type Position } from "../../graph/index.ts";
import type { Json } from "../../kernel/index.ts";
import type { Standing } from "../model/model.ts";

type Shared = { readonly referee: Referee; readonly navigator: Navigator };

/** The whole game, with nothing sliced away, run by the rules' own evaluator. It also knows where each hero stands. */
export class Machine implements Bench, Standing {
  readonly program: Program;
  readonly facts = this;
  /** Draws to take, as lines of a route. Any other draw gives its first option, and is added to `drawn`. */
  luck: string[] = [];
  drawn: string[] = [];
  readonly #shared: Shared;
  #values: Value[];
  #position: Position | undefined;
  #spots: Readonly<Record<string, string | null>> = {};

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

  clone(): Machine {
    const copy = new Machine(this.#shared, this.#values.slice(), this.#position);
    copy.#spots = this.#spots;
    return copy;
  }

  get frames(): readonly Frame[] {
    return this.#position ? framesOf(this.#position) : [];
  }

  get waiting(): Waiting | undefined {
    return waitingAt(this.program, this.frames);
  }

  get ending(): string | null {
    return this.get(this.program.ending) as string | null;
  }

  get referee(): Referee {
    return this.#shared.referee;
  }

  /** Where the heroes stand, as text. */
  get footing(): string {
    return this.program.heroes.map(({ id }) => this.#spots[id] ?? "").join();
  }

  get(fact: Fact): Value {
    return this.#values[fact.index] as Value;
  }

  set(fact: Fact, value: Value): void {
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
    const verdict = this.referee.judge(waiting, this, move);
    if (!("outcome" in verdict)) return false;
    const spot = "target" in move.payload ? this.#spotFor({ intent: move.intent, payload: move.payload }) : undefined;
    if (spot !== undefined) this.#spots = { ...this.#spots, [playerOf(this.program, this).id]: spot };
    return this.#run(() => this.#shared.navigator.follow(this.#position as Position, verdict.outcome, verdict.payload));
  }

  /** Ends the hand-written flow that is running. */
  conclude(outcome: string): boolean {
    const { waiting } = this;
    let at = this.#position;
    while (at && waiting?.op === "flow" && at.node.definition !== waiting.flow.flow) at = at.caller;
    return waiting?.op === "flow" && this.#run(() => this.#shared.navigator.follow(at as Position, outcome));
  }

  /** How long the player takes to walk up for a move. */
  walkingTime(move: TargetMove): number {
    const hero = playerOf(this.program, this);
    const scene = this.program.scenes.get(this.get(hero.scene) as string) as SceneRules;
    const spot = this.#spotFor(move);
    const from = this.#spots[hero.id] ?? (scene.spots.has(`person:${hero.id}`) ? `person:${hero.id}` : null);
    return spot === undefined ? 0 : walkingMs(scene, this, hero, from, spot);
  }

  #spotFor(move: TargetMove): string | undefined {
    const { waiting } = this;
    return waiting?.op === "idle" ? this.referee.caseOf(waiting.scene, this, move)?.spot : undefined;
  }

  #run(first: () => Position): boolean {
    const [values, spots] = [this.#values.slice(), this.#spots];
    let left: Value = null;
    try {
      let position = first();
      for (let beats = 0; beats < this.program.mostBeats; beats++) {
        const { node, input } = position;
        if (node.rest || node.kind !== "data") {
          this.#position = position;
          return true;
        }
        const op = (node.definition as DataNode<Op>).data as BeatOp;
        if (op.op === "cue" && op.cue.type === "leave") left = this.get(playerOf(this.program, this).scene);
        if (op.op === "cue") this.#place(op, left as string | null);
        position = this.#shared.navigator.follow(position, runBeat(op, this, input as Json));
      }
    } catch {
      // The runner rolls such a move back, and so does this.
    }
    [this.#values, this.#spots] = [values, spots];
    return false;
  }

  #place({ cue }: BeatOp & { op: "cue" }, left: string | null): void {
    const { id, scene } = playerOf(this.program, this);
    const here = this.program.scenes.get(this.get(scene) as string);
    if (cue.type === "arrive" && here) this.#spots = { ...this.#spots, [id]: entryOf(here, left, cue.spot) };
    if (cue.type === "place") this.#spots = { ...this.#spots, [cue.who]: cue.spot };
    if (cue.type === "staging" && cue.cue.type === "walk" && typeof cue.cue.to === "string") {
      const { to, who = id } = cue.cue;
      const spot = [to, `exit:${to}`, `region:${to}`, `from:${to}`].find((key) => here?.spots.has(key));
      if (spot !== undefined) this.#spots = { ...this.#spots, [who]: spot };
    }
  }
}
