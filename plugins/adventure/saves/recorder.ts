import type { CueTemplate, Op, Program, RestOp } from "../../../src/adventure/index.ts";
import type { Core } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import type { Model } from "../../logic/model/index.ts";
import type { Adventure } from "../rules/index.ts";
import type { Entry, Parts } from "./format.ts";
import { countMoves, isMove, isWait, type Keeper, type Log } from "./log.ts";
import type { Position } from "./position.ts";
import { changesBetween, copyOf, enter, type SavedFacts } from "./saved-facts.ts";

type OpenEntry = { -readonly [Key in keyof Entry]: Entry[Key] };

export type Deps = {
  readonly core: Core<Flow.Events & Adventure.Events>;
  readonly flow: Flow.Api;
  readonly store: Model.Store;
  readonly adventure: Adventure.Api;
};

export type Listener = {
  keeper(playthrough: string): Keeper;
  /** An input was taken. */
  heard(entry: Entry): void;
  /** There is something new to save. The mere passing of time is not `urgent`. */
  advanced(urgent: boolean): void;
};

/** Follows the running game, so that it can say on any frame where that stands. */
export class Recorder {
  /** The playthrough that the next restore begins. */
  next: Position | undefined;
  /** Called after each input and each cue. */
  onStep: (() => void) | undefined;
  playthrough!: string;
  log!: Log;
  pending: OpenEntry[] = [];
  cues = 0;
  lastCue = "";
  readonly #deps: Deps;
  readonly #listener: Listener;
  #keeper!: Keeper;
  #version!: number;
  #savedFacts!: SavedFacts;
  #moves!: number;
  /** The compiled rest node that the game waits at. */
  #rest: RestOp | undefined;
  /** The state before the last entry, and at the last rest. */
  #beforeEntry!: Model.Snapshot;
  #atRest!: Model.Snapshot;
  /** How many entries were pending at the last rest and at the last checkpoint, which is where failures lead. */
  #safe = { rest: 0, checkpoint: 0 };

  constructor(deps: Deps, listener: Listener, first: Position) {
    this.#deps = deps;
    this.#listener = listener;
    this.#begin(first);
    const { core, adventure } = deps;
    core.on("flow:input", (input) => this.#input(input));
    core.on("flow:rest", ({ checkpoint }) => this.#rested(checkpoint));
    core.on("flow:edge", ({ flow, node }) => {
      const op = opAt(adventure.program, flow, node);
      if (op && op.op !== "cue") return;
      this.cues++;
      this.lastCue = op ? cueName(op.cue) : `${flow}/${node}`;
      this.onStep?.();
      listener.advanced(op?.background === undefined);
    });
    core.on("flow:error", ({ retry }) => {
      const undone = this.pending.slice(retry ? this.#safe.rest : this.#safe.checkpoint);
      for (const entry of undone) if (entry.kind !== "start") entry.failed = true;
    });
    core.on("adventure:luck", (draw) => {
      const entry = this.pending.at(-1);
      if (entry) entry.luck = [...(entry.luck ?? []), draw];
    });
  }

  /** How many moves have been made. */
  get moves(): number {
    return this.#moves + countMoves(this.pending);
  }

  /** Where the game stands. Its saved facts and log are the live ones: use them before the game moves on. */
  position(parts: Parts = {}): Position {
    const waiting = this.#rest !== undefined || this.#deps.flow.gate.state().open;
    if (waiting) this.#account();
    return {
      playthrough: this.playthrough,
      version: this.#version,
      savedFacts: this.#savedFacts,
      log: this.log,
      moves: this.#moves,
      pending: this.pending.map((entry) => ({ ...entry })),
      shown: waiting ? null : { count: this.cues, last: this.lastCue },
      waited: this.#deps.flow.waited(),
      parts,
    };
  }

  #begin(position: Position): void {
    this.playthrough = position.playthrough;
    this.#keeper = this.#listener.keeper(position.playthrough);
    this.#version = position.version;
    this.#savedFacts = copyOf(position.savedFacts);
    this.#moves = position.moves;
    this.log = position.log.cut();
    this.log.settle(this.#keeper);
    this.pending = [];
    this.#safe = { rest: 0, checkpoint: 0 };
    this.#atRest = this.#deps.store.current();
    this.#open(position.pending[0]?.kind === "start" ? { kind: "start" } : undefined);
  }

  #open(entry: OpenEntry | undefined): void {
    if (entry) this.pending.push(entry);
    this.#beforeEntry = this.#deps.store.current();
    this.#rest = undefined;
    this.cues = 0;
    this.lastCue = "";
  }

  #input({ kind, name, payload, waited }: Flow.Input): void {
    if (kind === "wait") return;
    if (kind === "restore" && this.next) {
      this.#begin(this.next);
      this.next = undefined;
      this.onStep?.();
      return;
    }
    this.#account();
    if (kind === "restore") return;
    const rest = this.#rest;
    const entry: OpenEntry =
      rest?.op === "idle"
        ? { kind: "move", in: rest.scene, name, payload }
        : rest?.op === "menu"
          ? { kind: "choice", in: rest.talk, name, payload }
          : { kind, name, payload, ...(waited && { waited }) };
    this.#open(entry);
    this.#listener.heard(entry);
    this.onStep?.();
    this.#listener.advanced(!isWait(entry));
  }

  #rested(checkpoint: boolean): void {
    this.#account();
    const waiting = this.#deps.adventure.waiting();
    this.#rest = waiting?.op === "flow" ? undefined : waiting;
    this.#atRest = this.#deps.store.current();
    if (this.#rest && this.#rest.op !== "menu") this.#closeTurn();
    this.#safe.rest = this.pending.length;
    if (checkpoint) this.#safe.checkpoint = this.pending.length;
  }

  /** Puts what has changed down to the last entry. What changes while the game rests is an edit from outside. */
  #account(): void {
    const state = this.#deps.store.current();
    const rest = this.#rest;
    if (rest) {
      if (state === this.#atRest) return;
      const changes = changesBetween(this.#atRest, state);
      this.#atRest = state;
      if (changes.length === 0) return;
      this.pending.push(rest.op === "menu" ? { kind: "edit", in: rest.talk, changes } : { kind: "edit", changes });
      this.#safe.rest = this.pending.length;
      if (rest.op !== "menu") this.#closeTurn();
      return;
    }
    const entry = this.pending.at(-1);
    const changes = state === this.#beforeEntry ? [] : changesBetween(this.#beforeEntry, state);
    if (entry && (changes.length > 0 || entry.changes)) entry.changes = changes;
  }

  #closeTurn(): void {
    const turn = this.pending;
    if (turn.length === 0) return;
    for (const entry of turn) if (entry.changes) entry.changes = enter(this.#savedFacts, entry.changes);
    // What background timers write comes again when the same time has passed, so it can wait like the time itself.
    const urgent = turn.some((entry) => entry.kind !== "start" && (!isWait(entry) || isMove(entry)));
    this.#moves += countMoves(turn);
    this.pending = [];
    this.#safe.rest = this.#safe.checkpoint = 0;
    this.log.add(turn);
    this.log.settle(this.#keeper);
    this.#listener.advanced(urgent);
  }
}

/** Nothing for a hand-written node. */
function opAt({ main, callable }: Program, flow: string, node: string): Op | undefined {
  const found = (flow === main.id ? main : callable.get(flow))?.nodes[node];
  return found?.kind === "data" ? (found.data as Op) : undefined;
}

function cueName(cue: CueTemplate): string {
  return cue.type === "line" ? cue.line.id : cue.type === "staging" ? cue.cue.type : cue.type;
}
