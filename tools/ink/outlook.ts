import { type Code, type Instruction, NOWHERE } from "./code.ts";
import { spread } from "./spread.ts";

const GLUE = 1n;
/** Play can leave the tunnel, function or thread that it is in. */
const LEAVES = 2n;
const RETURNS = 1n;

/** What can lie ahead of each instruction. Where that depends on play, it errs towards "it can". */
export class Outlook {
  /** The instructions that more than one way leads to. */
  readonly joins = new Set<number>();
  /** The temporary variables that change after they are declared, as `owner name`. */
  readonly changing = new Set<string>();
  /** The numbers that are written out. */
  readonly numbers = new Set<number>();
  readonly #code: Code;
  readonly #threads = new Set<Instruction>();
  readonly #bits = new Map<string, bigint>();
  readonly #ahead: Map<number, bigint>;
  readonly #beforeText: Map<number, bigint>;
  /** Where a divert to a variable can lead. */
  readonly #targets: number[] = [];
  /** Where the text that a choice shares with its content goes back to. */
  readonly #resumes = new Map<unknown, number[]>();

  constructor(code: Code) {
    this.#code = code;
    for (const one of code.instructions) this.#note(one);
    const pcs = [...code.instructions.keys()];
    this.#ahead = spread(
      pcs,
      (pc) => this.#inFrame(code.at(pc)),
      (pc, after) => this.#live(code.at(pc), after),
    );
    this.#beforeText = spread(
      pcs,
      (pc) => this.#silently(code.at(pc)),
      (pc, after) => after | this.#glue(code.at(pc), pc),
    );
  }

  /** Whether glue can come before any more text. `outer` is where play can go on once it leaves this knot. */
  mayGlue(pc: number, outer: readonly number[]): boolean {
    const own = this.#beforeText.get(pc) ?? LEAVES;
    const glues = (bits = 0n): boolean => (bits & GLUE) !== 0n;
    return glues(own) || ((own & LEAVES) !== 0n && outer.some((one) => glues(this.#beforeText.get(one))));
  }

  mayReturn(pc: number): boolean {
    return ((this.#ahead.get(pc) ?? 0n) & RETURNS) !== 0n;
  }

  mayRead(pc: number, name: string): boolean {
    return ((this.#ahead.get(pc) ?? 0n) & this.#bit(name)) !== 0n;
  }

  #bit(name: string): bigint {
    if (this.#code.parsed.globals.has(name)) return 0n;
    if (!this.#bits.has(name)) this.#bits.set(name, 2n << BigInt(this.#bits.size));
    return this.#bits.get(name) as bigint;
  }

  #note(one: Instruction): void {
    const code = this.#code;
    if (one.op === "divert" && typeof one.to === "number") this.joins.add(one.to);
    if (one.op === "command" && one.command === "StartThread") this.#threads.add(code.at(one.next));
    if (one.op === "assign" && !one.declares) this.changing.add(`${one.at.owner} ${one.name}`);
    if (one.op === "value" && typeof one.value === "number") this.numbers.add(one.value);
    if (one.op !== "value" || typeof one.value !== "object") return;
    const { value } = one;
    if (value.is === "ref") this.changing.add(`${one.at.owner} ${value.name}`);
    if (value.is !== "target") return;
    if (value.name !== "") {
      this.#targets.push(value.pc);
      this.joins.add(value.pc);
      return;
    }
    let divert: Instruction = one;
    while (divert.op !== "divert" && divert.next !== NOWHERE) divert = code.at(divert.next);
    const shared = divert.op === "divert" && code.instructions[divert.to as number]?.object.parent;
    this.#resumes.set(shared, [...(this.#resumes.get(shared) ?? []), value.pc]);
  }

  #targetsOf(one: Instruction & { op: "divert" }): readonly number[] {
    if (typeof one.to === "number") return [one.to];
    return one.to === "$r" ? (this.#resumes.get(one.object.parent) ?? []) : this.#targets;
  }

  /** What can come next with the same temporary variables. */
  #inFrame(one: Instruction): readonly number[] {
    if (one.op === "choice") return [one.next, one.to];
    if (one.op === "divert" && one.call === "tunnel") return [one.next, ...this.#overrides()];
    // A thread's parent waits at the divert that started it.
    if (one.op === "divert" && !one.call)
      return [...(one.conditional || this.#threads.has(one) ? [one.next] : []), ...this.#targetsOf(one)];
    if (one.op !== "command") return [one.next];
    return ["End", "Done", "PopTunnel", "PopFunction"].includes(one.command) ? [] : [one.next];
  }

  #overridden: readonly number[] | undefined;

  /** Where `->-> elsewhere` can lead. */
  #overrides(): readonly number[] {
    const { instructions } = this.#code;
    this.#overridden ??= instructions.flatMap((one, pc) => {
      const given = instructions[pc - 2];
      if (one.op !== "command" || one.command !== "PopTunnel") return [];
      if (given?.op !== "value" || typeof given.value !== "object") return this.#targets;
      return given.value.is === "target" ? [given.value.pc] : [];
    });
    return this.#overridden;
  }

  #live(one: Instruction, after: bigint): bigint {
    if (one.op === "assign" && one.declares) return after & ~this.#bit(one.name);
    if (one.op === "assign" || one.op === "read") return after | this.#bit(one.name);
    if (one.op === "divert" && typeof one.to === "string") return after | this.#bit(one.to);
    if (one.op === "value" && typeof one.value === "object" && one.value.is === "ref")
      return after | this.#bit(one.value.name);
    return one.op === "command" && one.command === "PopTunnel" ? RETURNS : after;
  }

  /** What can come next, as long as no text has. */
  #silently(one: Instruction): readonly number[] {
    if (one.op === "string") return [one.end];
    if (one.op === "choice") return one.point.isInvisibleDefault ? [one.next, one.to] : [one.next];
    if (one.op === "divert" && one.call) return [...this.#inFrame(one), ...this.#targetsOf(one)];
    if (one.op === "external") return [one.next, one.fallback ?? NOWHERE];
    return one.op === "value" && one.printed && /[^ \t\n]/.test(one.value as string) ? [] : this.#inFrame(one);
  }

  #glue(one: Instruction, pc: number): bigint {
    const leaves = one.next === NOWHERE || (one.op === "command" && /^(Done|Pop(Tunnel|Function))$/.test(one.command));
    // A function that gives text inside another's string makes ink trim the line break before both.
    const trims =
      one.op === "string" &&
      this.#code.instructions.slice(pc, one.end).some((part) => part.op === "divert" && part.call);
    return (one.op === "glue" || trims ? GLUE : 0n) | (leaves ? LEAVES : 0n);
  }
}
