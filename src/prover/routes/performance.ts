import { choiceMove, holds, moveText, type TargetMove } from "../../adventure/index.ts";
import type { Model } from "../model/model.ts";
import type { Rule } from "../model/rules.ts";
import { exitsAtOnce } from "../model/slice.ts";
import type { Machine } from "./machine.ts";

/** Plays a model's rules on the whole game, and writes down the route that a player would type. */
export class Performance {
  readonly machine: Machine;
  /** The lines so far, the last first, so that copies share them. */
  #lines: { readonly text: string; readonly before: unknown } | undefined;
  readonly #model: Model;

  constructor(model: Model, machine: Machine) {
    this.#model = model;
    this.machine = machine;
  }

  clone(): Performance {
    const copy = new Performance(this.#model, this.machine.clone());
    copy.#lines = this.#lines;
    return copy;
  }

  get route(): string[] {
    const route: string[] = [];
    for (let line = this.#lines; line; line = line.before as typeof line | undefined) route.push(line.text);
    return route.reverse();
  }

  /** False if the game does not take it. Waiting for a timer is the caller's to do. */
  perform({ action, luck }: Rule): boolean {
    const { machine } = this;
    const { move, text } = action;
    if (this.#model.controls[action.control]?.kind === "running") {
      return machine.frames.length === 0
        ? this.#write(undefined, luck, () => machine.begin())
        : this.leaveSmallTalk(luck);
    }
    if (text === undefined) return true;
    if (!this.leaveSmallTalk()) return false;
    return this.#write(text, luck, () => (move ? machine.play(move) : machine.conclude(text.slice("outcome ".length))));
  }

  wait(ms: number, luck: readonly string[] = []): boolean {
    return ms === 0 || this.#write(`wait ${ms}`, luck, () => this.machine.play({ intent: "wait", payload: { ms } }));
  }

  /** Closes conversations that the model leaves out. */
  leaveSmallTalk(luck?: readonly string[]): boolean {
    if (luck) this.machine.luck = [...luck];
    for (let turns = 0, move = this.smallTalkMove(); move; move = this.smallTalkMove()) {
      const chosen = move;
      if (++turns > 10_000 || !this.#write(moveText(chosen), undefined, () => this.machine.play(chosen))) return false;
    }
    return true;
  }

  /** The choice that brings the end of such a conversation nearer, if one is open. */
  smallTalkMove(): TargetMove | undefined {
    const { machine } = this;
    const { graph, slice } = this.#model;
    const { waiting } = machine;
    if (waiting?.op !== "menu") return undefined;
    const { node } = graph.locate(machine.frames);
    const open = graph.node(node.flow, "open");
    if (slice.skip(open) === open) return undefined;
    const offered = waiting.choices.filter((choice) => holds(choice.offered, machine));
    const choice = offered.find(({ id }) => exitsAtOnce(node, id)) ?? offered[0];
    return choice && choiceMove(waiting, choice);
  }

  #write(text: string | undefined, luck: readonly string[] | undefined, act: () => boolean): boolean {
    const { machine } = this;
    if (luck) machine.luck = [...luck];
    machine.drawn = [];
    if (!act()) return false;
    // Draws that only choose a line need not be fixed.
    const decisive = machine.drawn.filter((line) => this.#model.draws.has(line.split(" ")[1] as string));
    for (const line of text === undefined ? decisive : [...decisive, text])
      this.#lines = { text: line, before: this.#lines };
    return true;
  }
}
