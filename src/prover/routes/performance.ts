import { choiceMove, holds, moveText, type TargetMove } from "../../adventure/index.ts";
import type { Model, Standing } from "../model/model.ts";
import { FAILS, type Rule } from "../model/rules.ts";
import { exitsAtOnce } from "../model/slice.ts";
import type { Beat } from "../time/walks.ts";
import { Machine } from "./machine.ts";

/** One line of a route, and the draws of all that it sets off. */
type Line = { ms: number; readonly rule: Rule | undefined; readonly luck: string[] };

/** Plays a model's beats on the whole game, and writes down the route that a player would type. */
export class Performance {
  readonly machine: Machine;
  readonly route: string[] = [];
  readonly #model: Model;

  constructor(model: Model, standing: Standing) {
    this.#model = model;
    this.machine = Machine.at(model.program, standing);
  }

  /** A route that ends the game, or is `toIdle`, also closes any small talk that stands between its last move and the end. */
  static routeOf(model: Model, standing: Standing, beats: readonly Beat[], toIdle = false): string[] {
    const performance = new Performance(model, standing);
    const ending = beats.at(-1)?.rule?.ending;
    const lines = linesOf(model, beats);
    const refused = lines.find((line) => !performance.#perform(line));
    const closed = refused === undefined && ((ending === undefined && !toIdle) || performance.leaveSmallTalk());
    if (ending === FAILS ? refused !== undefined && refused !== lines.at(-1) : !closed) {
      const at = refused?.rule?.action.text ?? `wait ${refused?.ms}`;
      throw new Error(`The prover's route does not play, at "${at}". This is a fault in Inkgate.`);
    }
    return performance.route;
  }

  #perform({ ms, rule, luck }: Line): boolean {
    const { machine } = this;
    if (rule && this.#model.controlOf(rule).kind === "running")
      return machine.frames.length === 0 ? this.#write([], luck, () => machine.begin()) : this.leaveSmallTalk(luck);
    if (!this.leaveSmallTalk()) return false;
    if (!rule) return this.#write([`wait ${ms}`], luck, () => machine.play({ intent: "wait", payload: { ms } }));
    const { move, outcome, text = "" } = rule.action;
    if (move) return this.#write([text], luck, () => machine.play(move));
    const { waiting } = machine;
    // A route's `outcome` is refused while its needs are not met, so a guess is spelled out.
    const sample = waiting?.op === "flow" ? (waiting.flow.outcomes.get(outcome as string)?.route ?? []) : [];
    const answers = sample.map(({ intent, payload }) => `answer ${intent} ${JSON.stringify(payload) ?? ""}`.trim());
    return this.#write(rule.sure ? [text] : answers, luck, () => machine.conclude(outcome as string));
  }

  /** Closes conversations that the model leaves out. */
  leaveSmallTalk(luck?: readonly string[]): boolean {
    if (luck) this.machine.luck = [...luck];
    for (let turns = 0, move = this.smallTalkMove(); move; move = this.smallTalkMove()) {
      const chosen = move;
      if (++turns > 10_000 || !this.#write([moveText(chosen)], undefined, () => this.machine.play(chosen)))
        return false;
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

  #write(texts: readonly string[], luck: readonly string[] | undefined, act: () => boolean): boolean {
    const { machine } = this;
    if (luck) machine.luck = [...luck];
    machine.drawn = [];
    const played = act();
    // Draws that only choose a line need not be fixed.
    const decisive = machine.drawn.filter((line) => this.#model.draws.has(line.split(" ")[1] as string));
    this.route.push(...(played ? decisive : (luck ?? [])), ...texts);
    return played;
  }
}

/** A timer fires inside the line that brings it due, so that line has its draws too. */
function linesOf({ controls }: Model, beats: readonly Beat[]): Line[] {
  const lines: Line[] = [];
  let open: Line | undefined;
  for (const { ms, rule } of beats) {
    if (ms > 0 && open) open.ms += ms;
    else if (ms > 0) lines.push({ ms, rule: undefined, luck: [] });
    if (rule?.action.timer !== undefined) lines.at(-1)?.luck.push(...rule.luck);
    else if (rule && (rule.action.text !== undefined || controls[rule.action.control]?.kind === "running"))
      lines.push({ ms: 0, rule, luck: [...rule.luck] });
    open = rule ? undefined : ms > 0 ? lines.at(-1) : open;
  }
  return lines;
}
