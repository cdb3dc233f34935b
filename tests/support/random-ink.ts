import { picker } from "./ink.ts";

/** A story of every kind of ink that can be played, the same for each seed. Diverts lead on, or back past a choice. */
export function randomInk(seed: number): string {
  const below = picker(seed);
  const one = <T>(...options: T[]): T => options[below(options.length)] as T;
  const any = (...makers: (() => string)[]) => one(...makers)();
  const maybe = (percent: number, make: () => string) => (below(100) < percent ? make() : "");
  const some = (least: number, most: number, make: (index: number) => string, between = "\n") =>
    Array.from({ length: least + below(most - least + 1) }, (_, index) => make(index)).join(between);
  const KNOTS = 3;
  let [words, labels] = [0, 0];
  const counted = ["k0", "k1", "k2", "t0", "t1", "h0", "k1.st"];
  /** What the knot that is being written can use. */
  let at = { knot: 0, temps: [] as string[], functions: 0, tunnels: 0, threads: 0, kind: "knot", path: "" };

  const word = () => `w${words++}`;
  const counter = () => one("a", "b", "a", "b", ...at.temps);
  const call = (depth: number) => `f${below(at.functions)}(${number(depth + 1)})`;
  function number(depth = 0): string {
    if (depth > 1 || below(2))
      return any(
        () => `${below(5)}`,
        counter,
        counter,
        () => one(...counted),
      );
    return any(
      () => `(${number(depth + 1)} ${one("+", "-", "+", "-", "*")} ${number(depth + 1)})`,
      () => `((${number(depth + 1)} - 2) ${one("/", "%")} ${one("2", "3", "-2")})`,
      () => `${one("MIN", "MAX")}(${number(depth + 1)}, ${number(depth + 1)})`,
      () => (at.functions > 0 ? call(depth) : "LIMIT"),
      () => one("TURNS()", "CHOICE_COUNT()", `TURNS_SINCE(-> ${one(...counted)})`, "(p + 1)", "-a"),
    );
  }
  function test(depth = 0): string {
    if (depth < 2 && below(4) === 0) return `(${test(depth + 1)} ${one("and", "or", "&&")} ${test(depth + 1)})`;
    return any(
      () => one("p", "q", "not p", "not q"),
      () => `${one("", "not ")}${one(...counted)}`,
      () => `(${number(1)} ${one("<", ">", "==", "!=", "<=", ">=")} ${number(depth)})`,
      () => `(${counter()} ${one("<", ">", "==")} ${below(4)})`,
      () => `(s ${one("==", "!=", "?")} "${one("red", "blue", "re")}")`,
    );
  }
  function inline(depth = 0): string {
    if (depth > 1 || below(5) < 3) return word();
    const inner = () => maybe(85, () => one("", "", " ") + inline(depth + 1) + one("", "", " "));
    return any(
      () => `{${test()}:${word()}${inner()}${maybe(50, () => `|${inner()}`)}}`,
      () => `{${one("", "&", "!")}${word()}|${maybe(50, () => `${word()}|`)}${inner()}}`,
      () => `{${one(number, number, test, () => "s")()}}`,
      () => (at.functions > 0 ? `{${call(0)}}` : "\\{a\\}"),
    );
  }
  const text = () => word() + one(" ", "  ", "") + some(0, 2, () => inline(), one(" ", ""));
  const line = () =>
    below(12) === 0
      ? one("<>", `{${test()}: <>}`, `{${test()}:${word()}}`, `{!${word()}}`)
      : maybe(12, () => one("<>", "<> ")) +
        text() +
        (maybe(12, () => one("<>", " <>")) || maybe(8, () => ` # ${word()}`));
  const write = () =>
    any(
      () => `~ ${counter()} = ${number()} % 7`,
      () => `~ ${one("a", "b", "c", ...at.temps)}${one("++", "--", " += 2")}`,
      () => `{c ${one("< 3:\n~ c += 2", "> -2:\n~ c--")}\n}\n${maybe(50, () => "c {c}")}`,
      () => `~ ${one("p", "q")} = ${one(`${test()} and true`, "true", "false")}`,
      () => `~ s = "${one("red", "blue", "dark red")}"`,
      () => `~ bump(${counter()})`,
      () => (at.functions > 0 ? `~ ${call(0)}` : "~ q = true"),
      () => `~ d = -> t${below(2)}`,
    );
  const onward = () =>
    at.knot + 1 < KNOTS ? `-> k${at.knot + 1 + below(KNOTS - at.knot - 1)}` : one("-> END", "-> DONE");
  const leave = () =>
    at.kind === "tunnel" ? one("->->", "->->", "->->", "->-> last") : one(onward(), onward(), "-> last");
  const back = () =>
    at.kind === "knot" && at.knot < KNOTS
      ? one(`-> k${below(KNOTS)}`, "-> k1.st", `-> loop(${number()} % 3)`)
      : leave();

  function statement(depth: number): string {
    const block = () => some(1, 2, () => statement(depth + 1));
    if (depth > 1 || below(10) < 6) return any(line, line, write);
    return any(
      () => `{${test()}:\n${block()}\n${maybe(50, () => `- else:\n${block()}\n`)}}`,
      () => `{${number(1)}:\n- 0:\n${block()}\n- 1:\n${block()}\n${maybe(50, () => `- else:\n${block()}\n`)}}`,
      () => `{${one("stopping", "cycle", "once")}:\n- ${word()}\n${block()}\n- ${word()}\n}`,
      () => (at.tunnels > 0 ? `-> ${at.tunnels > 1 && below(3) === 0 ? "d" : `t${below(at.tunnels)}`} ->` : line()),
      () =>
        at.kind === "function" ? `{${test()}:\n~ return ${number(1)}\n}` : `{${test()} and ${test()}: ${leave()}}`,
    );
  }
  function label(): string {
    counted.push(`${at.path}.l${labels}`);
    return `(l${labels++}) `;
  }
  function choice(level: number, closed: boolean, guarded = false): string {
    const shown = any(
      text,
      () => `[${text()}]`,
      () => `${text()}[${maybe(60, word)}] ${text()}`,
      () => `${word()} [${word()} # ${word()}]`,
    );
    const head = `${one("* ", "* ", "+ ").repeat(level)}${maybe(guarded ? 0 : 25, label)}${maybe(35, () => `{${test()}} `)}${shown}`;
    const nested = level < 2 && !guarded ? maybe(15, () => weave(level + 1)) : "";
    return [head, some(0, 2, () => statement(1)), nested, closed ? back() : maybe(30, back)].join("\n");
  }
  function weave(level: number): string {
    const thread = () => `<- h${below(at.threads)}(${number(1)})`;
    const early = () => (at.threads > 0 ? any(thread, () => `{${test()}: ${thread()}}`, write) : write());
    const guarded = () => `{${test()}:\n${choice(1, true, true)}\n}`;
    const fallback = () => `${one("* ", "+ ").repeat(level)}${maybe(30, () => `{${test()}} `)}->\n${line()}`;
    const before = level === 1 ? some(0, 2, () => one(early, early, guarded)()) : "";
    const choices = some(1, 3, () => choice(level, false));
    return [before, choices, maybe(60, fallback), `${"- ".repeat(level)}${maybe(30, label)}${word()} ${inline()}`].join(
      "\n",
    );
  }
  function flow(head: string, own: Partial<typeof at>, body: () => string): string {
    at = {
      knot: KNOTS,
      functions: 2,
      tunnels: 0,
      threads: 0,
      kind: "knot",
      path: /\w+(?=\(|$)/.exec(head)?.[0] ?? "",
      temps: [],
      ...own,
    };
    const temp = maybe(50, () => `~ temp n = ${number()}\n`);
    if (temp) at.temps = [...at.temps, "n"];
    return `${head}\n${temp}${body()}`;
  }
  const statements = () => some(0, 3, () => statement(0));
  const scene = () => `${statements()}\n${weave(1)}\n${statements()}\n${leave()}`;
  const whole = { tunnels: 2, threads: 2 };
  return [
    'CONST LIMIT = 3\nVAR a = 0\nVAR b = 2\nVAR c = 0\nVAR p = false\nVAR q = true\nVAR s = "red"\nVAR d = -> t0\n-> k0',
    "=== function bump(ref x)\n~ x = x + 1",
    ...[0, 1].map((n) =>
      flow(
        `=== function f${n}(x)`,
        { functions: n, kind: "function", temps: ["x"] },
        () => `${statements()}\n~ return ${number()}`,
      ),
    ),
    ...[0, 1].map((n) =>
      flow(`=== t${n}`, { tunnels: n, kind: "tunnel" }, () => (below(2) ? scene() : `${statements()}\n->->`)),
    ),
    ...[0, 1].map((n) =>
      flow(
        `=== h${n}(x)`,
        { knot: KNOTS - 1, temps: ["x"] },
        () => `${maybe(40, line)}\n${some(1, 2, () => choice(1, true))}`,
      ),
    ),
    flow("=== k0", { knot: 0, ...whole }, scene),
    flow("=== k1", { knot: 1, ...whole }, scene),
    flow("= st", { knot: 1, path: "k1.st", ...whole }, scene),
    flow("=== k2", { knot: 2, ...whole }, scene),
    flow("=== loop(x)", { knot: 0, temps: ["x"] }, () => `${line()}\n${onward()}`),
    "=== last\n{a} {b} {c} {p} {q} {s}\n-> END",
  ].join("\n");
}
